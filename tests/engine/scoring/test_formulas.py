from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.scoring.calendar import DAY, day_start, first_season_start, season_end, week_start
from engine.scoring.pot import STAKES, shares
from engine.scoring.rating import (
    LAST_LEVEL,
    League,
    badge_of,
    exact_points,
    level_of,
    percent_to_next_level,
    points_for,
    weight_of,
)
from tests.engine.positions import position

EARLY = position("6S 7H | 7S 8H", "2 resign")
LATE = position("6S 7H 8D | 9S", "1 attack 6S, 2 take, 1 attack 7H, 2 take, 1 pass, 2 timeout")
PLAYED_OUT = position("6S | 7H 8H", "1 attack 6S, 2 take")


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def test_the_stakes_step_from_a_hundred_to_a_million():
    assert STAKES[:6] == (0, 100, 250, 500, 1000, 2500)
    assert STAKES[-3:] == (250_000, 500_000, 1_000_000)


def test_three_winners_get_a_half_a_third_and_a_sixth():
    assert shares(600, [[3], [1], [2]]) == {3: 300, 1: 200, 2: 100}


def test_the_remainder_goes_to_the_best_place():
    assert shares(100, [[3], [1], [2]]) == {3: 51, 1: 33, 2: 16}


def test_a_shared_place_shares_equally():
    assert shares(600, [[1], [2, 3]]) == {1: 300, 2: 150, 3: 150}


@given(st.sampled_from(STAKES), st.integers(1, 5), st.integers(0, 5))
def test_shares_add_up_to_the_stake_and_never_rise_down_the_places(stake, winners, out):
    seats = list(range(1, winners + 1))
    places = [[seat] for seat in seats[:out]] + ([seats[out:]] if seats[out:] else [])
    won = [shares(stake, places)[seat] for seat in seats]
    assert sum(won) == stake
    assert won == sorted(won, reverse=True)


@pytest.mark.parametrize("level", [0, 7, LAST_LEVEL])
def test_a_thousand_credits_give_half_as_much_again_as_a_hundred(level):
    assert exact_points(1000, level) == pytest.approx(1.5 * exact_points(100, level))


def test_the_same_win_gives_less_at_a_higher_level():
    assert [points_for(100, level) for level in (0, 16, 48, 95)] == [66, 33, 17, 10]


def test_a_badge_gains_a_bar_a_level_and_four_bars_make_a_star():
    assert badge_of(199) == (League.SILVER, 0, 0)
    assert badge_of(5 * 200) == (League.SILVER, 1, 1)
    assert badge_of(16 * 200) == (League.GOLD, 0, 0)


def test_points_grow_past_the_last_level():
    assert level_of(10**6) == LAST_LEVEL
    assert (percent_to_next_level(250), percent_to_next_level(10**6)) == (25, None)


def test_a_game_given_up_before_its_third_bout_is_not_rated():
    assert (weight_of(EARLY, 0, 0), weight_of(LATE, 0, 0)) == (0, 1)


def test_only_three_games_a_week_given_up_to_one_person_are_rated():
    assert [weight_of(LATE, 0, earlier) for earlier in (2, 3)] == [1, 0]
    assert weight_of(PLAYED_OUT, 0, 3) == 1


def test_over_one_fool_a_days_sixth_win_gives_a_quarter_and_the_thirteenth_nothing():
    assert [weight_of(PLAYED_OUT, earlier, 0) for earlier in (4, 5, 11, 12)] == [1, 0.25, 0.25, 0]


def test_a_day_begins_at_midnight_utc():
    assert day_start(at("2027-01-03 23:59:59.9")) == at("2027-01-03")
    assert day_start(at("2027-01-04")) == at("2027-01-04")


def test_a_week_begins_on_monday():
    assert week_start(at("2027-01-03 23:59:59.9")) == at("2026-12-28")
    assert week_start(at("2027-01-04")) == at("2027-01-04")


@pytest.mark.parametrize(
    ("now", "start", "end"),
    [("2026-12-31 23:59", "2026-12-01", "2027-01-01"), ("2028-02-01", "2028-02-01", "2028-03-01")],
)
def test_a_season_is_a_calendar_month(now, start, end):
    assert first_season_start(at(now), None) == at(start)
    assert season_end(int(at(start)), None) == at(end)


def test_a_season_of_so_many_days_begins_on_the_first_day():
    start = first_season_start(at("2026-12-25 20:00"), 10)
    assert (start, season_end(start, 10)) == (at("2026-12-25"), at("2026-12-25") + 10 * DAY)
