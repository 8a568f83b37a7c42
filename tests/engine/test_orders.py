"""Standing orders and forced moves, and how many waits they save."""

from random import Random

import pytest

from engine import Card, Deal, Game, Move, Rules
from engine.ai import quick_move
from engine.table.orders import NEVER, Orders, automatic_move
from engine.table.quiet_hours import HOUR, is_night, since_evening
from tests.bot.story.decks import stacked_deck


def position(hands, *moves):
    """Clubs are trumps, and the first seat leads."""
    deal = Deal(Rules(), hands.count("|") + 1, stacked_deck(36, hands), 1)
    return Game(deal, map(Move.parse, moves))


def made_for(game, seat, **orders):
    return str(automatic_move(game.view(seat), Orders(**orders)))


BEATEN = position("7S 7C 7H JH JC 8D | JS", "1 attack 7S", "2 beat 7S JS")


@pytest.mark.parametrize(
    ("orders", "move"),
    [
        ({}, "None"),
        ({"up_to": NEVER}, "1 pass"),
        ({"up_to": 6}, "1 pass"),
        ({"up_to": 14}, "1 attack 7H"),
        ({"cards": (Card.parse("JC"),), "bout": 1}, "1 attack JC"),
        ({"cards": (Card.parse("8D"),), "bout": 1}, "1 pass"),
        ({"cards": (Card.parse("JC"),), "bout": 2}, "None"),
    ],
)
def test_orders_throw_in_the_lowest_ordered_card_and_no_unnamed_trump(orders, move):
    assert made_for(BEATEN, 1, **orders) == move


def test_orders_never_choose_a_lead_or_a_defence():
    assert made_for(position("7S | JS"), 1, up_to=14) == "None"
    assert made_for(position("7S | JS", "1 attack 7S"), 2, up_to=14) == "None"


def test_a_hopeless_defence_is_given_up_unless_its_player_has_turned_that_off():
    game = position("AC | 7S", "1 attack AC")
    assert (made_for(game, 2), made_for(game, 2, takes=False)) == ("2 take", "None")


@pytest.mark.parametrize(("hour", "early"), [(8, 0), (21.9, 0), (22, 1), (24, 3), (7.5, 10.5)])
def test_what_falls_in_the_night_is_brought_forward_to_nine_in_the_evening(hour, early):
    assert (is_night(hour * HOUR), since_evening(hour * HOUR)) == (bool(early), early * HOUR)


def waits(seats, orders, games):
    """How often in a game it must wait for someone other than the last to have moved by hand."""
    count = 0
    for seed in range(games):
        game, last = Game(Deal.shuffled(Rules(), players=seats, rng=Random(seed))), None
        while not game.result:
            views = list(map(game.view, game.awaited))
            made = (automatic_move(view, orders) for view in views if orders)
            if not (move := next(filter(None, made), None)):
                view = next((view for view in views if view.seat == last), views[0])
                move, count, last = quick_move(view), count + (view.seat != last), view.seat
            game = game.play(move)
    return count / games


def test_forced_moves_and_orders_halve_the_waits_at_four_seats():
    assert waits(4, Orders(up_to=10), games=20) < waits(4, None, games=20) / 2


@pytest.mark.soak
@pytest.mark.parametrize("seats", [2, 4])
def test_waits_over_a_thousand_games(seats):
    helps = {"nothing": None, "forced moves": Orders(), "and orders up to ten": Orders(up_to=10)}
    found = {name: waits(seats, orders, games=1000) for name, orders in helps.items()}
    print(f"\n{seats} seats, waits a game: {found}")
    assert list(found.values()) == sorted(found.values(), reverse=True)
