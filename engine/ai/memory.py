"""What a seat knows of the hidden cards from having watched the game."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai.masks import BIT, COVERS, NUMBERS, PLAIN, mask, of_same_rank, up_to
from engine.ai.position import seat_mask
from engine.cards import ACE, Card, Suit
from engine.events import BoutClosed, Caught, Undone, cards_of
from engine.moves import Beat, Show
from engine.rules import Rules
from engine.view import View

DECKS = {size: up_to(ACE) ^ up_to(ACE - size // len(Suit)) for size in (24, 36, 52)}


class Memory(NamedTuple):
    """Sets of cards and of seats are masks. Sequences go by seat, so their first entry is 0."""

    seat: int
    players: int
    playing: int
    side: int  # the seat and its partners
    options: int  # see `options_of`
    talon: int  # how many cards
    bottom: int  # the shown trump, until it is drawn
    unseen: int
    exposed: int  # the cards in hands that everybody has seen
    sizes: Sequence[int]
    known: Sequence[int]
    unplayed: Sequence[int]
    """The cards that a seat had a use for and did not lay, since it last drew."""
    unplayed_before: Sequence[int]
    """The same, between its last two draws."""

    @property
    def other_hand(self) -> int:
        """The opponent's cards in an endgame, where nothing is hidden."""
        return (sum(self.known) | self.unseen) & ~self.known[self.seat]


def recall(view: View) -> Memory:
    assert view.seat
    seats, side = range(len(view.hand_sizes) + 1), view.rules.side
    held = whereabouts(view)
    known = [mask((c for c in held if held[c] == seat), view.trumps) for seat in seats]
    exposed, known[view.seat] = sum(known), mask(view.hand, view.trumps)
    seen = {*held, *view.hand, *view.discard_pile, *view.table_cards, view.trump_card}
    return Memory(
        view.seat,
        len(view.hand_sizes),
        seat_mask(view.playing),
        seat_mask(seat for seat in view.hand_sizes if side(seat) == side(view.seat)),
        options_of(view.rules),
        view.talon,
        mask([view.trump_card], view.trumps) if view.talon else 0,
        DECKS[view.rules.deck] & ~mask(seen, view.trumps),
        exposed,
        [0, *view.hand_sizes.values()],
        known,
        *_unplayed(view),
    )


def options_of(rules: Rules) -> int:
    """A bit for each rule that a position does not show. Transfer is the lowest."""
    chosen = (
        rules.transfer,
        rules.teams,
        rules.throw_in == "neighbours",
        not rules.limit,
        not rules.draw,
        rules.deck == 24,
        rules.deck == 52,
    )
    return sum(on << bit for bit, on in enumerate(chosen))


def whereabouts(view: View) -> dict[Card, int]:
    """The holder of every card that all have seen go into a hand."""
    held = {} if view.talon else {view.trump_card: _last_to_draw(view)}
    for event in view.history:
        match event:
            case BoutClosed(defender, taken=True):
                held |= dict.fromkeys(cards_of(event.table), defender)
            case Caught():
                held |= {card: seat for seat, card in event.returned}
            case Show(seat, card):
                held[card] = seat
            case Undone(seat, cards):
                held |= dict.fromkeys(cards, seat)
    for card in (*view.discard_pile, *view.table_cards):
        held.pop(card, None)
    return held


def _last_to_draw(view: View) -> int:
    """Who got the deck's last card: the last seat, if the deal left no talon."""
    drew = [seat for bout in view.closed_bouts for seat, _ in bout.drawn]
    return drew[-1] if drew else len(view.hand_sizes)


def _unplayed(view: View) -> tuple[list[int], list[int]]:
    """Cheaper covers, covers for a card that was taken, and plain cards to throw in."""
    numbers, lately = NUMBERS[view.trumps], [0] * (len(view.hand_sizes) + 1)
    before = lately.copy()
    for event in view.history:
        match event:
            case Beat(seat, target, card):
                lately[seat] |= COVERS[numbers[target]] & -BIT[numbers[card]] << 1
            case BoutClosed(defender, _, table, drawn):
                # The first card that a taker left open is the one that made them take.
                left_open = next((numbers[pair.attack] for pair in table if not pair.cover), 0)
                lately[defender] |= COVERS[left_open]
                for seat in {pair.seat for pair in table} - {defender}:
                    lately[seat] |= of_same_rank(mask(cards_of(table), view.trumps)) & PLAIN
                for seat, _ in drawn:
                    before[seat], lately[seat] = lately[seat], 0
    return lately, before
