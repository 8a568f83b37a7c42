from collections import Counter
from random import Random

import pytest

from engine.scoring.bracket import BRONZE, FINAL, Bracket, Verdict


def played(entrants, judge):
    """The bracket at its end, and the matches that were ready on the way."""
    verdicts, history = {}, []
    while not (bracket := Bracket(entrants, verdicts)).over:
        ready = [match for match in bracket.matches.values() if match.ready]
        sides = [seed for match in ready for seed in match.sides]
        assert ready
        assert len(sides) == len(set(sides)), "somebody is in two matches at once"
        verdicts |= {match.number: judge(*match.sides) for match in ready}
        history += ready
    return bracket, history


def test_every_bracket_from_2_to_256_is_sound():
    for entrants in range(2, 257):
        bracket, history = played(entrants, lambda *sides: Verdict(*sorted(sides)))
        assert bracket.podium == {seed: seed for seed in range(1, min(entrants, 3) + 1)}
        losses = Counter(max(match.sides) for match in history if match.number != BRONZE)
        assert losses == dict.fromkeys(range(2, entrants + 1), 1)
        byes = [m.sides[0] for m in Bracket(entrants, {}).matches.values() if m.verdict and m.sides]
        assert sorted(byes) == list(range(1, 2 ** (entrants - 1).bit_length() - entrants + 1))


@pytest.mark.parametrize("seed", range(4))
def test_with_upsets_and_forfeits_a_bracket_ends_and_pays_out_its_whole_pool(seed):
    rng = Random(seed)

    def judge(a, b):
        return rng.choice([Verdict(a, b), Verdict(b, a), Verdict(a), Verdict(b), Verdict(None)])

    for entrants in (*range(2, 34), 255, 256):
        bracket, _ = played(entrants, judge)
        prizes = bracket.prizes(pool := 250 * entrants)
        assert sum(prizes.values()) == (pool if bracket.podium else 0)
        assert prizes.keys() == bracket.podium.keys() == bracket.still_in


def test_the_prizes_are_50_30_and_20_percent():
    bracket, _ = played(4, lambda *sides: Verdict(*sorted(sides)))
    assert bracket.prizes(400) == {1: 200, 2: 120, 3: 80}


def test_of_two_entrants_the_winner_takes_all():
    assert Bracket(2, {FINAL: Verdict(2, 1)}).prizes(200) == {2: 200, 1: 0}


def test_the_losing_semi_finalists_play_for_bronze():
    assert Bracket(4, {2: Verdict(4, 1), 3: Verdict(2, 3)}).matches[BRONZE].sides == (1, 3)


def test_those_behind_one_who_never_played_move_up():
    bracket, _ = played(4, lambda *sides: Verdict(*sorted(sides)))
    assert bracket.prizes(400, played={1, 3, 4}) == {1: 200, 3: 120, 4: 80}
    assert bracket.prizes(400, played={4}) == {4: 400}
    assert bracket.prizes(400, played=set()) == {}
