import math
from random import Random
from statistics import correlation, mean

import pytest

from bot.core.championships import skill
from bot.core.championships.table import ChampionshipTable
from engine.scoring.championship import (
    MOST_TO_RANK,
    Championship,
    Entrant,
    Finish,
    games_to_rank,
    ranked,
)

STRONG, WEAK = 0, 1


def game(*player_ids):
    """They finish in this order."""
    return [Finish(p, n, n, n == len(player_ids)) for n, p in enumerate(player_ids, 1)]


def table_after(games):
    return {e.player_id: e for e in ranked(f.entrant(p) for p, f in skill.after({}, games).items())}


def month_of_a_club(seed):
    """Twenty members play three rounds an evening, at tables of two to six.

    Luck is noise on each one's strength: alone with a middling member the strong one wins 65 % of
    games, and the weak one 40 %. The strong one comes on Saturdays, the weak one every day.
    """
    rng = Random(seed)
    strength = [0.6, -0.4, *(rng.gauss(0, 0.3) for _ in range(18))]
    keenness = [0, 1, *(rng.uniform(0.2, 0.9) for _ in range(18))]
    games = []
    for day in range(30):
        here = [p for p in range(20) if rng.random() < keenness[p] or (p, day % 7) == (STRONG, 5)]
        for _ in range(3):
            waiting = rng.sample(here, len(here))
            while len(waiting) > 1:
                size = rng.randint(2, 6)
                seated, waiting = waiting[:size], waiting[size:]
                seated.sort(key=lambda p: math.log(rng.expovariate(1)) - strength[p])
                games.append(game(*seated))
    return strength, table_after(games)


@pytest.mark.parametrize("seeds", [20, pytest.param(500, marks=pytest.mark.soak)])
def test_a_strong_occasional_player_ends_above_a_weak_daily_one(seeds):
    months = [month_of_a_club(seed) for seed in range(seeds)]
    above = sum((t[STRONG].rank or math.inf) < t[WEAK].rank for _, t in months)
    by_strength, by_attendance = [], []
    for strength, table in months:
        strong, weak = table[STRONG], table[WEAK]
        assert weak.games - weak.fools > strong.games, "counting wins would favour the weak one"
        others = [table[p] for p in range(2, 20)]
        by_strength.append(correlation([e.skill for e in others], strength[2:]))
        by_attendance.append(correlation([e.skill for e in others], [e.games for e in others]))
    print(f"above in {above} of {seeds}; skill follows strength by {mean(by_strength):.2f}", end="")
    print(f" and attendance by {mean(by_attendance):.2f}")
    assert above >= 0.9 * seeds
    assert mean(by_strength) > 0.6
    assert abs(mean(by_attendance)) < 0.25


def test_beating_a_strong_player_is_worth_more_than_beating_a_weak_one():
    table = table_after([*[game(1, 2)] * 5, game(3, 1), game(4, 2)])
    assert table[3].skill > table[4].skill > skill.FIRST_SKILL


def test_fifth_of_six_loses_skill():
    table = table_after([game(1, 2, 3, 4, 5, 6)])
    assert table[6].skill < table[5].skill < skill.FIRST_SKILL < table[1].skill


def test_ranks_need_enough_games_and_the_fool_is_found_by_share():
    def entrant(player_id, points, games, fools):
        return Entrant(player_id, None, points, games, fools, 2)

    entrants = ranked(
        [
            entrant(1, 1900, MOST_TO_RANK - 1, MOST_TO_RANK - 1),
            entrant(2, 1200, MOST_TO_RANK, MOST_TO_RANK),
            entrant(3, 1200, 50, 5),
            entrant(4, 900, 100, 30),
            entrant(5, 950, 10, 6),
        ]
    )
    assert [e[:2] for e in entrants] == [(2, 1), (3, 1), (5, 3), (4, 4), (1, None)]
    assert ChampionshipTable(Championship(1, 0, 1), 100, entrants, {}).fool.player_id == 5


@pytest.mark.parametrize(("busiest", "needed"), [(1, 3), (6, 3), (7, 4), (16, 8), (500, 8)])
def test_a_rank_takes_fewer_games_in_a_group_that_plays_little(busiest, needed):
    entrants = [Entrant(n, None, 1000, games, 0, 1) for n, games in enumerate([busiest, 1])]
    assert games_to_rank(entrants) == needed
