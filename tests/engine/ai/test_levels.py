"""What holds for every level."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from engine import Deal, Ending, Game
from engine.ai import Level, random_move, spot
from tests.engine.ai.games import computer, dealt, positions, score, turn
from tests.engine.playouts import ALL_RULES, playout, sizes


@pytest.mark.parametrize("level", Level)
def test_a_level_finishes_games_of_every_deck_variant_and_size(level):
    rng = Random(level)
    for rules in rng.sample(ALL_RULES, 12):
        game = Game(Deal.shuffled(rules, rng.choice(sizes(rules)), rng))
        end = positions(game, computer(level, work=6))[-1]
        assert end.result.ending in (Ending.PLAYED_OUT, Ending.DEADLOCK)


@pytest.mark.parametrize("level", Level)
def test_a_level_finds_a_move_after_undos_catches_and_cards_laid_out_of_turn(level):
    rules = dealt("deck=24 transfer=on cheating=on").deal.rules
    for players in sizes(rules):
        for game in playout(rules, players, Random(players))[:-1][:150]:
            for seat in game.awaited:
                assert game.refusal(computer(level, work=4)(game.view(seat))) is None


def rearranged(game, seat, rng):
    """The same moves from a deck in which the cards hidden from `seat` have changed places."""
    deal, view = game.deal, game.view(seat)
    shown = {*view.hand, *view.table_cards, view.trump_card}
    for bout in view.closed_bouts:
        shown |= {card for pair in bout.table for card in (pair.attack, pair.cover)}
    hidden = [card for card in deal.deck if card not in shown]
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    deck = tuple(swaps.get(card, card) for card in deal.deck)
    return Game(replace(deal, deck=deck, lead=deal.leader), game.moves)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("rules", "players"), [("", 2), ("transfer=on cheating=on", 4)])
def test_rearranging_the_hidden_cards_never_changes_a_seeded_decision(level, rules, players):
    changed = 0
    for seed, game in enumerate(
        positions(dealt(rules, players), computer(Level.NORMAL))[:-1][:70:2]
    ):
        view = turn(game)
        twin = rearranged(game, view.seat, Random(seed))
        twin_view = twin.view(view.seat)
        assert computer(level, seed)(twin_view) == computer(level, seed)(view)
        assert spot(level, twin_view, Random(seed)) == spot(level, view, Random(seed))
        changed += any(twin.hand(seat) != game.hand(seat) for seat in view.playing)
    assert changed > 10


def mean_score(player, other, deals):
    return fmean(score(positions(dealt("deck=24", seed=n), player, other)[-1]) for n in deals)


def test_easy_beats_random():
    rng = Random(0)
    assert mean_score(computer(Level.EASY), lambda view: random_move(view, rng), range(30)) > 0.7


def test_normal_beats_easy():
    assert mean_score(computer(Level.NORMAL), computer(Level.EASY), range(100)) > 0.55


def test_hard_beats_easy_even_with_little_time():
    assert mean_score(computer(Level.HARD, work=40), computer(Level.EASY), range(30)) > 0.6


def test_a_view_with_no_move_is_refused():
    with pytest.raises(ValueError, match="no move"):
        computer(Level.HARD)(dealt().view())
