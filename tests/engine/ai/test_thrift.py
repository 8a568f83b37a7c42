"""No level throws good cards away while the talon lasts."""

from random import Random

import pytest

from engine import Card, Deal, Game, Rules
from engine.ai import Level
from engine.cards import full_deck
from tests.engine.ai.games import computer, turn
from tests.engine.positions import after, cards


def dealt(first, second, trump, moves, deck):
    """A real deal of these two hands, after `moves`."""
    held = [card for pair in zip(cards(first), cards(second), strict=True) for card in pair]
    rest = [card for card in full_deck(deck) if card not in (*held, Card.parse(trump))]
    Random(0).shuffle(rest)
    return after(Game(Deal(Rules(deck=deck), 2, (*held, *rest, Card.parse(trump)), 1)), moves)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("first", "second", "trump", "moves", "deck", "sound"),
    [
        pytest.param(
            "6C 7S 8S 9S 10S JS", "10H QH KH AH 7D 8D", "6H", "1 attack 6C", 36,
            {"2 beat 6C 10H", "2 take"}, id="the lowest trump will do",
        ),
        pytest.param(
            "9C 9S 10S JS QS KS", "10H QH KH AH 9D 10D", "9H", "1 attack 9C", 24,
            {"2 beat 9C 10H", "2 take"}, id="also with twelve in the talon",
        ),
        pytest.param(
            "6S 7C 8C 9C 10C JC", "8S QD 7H 8H 9H KH", "6D", "1 attack 6S", 36,
            {"2 beat 6S 8S"}, id="no trump where a plain card beats",
        ),
        pytest.param(
            "6S 7H AC 10S 9D AD", "7S 8S 9S 9H JS QS", "6D", "", 36,
            {"1 attack 6S", "1 attack 7H", "1 attack 10S"}, id="no ace or trump is led",
        ),
        pytest.param(
            "7S AH 7D 9C 10C JC", "AS 6H 8H 9H 10H JH", "6D",
            "1 attack 7S, 2 beat 7S AS, 1 attack 7D, 2 take", 36,
            {"1 pass"}, id="no ace to a taker",
        ),
    ],
)  # fmt: skip
def test_a_level_makes_only_sound_moves(level, first, second, trump, moves, deck, sound):
    view = turn(dealt(first, second, trump, moves, deck))
    assert {str(move) for move in view.legal_moves} > sound
    assert {str(computer(level, seed, work=100)(view)) for seed in range(8)} <= sound
