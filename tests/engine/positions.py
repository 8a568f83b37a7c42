"""Tiny positions, written as text."""

from engine import Card, Deal, Game, Move, Rules
from engine.cards import full_deck
from engine.state import State


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(hands, moves="", *, rules="", talon="", discarded=2):
    """The game after `moves` ("1 attack 6S, 2 take") from `hands` ("6S 7S | 8S").

    Clubs are trumps and seat 1 leads. A seat with no cards is out already. Cards that are not
    named play no part, and the discard pile is not empty unless `discarded` says so.
    """
    held = tuple(frozenset(cards(hand)) for hand in hands.split("|"))
    named = cards(f"{hands.replace('|', ' ')} {talon}")
    assert len(set(named)) == len(named), "a card is named twice"
    chosen = Rules.parse(rules)
    deck = sorted(full_deck(chosen.deck), key=lambda card: card.suit == "C")
    game = Game(Deal(chosen, len(held), tuple(deck), lead=1))
    seats = game.deal.seats
    game._state = State.dealt(game.deal)._replace(
        hands=held,
        talon=cards(talon),
        discarded=discarded,
        playing=tuple(seat for seat in seats if held[seat - 1]),
        out=tuple(seat for seat in seats if not held[seat - 1]),
    )
    game._state = game._state._replace(bout=game._state.bout._replace(number=0)).led_from(1)
    return after(game, moves)


def after(game, moves):
    for move in filter(str.strip, moves.split(",")):
        game = game.play(Move.parse(move))
    return game


def refusal(game, move):
    return game.refusal(Move.parse(move))


def allows(game, move):
    return refusal(game, move) is None


def legal(game, seat=None):
    return set(map(str, game.legal_moves(seat)))


def hand(game, seat):
    return set(map(str, game.hand(seat)))


def table(game):
    """The table as "6S/7S 6H"."""
    pairs = game.view().table
    return " ".join(f"{attack}/{cover}" if cover else str(attack) for attack, _, cover in pairs)


def roles(game):
    """The main attacker and the defender."""
    return game.view().attacker, game.view().defender


def closed(game):
    return bool(game.view().closed_bouts)


def outcome(game):
    """The places and the fool."""
    return game.result.places, game.result.fool
