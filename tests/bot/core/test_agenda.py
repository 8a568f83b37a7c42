from hypothesis import given
from hypothesis import strategies as st

from bot.core.agenda import Agenda

KEYS, TIMES = st.integers(0, 2), st.integers(0, 50)


@given(st.lists(st.tuples(st.sampled_from(["set", "drop"]), KEYS, TIMES)))
def test_what_is_due_is_what_a_walk_of_everything_would_find(steps):
    agenda, times = Agenda(), {}
    for now, (step, key, at) in enumerate(steps):
        if step == "drop":
            agenda.drop(key)
            times.pop(key, None)
        else:
            agenda.set(key, at)
            times[key] = at
        assert set(agenda.due(now)) == {key for key, at in times.items() if at <= now}


def test_times_that_were_replaced_do_not_pile_up():
    agenda = Agenda()
    for at in range(10_000):
        agenda.set(1, at)
    assert len(agenda._heap) < 100
    assert (agenda.due(9998), agenda.due(9999)) == ([], [1])
