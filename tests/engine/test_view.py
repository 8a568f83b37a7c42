"""What a seat may see."""

from dataclasses import fields, replace

import pytest

from engine import View
from tests.engine.positions import (
    cards,
    position,
)


def test_a_seat_sees_its_own_hand():
    assert set(position("6S KD | 7S").view(1).hand) == set(cards("6S KD"))


def test_a_seat_sees_how_many_cards_lie_elsewhere():
    view = position("6S KD | 7S", talon="8S 9S 6C", discarded=4).view(1)
    assert (view.hand_sizes, view.talon, view.discarded) == ({1: 2, 2: 1}, 3, 4)


def test_a_seat_sees_which_cards_were_taken():
    view = position("6S KD | 7S | KH", "1 attack 6S, 2 take").view(3)
    assert [pair.attack for pair in view.closed_bouts[0].table] == list(cards("6S"))


def test_a_view_does_not_depend_on_another_hand():
    assert position("6S | 7S", "1 attack 6S").view(1) == position("6S | 8H", "1 attack 6S").view(1)


def test_a_view_does_not_depend_on_the_order_of_the_talon():
    assert position("6S | 7S", talon="8S 9S AC").view(1) == position(
        "6S | 7S", talon="9S 8S AC"
    ).view(1)


def test_a_view_does_not_tell_a_marked_seat_which_challenge_would_stand():
    game = position("6S KD | 7S 8S | KH", "1 attack 6S KD, 3 challenge 6S", rules="cheating=on")
    assert game.view(3).legal_moves == ()


def test_a_spectator_sees_the_same_without_a_hand():
    game = position("6S KD | 7S", "1 attack 6S")
    assert game.view() == replace(game.view(2), seat=None, hand=(), legal_moves=())


@pytest.mark.parametrize("seat", [0, -1, 3])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="no seat"):
        position("6S | 7S").view(seat)


def test_a_view_can_be_built_without_the_fields_for_teams_and_shows():
    view = position("6S | 7S | 8S").view(1)
    names = {field.name for field in fields(view)} - {"lead", "shown"}
    assert View(**{name: getattr(view, name) for name in names}) == view
