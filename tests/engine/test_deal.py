"""The options, the deck and the first lead."""

from random import Random

import pytest

from engine import (
    Card,
    Deal,
    Game,
    Rules,
    Suit,
)
from engine.cards import full_deck
from tests.engine.positions import (
    cards,
    hand,
    roles,
)


def deal(top="", last="AC", players=2, lead=None):
    """The named cards, then the others with the clubs at the bottom."""
    named = cards(f"{top} {last}")
    rest = sorted(
        (card for card in full_deck(36) if card not in named), key=lambda c: c.suit == "C"
    )
    return Game(Deal(Rules(), players, (*cards(top), *rest, *cards(last)), lead))


def test_every_option_has_its_default():
    assert Rules() == Rules.parse(
        "deck=36 transfer=off throw-in=all limit=6 first-five=on draw=on cheating=off"
    )


@pytest.mark.parametrize(
    "text", ["deck=32", "limit=5", "jokers=on", "transfer", "draw=on draw=off"]
)
def test_an_unknown_or_contradictory_option_is_refused(text):
    with pytest.raises(ValueError, match=text.partition("=")[0]):
        Rules.parse(text)


@pytest.mark.parametrize(("size", "lowest"), [(24, 9), (36, 6), (52, 2)])
def test_a_deck_runs_from_its_lowest_rank_to_the_ace(size, lowest):
    deck = Deal.shuffled(Rules(deck=size), 2, Random(0)).deck
    assert sorted(deck) == sorted(Card(rank, suit) for rank in range(lowest, 15) for suit in Suit)


@pytest.mark.parametrize(("size", "players"), [(36, 1), (36, 7), (52, 7), (24, 5)])
def test_a_table_too_small_or_too_large_is_refused(size, players):
    with pytest.raises(ValueError, match="players"):
        Deal.shuffled(Rules(deck=size), players, Random(0))


def test_cards_are_dealt_one_at_a_time_from_seat_one():
    game = deal("6S 6H 7S 7H 8S 8H 9S 9H 10S 10H JS JH")
    assert hand(game, 1) == {"6S", "7S", "8S", "9S", "10S", "JS"}


def test_what_is_not_dealt_is_the_talon():
    assert deal(players=3).view().talon == 18


def test_the_last_card_of_the_deck_shows_trumps():
    assert deal(last="9D").view().trumps == Suit.DIAMONDS


def test_with_no_talon_the_last_card_of_the_last_seat_shows_trumps():
    game = deal(last="9D", players=6)
    assert (game.view().talon, game.view().trump_card in game.hand(6)) == (0, True)


def test_the_lowest_trump_leads():
    assert roles(deal("8C 9C 7C", players=3)) == (3, 1)


def test_a_lower_trump_in_the_talon_does_not_count():
    assert roles(deal("8C 7C", last="6C")) == (2, 1)


def test_the_shown_card_counts_for_the_lead_when_it_is_dealt():
    assert roles(deal(last="6C", players=6)) == (6, 1)


def test_seat_one_leads_when_nobody_holds_a_trump():
    assert roles(deal("AS 6S", players=3)) == (1, 2)


def test_a_named_leader_comes_before_the_lowest_trump():
    assert roles(deal("6C", players=3, lead=2)) == (2, 3)


@pytest.mark.parametrize("lead", [0, 3])
def test_the_named_leader_must_have_a_seat(lead):
    with pytest.raises(ValueError, match="no seat"):
        deal(lead=lead)
