"""SEEDS=0-9 pytest -m soak -s tests/simulation/test_weeks.py plays three weeks for each seed."""

import os
from collections import Counter
from unittest.mock import AsyncMock

import pytest

from bot.core.tables.watermark import UpdateWatermark
from bot.core.time_zones import TimeZones
from tests.simulation.simulation import Plan, simulate
from tests.simulation.weeks import Weeks


def run(seed, days, folder):
    return simulate(seed, Plan(people=5, storms=days, organisers=False), folder, Weeks)


def checked(seed, days, folder):
    outcome = run(seed, days, folder)
    (log := folder / f"{seed}.txt").write_text("\n".join(outcome.log))
    assert not outcome.faults, f"seed {seed}: {outcome.faults[0]}\nEvery call is in {log}"
    return outcome.counts


@pytest.mark.slow
def test_games_over_days_are_played_out_through_faults(tmp_path):
    counts = checked(0, 5, tmp_path)
    assert all(counts[what] for what in ("games", "calls at night", "endings checked", "starts"))


@pytest.mark.slow
def test_a_call_that_sounds_at_night_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(TimeZones, "has_night", AsyncMock(return_value=False))
    assert "was woken" in run(0, 5, tmp_path).faults[0]


@pytest.mark.soak
def test_downtime_that_is_not_added_back_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(UpdateWatermark, "uptime_offset", 0)
    faults = (fault for seed in range(10) for fault in run(seed, 21, tmp_path).faults)
    assert "less than a day" in next(faults)


@pytest.mark.soak
def test_weeks(tmp_path):
    first, _, last = os.environ.get("SEEDS", "0-9").partition("-")
    runs = (checked(seed, 21, tmp_path) for seed in range(int(first), int(last or first) + 1))
    counts = sum(runs, Counter())
    print(dict(counts))
    assert counts["games"]
