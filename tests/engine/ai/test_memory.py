"""What a computer remembers."""

from random import Random

import pytest

from engine import Card, Rules
from engine.ai.masks import PLAIN, mask
from engine.ai.memory import recall, whereabouts
from tests.engine.ai.games import dealt, positions
from tests.engine.playouts import playout
from tests.engine.positions import position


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
def test_a_memory_fits_the_hidden_cards(rules, players):
    for game in playout(Rules.parse(rules), players, Random(0))[:300:3]:
        view = game.view(1)
        memory, hidden = recall(view), game.deal.deck[::-1][1 : view.talon]
        unseen = mask(hidden, view.trumps)
        for seat in game.deal.seats:
            hand = mask(game.hand(seat), view.trumps)
            assert memory.known[seat] & ~hand == 0
            unseen |= hand ^ memory.known[seat]
        assert memory.unseen == unseen


def test_with_two_players_and_no_talon_the_other_hand_is_known():
    game = next(game for game in positions(dealt()) if not game.view().talon)
    assert recall(game.view(1)).other_hand == mask(game.hand(2), game.view().trumps)


@pytest.mark.parametrize("answer", ["2 take", "2 beat 10S 6C"])
def test_the_covers_that_a_seat_did_not_play_are_remembered(answer):
    moves = f"1 attack 10S, {answer}, 1 pass"
    game = position("10S 6D 7D 8D 9D 10D JD | 6C 6H 7H 8H 9H 10H", moves, talon="JH 7C AC")
    memory = recall(game.view(1))
    drew = "beat" in answer
    unplayed = (memory.unplayed_before if drew else memory.unplayed)[2]
    assert unplayed & PLAIN == mask(map(Card.parse, ["JS", "QS", "KS", "AS"]), game.view().trumps)
    assert not (drew and memory.unplayed[2])
