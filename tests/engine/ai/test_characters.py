"""Each character does what it is said to do."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from engine import Beat, Card, Deal, Ending, Game, Move, Rules
from engine.ai import STYLES, Character, Level, faces_of
from engine.rules import MAX_PLAYERS
from tests.bot.story.decks import stacked_deck
from tests.engine.ai.games import computer, dealt, positions, score, turn
from tests.engine.playouts import ALL_RULES, sizes


def after(hands, moves="", rules=""):
    """Clubs are trumps, and the first seat leads."""
    deal = Deal(Rules.parse(rules), 2, stacked_deck(36, hands), 1)
    return Game(deal, tuple(Move.parse(move) for move in moves.split(", ") if move))


def choices(character, game):
    return {computer(character, seed)(turn(game)).without_seat for seed in range(30)}


@pytest.mark.parametrize(
    ("character", "position", "moves"),
    [
        ("hare", ("6S 6H | 7S 7H", "1 attack 6S, 2 beat 6S 7S, 1 attack 6H"), {"take"}),
        ("rooster", ("6S 7H 9D JS KH AC | 7S",), {"attack KH"}),
        ("hamster", ("6S | 7H 8H 9H 7C 8C 9C", "1 attack 6S"), {"take"}),
        ("frog", ("6S | 7S 6C", "1 attack 6S", "transfer=on"), {"transfer 6C"}),
        ("pig", ("AS AC 6H 7H 8H 9H | 7C", "1 attack AS, 2 take"), {"attack AC"}),
        ("dog", ("6S 6H | 7S", "1 attack 6S, 2 take"), {"pass"}),
        ("cat", ("6S 7H 9D KS KH 6C | 7S",), {"attack KS", "attack KH"}),
        ("bear", ("6S | 7H 8H 9H 10H JH AC", "1 attack 6S"), {"beat 6S AC"}),
        ("owl", ("7S 8H 8D 8S KH 6C | 9S",), {"attack 7S"}),
    ],
)
def test_a_character_cannot_help_its_quirk(character, position, moves):
    game = after(*position)
    assert choices(Character(character), game) <= moves
    assert len(turn(game).legal_moves) > len(moves)


def test_the_chick_may_even_lead_the_ace_of_trumps():
    assert "attack AC" in choices(Character.CHICK, after("6S 7H 9D JS KH AC | 7S"))


def test_the_fox_cheats_far_more_often_than_a_level_does():
    view = turn(after("9D | 6S 7S 8S 7H 8H QH", "1 attack 9D", "cheating=on"))
    cheat = Beat(2, Card.parse("9D"), Card.parse("QH"))
    fox, hard = (
        sum(computer(who, seed)(view) == cheat for seed in range(60))
        for who in (Character.FOX, Level.HARD)
    )
    assert fox > 2 * hard > 0


@pytest.mark.parametrize("character", Character)
def test_a_character_finishes_games_by_any_rules(character):
    rng = Random(character)
    for rules in rng.sample(ALL_RULES, 3):
        game = Game(Deal.shuffled(rules, rng.choice(sizes(rules)), rng))
        end = positions(game, computer(character, work=6))[-1]
        assert end.result.ending in (Ending.PLAYED_OUT, Ending.DEADLOCK)


def test_the_last_character_is_hard():
    assert STYLES[list(Character)[-1]] == STYLES[Level.HARD]


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(list(Character)[::5])))
def test_a_character_beats_the_one_five_rungs_down(lower, higher):
    games = (positions(dealt(seed=n), computer(higher, n), computer(lower, n)) for n in range(60))
    assert fmean(score(game[-1]) for game in games) > 0.6


@pytest.mark.parametrize("level", Level)
def test_a_level_has_a_face_for_every_seat(level):
    assert len(set(faces_of(level))) >= MAX_PLAYERS - 1
