"""Taking a move back."""

from dataclasses import replace

import pytest

from engine import (
    Undone,
)
from tests.engine.positions import (
    after,
    allows,
    cards,
    position,
)

THREE = "6S 6H KD | 7S 6C 9H | 6D KH QH"
BEATEN = "1 attack 6S, 2 beat 6S 7S"


def standing(game):
    views = [replace(game.view(seat), history=()) for seat in game.deal.seats]
    return views, game.awaited


@pytest.mark.parametrize(
    ("moves", "move"),
    [
        ("", "1 attack 6S"),
        ("", "1 attack 6S 6H"),
        ("1 attack 6S", "2 beat 6S 7S"),
        ("1 attack 6S", "2 transfer 6C"),
        (f"{BEATEN}, 1 pass, 3 attack 6D", "2 beat 6D 6C"),
    ],
)
def test_an_undo_restores_the_game(moves, move):
    game = position(THREE, moves, rules="transfer=on")
    assert standing(after(game, f"{move}, {move[0]} undo")) == standing(game)


def test_an_undo_restores_the_passes_that_a_card_cleared():
    game = position(THREE, f"{BEATEN}, 1 pass, 3 attack KH, 3 undo", rules="cheating=on")
    assert game.awaited == (3,)


def test_everybody_sees_which_cards_were_taken_back():
    assert position(THREE, "1 attack 6S, 1 undo").view().history[-1] == Undone(1, cards("6S"))


def test_a_last_card_taken_back_does_not_put_the_seat_out():
    assert (
        position("6S 6H | 7S 8S 9S", "1 attack 6S 6H, 1 undo, 1 attack 6S, 2 take, 1 pass").result
        is None
    )


def test_there_is_nothing_to_undo_at_the_start():
    assert not allows(position(THREE), "1 undo")


def test_nobody_undoes_the_move_of_another():
    assert not allows(position(THREE, "1 attack 6S"), "2 undo")


@pytest.mark.parametrize("move", ["2 beat 6S 7S", "2 take", "3 challenge 6S"])
def test_any_later_move_makes_a_card_final(move):
    assert not allows(position(THREE, f"1 attack 6S, {move}", rules="cheating=on"), "1 undo")


def test_a_pass_makes_the_beat_before_it_final():
    assert not allows(position(THREE, f"{BEATEN}, 1 pass"), "2 undo")


def test_a_catch_does_not_revive_an_earlier_undo():
    assert not allows(
        position(THREE, "1 attack 6S, 1 attack KD, 2 challenge KD", rules="cheating=on"), "1 undo"
    )


def test_a_take_cannot_be_undone():
    assert not allows(position(THREE, "1 attack 6S, 2 take"), "2 undo")


def test_a_pass_cannot_be_undone():
    assert not allows(position(THREE, f"{BEATEN}, 1 pass"), "1 undo")


def test_a_beat_that_closed_the_bout_cannot_be_undone():
    assert not allows(position("6S KD | 7S", BEATEN, talon="6H 7H 8H 9H 10H 6C"), "2 undo")


def test_an_attack_that_closed_the_bout_cannot_be_undone():
    assert not allows(position("6S 6H KD | 7S 8S", "1 attack 6S, 2 take, 1 attack 6H"), "1 undo")


def test_an_undo_cannot_follow_an_undo():
    assert not allows(position(THREE, "1 attack 6S, 1 attack 6H, 1 undo"), "1 undo")


def test_a_new_move_after_an_undo_can_be_undone():
    assert allows(position(THREE, "1 attack 6S, 1 undo, 1 attack 6H"), "1 undo")
