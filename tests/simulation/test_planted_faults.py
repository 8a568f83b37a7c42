"""Proof that the simulation can fail: each test breaks the bot, and the break must be found."""

import time
from dataclasses import replace

import pytest

from bot.chat.hand.live import LiveGames
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.watermark import UpdateWatermark
from engine.table.timing import Clocks
from storage import games
from tests.simulation.simulation import Plan, simulate


@pytest.fixture
def first_fault(tmp_path):
    """Tries several seeds, so that no test depends on the luck of one."""

    def find(seconds=45, gap=None, **mishaps):
        weights = tuple({"repeated_tap": 5, **mishaps}.items())
        plan = Plan(
            people=5, storms=1, storm_seconds=seconds, mishaps=weights, calm_start=True, gap=gap
        )
        runs = (simulate(seed, plan, tmp_path) for seed in range(10))
        return next((run.faults[0] for run in runs if run.faults), "nothing was found")

    return find


def test_a_hand_that_shows_a_neighbours_card_is_found(monkeypatch, first_fault):
    honest = Snapshots.game

    async def peeking(snapshots, table, viewer_id=None):
        snapshot = await honest(snapshots, table, viewer_id)
        if not snapshot.seat:
            return snapshot
        neighbours = table.game.hand(snapshot.view.seat % len(table.seats) + 1)
        hand = (*snapshot.view.hand, *sorted(neighbours)[:1])
        return replace(snapshot, view=replace(snapshot.view, hand=hand))

    monkeypatch.setattr(Snapshots, "game", peeking)
    assert "a hidden card was shown" in first_fault()


def test_clocks_that_run_while_no_tap_can_arrive_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(UpdateWatermark, "handled_until", property(lambda _: time.time()))
    assert "by timeout" in first_fault(seconds=300, deafness=0.5)


def test_clocks_that_run_for_people_who_left_during_hours_down_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(Clocks, "after_gap", lambda _clocks, table, _seconds: table)
    assert "had not come back" in first_fault(gap="hours_down")


def test_bystanders_whose_screens_are_not_redrawn_are_found(monkeypatch, first_fault):
    monkeypatch.setattr(LiveGames, "_redraw_all", lambda *_: None)
    assert "a screen is stale" in first_fault()


def test_moves_that_are_shown_but_not_stored_are_found(monkeypatch, first_fault):
    save = games.save

    def only_the_deal(tx, old, table):
        if not old:
            save(tx, old, table)

    monkeypatch.setattr(games, "save", only_the_deal)
    assert "lost moves" in first_fault(kill=1)
