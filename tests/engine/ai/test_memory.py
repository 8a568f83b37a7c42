"""What `hard` remembers, and how it guesses the rest."""

from random import Random
from statistics import fmean

import pytest

from engine import Card, Rules
from engine.ai.masks import mask
from engine.ai.memory import Memory, whereabouts
from engine.ai.tells import doubts
from tests.engine.ai.games import dealt, positions
from tests.engine.playouts import playout
from tests.engine.positions import after, position


def known(game, seat, holder):
    return {str(card) for card, at in whereabouts(game.view(seat)).items() if at == holder}


def test_cards_that_were_taken_are_remembered_until_they_are_laid():
    moves = "1 attack 7S 7H, 2 take, 1 pass, 1 attack 6S, 2 beat 6S 7S"
    game = position("7S 7H 6S 8D 9D 10D JD QD | 6H 9H 10H JH QH KH", moves, talon="AC")
    assert known(game, seat=1, holder=2) == {"7H"}


@pytest.mark.parametrize("back", ["1 undo", "2 challenge 9H"])
def test_a_card_that_went_back_to_its_hand_is_remembered(back):
    moves = f"1 attack 7S, 1 attack 9H, {back}"
    game = position("7S 9H 6D | 8S 8H", moves, rules="cheating=on", talon="AC")
    assert known(game, seat=2, holder=1) == {"9H"}


def test_the_shown_trump_is_remembered_in_the_hand_that_drew_it():
    game = position("7S 6D | 8S 8H", "1 attack 7S, 2 beat 7S 8S, 1 pass", talon="9D AC")
    assert known(game, seat=2, holder=1) == {"AC"}


def test_the_last_seat_is_known_to_hold_the_shown_trump_when_the_deal_leaves_no_talon():
    game = dealt(players=6)
    assert known(game, seat=1, holder=6) == {str(game.deal.trump_card)}


@pytest.mark.parametrize(("rules", "players"), [("cheating=on", 3), ("deck=24 transfer=on", 4)])
def test_a_guess_fits_all_that_the_seat_has_seen(rules, players):
    rng = Random(0)
    for game in playout(Rules.parse(rules), players, rng)[:300:3]:
        view = game.view(1)
        hands, talon = Memory(view).guess(rng)
        assert [hand.bit_count() for hand in hands[1:]] == list(view.hand_sizes.values())
        assert len(talon) == view.talon
        assert sum(hands + talon).bit_count() == sum(view.hand_sizes.values()) + view.talon
        for card, seat in whereabouts(view).items():
            assert card in game.hand(seat)
            assert hands[seat] & mask([card], view.trumps)


def test_with_two_players_and_no_talon_the_guess_is_the_truth():
    game = next(game for game in positions(dealt()) if not game.view().talon)
    view = game.view(1)
    memory = Memory(view)
    assert memory.guess(Random(0))[0][2] == memory.other_hand == mask(game.hand(2), view.trumps)


def share_holding(game, cards):
    """In how many of seat 1's guesses seat 2 holds one of `cards`."""
    memory, rng = Memory(game.view(1)), Random(0)
    wanted = mask(map(Card.parse, cards.split()), game.view().trumps)
    return fmean(bool(memory.guess(rng)[0][2] & wanted) for _ in range(300))


@pytest.mark.parametrize("answer", ["2 take", "2 beat 10S 6C"])
def test_whoever_takes_or_spends_a_trump_probably_has_no_plain_cover(answer):
    led = position("10S 6D | 6C 6H 7H 8H 9H 10H", "1 attack 10S", talon="7C 8C AC")
    assert share_holding(led, "JS QS KS AS") > 0.45
    assert 0 < share_holding(after(led, answer), "JS QS KS AS") < 0.2


def test_a_card_drawn_after_a_tell_may_be_anything():
    moves = "1 attack 10S, 2 beat 10S 6C, 1 pass"
    game = position("10S 6D 7D 8D 9D 10D JD | 6C 6H 7H 8H 9H 10H", moves, talon="JH 7C AC")
    *old, drawn = doubts(game.view(1))[2]
    assert (len(old), all(old), drawn) == (5, True, 0)
