"""The quick set, and the long run.

SEEDS=7 pytest -m soak -s tests/simulation       replays seed 7 of the long run
SEEDS=0-49 …   GAMES=10000 …                     a range of seeds, or seeds until so many games
"""

import asyncio
import os
import shutil
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import count
from multiprocessing import get_context
from random import Random

import pytest

from tests.simulation import gaps
from tests.simulation.loop import VirtualLoop
from tests.simulation.simulation import Plan, simulate

ALL_MISHAPS = Plan(webhook=True, app=True).weights
SMALL = Plan(people=10, storms=1, storm_seconds=90, organisers=False)
TINY = Plan(people=5, storms=1, storm_seconds=45, organisers=False)
IN_THE_APP = replace(TINY, app=True, app_only_share=0.6, app_share=1, calm_start=True)
REPLAYED = range(2040, 2043)


def full_size(seed):
    rng = Random(seed)
    gap = rng.choice([None, *gaps.KINDS])
    return Plan(gap=gap, webhook=rng.random() < 0.5, app=rng.random() < 0.75)


def check(seed, plan, folder):
    outcome = simulate(seed, plan, folder)
    if outcome.faults:
        log = folder / f"{seed}.txt"
        log.write_text("\n".join(outcome.log))
        pytest.fail(f"seed {seed}: {outcome.faults[0]}\nEvery call and log line is in {log}")
    return outcome


def comes_about(plan, folder, *counted):
    """Checks seed after seed until one has all of these, so that no test depends on luck."""
    runs = (check(seed, plan, folder).counts for seed in range(10))
    return any(all(counts[what] for what in counted) for counts in runs)


def test_after_storms_of_faults_every_check_holds(tmp_path):
    covered = "games", "cards checked", "endings checked"
    assert comes_about(replace(SMALL, organisers=True), tmp_path, *covered)


def test_every_check_holds_with_the_webhook_and_the_mini_app(tmp_path):
    covered = "updates by webhook", "moves in the app", "cards checked in frames", "games"
    assert comes_about(replace(SMALL, webhook=True, app=True), tmp_path, *covered)


@pytest.mark.parametrize("gap", ["hours_down", "long_outage"])
def test_after_a_long_gap_a_game_that_somebody_has_left_returns_its_stakes(gap, tmp_path):
    assert comes_about(replace(TINY, gap=gap), tmp_path, "games abandoned", "stakes returned")


def test_after_a_restore_the_stakes_return(tmp_path):
    assert comes_about(replace(TINY, gap="restore"), tmp_path, "stakes returned")


def test_whoever_leaves_a_page_open_is_warned_in_their_chat_and_loses_on_time(tmp_path):
    plan = replace(IN_THE_APP, app_only_share=0, mishaps=(("idle_page", 1),))
    assert comes_about(plan, tmp_path, "timeouts at an idle page")


def test_whoever_pulls_their_own_plug_loses_on_time(tmp_path):
    plan = replace(IN_THE_APP, mishaps=(("pulled_plug", 1),))
    assert comes_about(plan, tmp_path, "timeouts with no chat")


def test_wrong_dates_a_dead_proxy_and_kills_do_no_harm(tmp_path):
    weights = {"wrong_date": 3, "start_at_a_wrong_date": 1, "dead_proxy": 3, "kill": 1}
    plan = replace(IN_THE_APP, mishaps=tuple(weights.items()))
    assert comes_about(plan, tmp_path, *weights)


@pytest.mark.parametrize(
    ("seed", "plan"),
    [
        pytest.param(4, replace(TINY, webhook=True, app=True, app_share=1), id="tiny"),
        *(pytest.param(s, full_size(s), id=str(s), marks=pytest.mark.soak) for s in REPLAYED),
    ],
)
def test_a_seed_replays_call_for_call_in_a_process_with_other_hashes(
    seed, plan, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONHASHSEED", "random")
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        again = elsewhere.submit(simulate, seed, plan, tmp_path)
        first = check(seed, plan, tmp_path)
        assert first.log == again.result().log
    assert first.counts["moves"]


def test_tasks_are_cancelled_in_the_same_order_wherever_they_lie_in_memory():
    async def waiting(number, cancelled):
        try:
            await asyncio.sleep(2)
        finally:
            cancelled.append(number)

    async def order():
        cancelled = []
        with suppress(TimeoutError):
            async with asyncio.timeout(1), asyncio.TaskGroup() as group:
                for number in range(20):
                    group.create_task(waiting(number, cancelled))
        return cancelled

    with asyncio.Runner(loop_factory=lambda: VirtualLoop(0)) as runner:
        assert runner.run(order()) == list(range(20))


@pytest.mark.soak
def test_the_long_run(tmp_path):
    first, _, last = os.environ.get("SEEDS", "").partition("-")
    seeds = range(int(first), int(last or first) + 1) if first else count()
    enough = float(os.environ.get("GAMES", "inf" if first else 500))
    total = Counter()
    began = time.process_time()
    for seed in seeds:
        plan = full_size(seed)
        total += check(seed, plan, tmp_path).counts + Counter(seeds=1)
        for folder in tmp_path.iterdir():
            shutil.rmtree(folder)
        print(f"seed {seed}: {total['games']} games so far", flush=True)
        if total["games"] >= enough:
            break
    total["faults in all"] = sum(total[name] for name in (*ALL_MISHAPS, *gaps.KINDS))
    total["seconds of CPU"] = round(time.process_time() - began)
    print(*(f"{number:>10,} {what}" for what, number in sorted(total.items())), sep="\n")
