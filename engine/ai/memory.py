"""What a seat knows of the hidden cards from having watched the game, and guesses at the rest."""

from random import Random

from engine.ai.masks import BIT, cheapest_first, mask
from engine.cards import Card, full_deck
from engine.events import BoutClosed, Caught, Undone, cards_of
from engine.moves import Show
from engine.view import View


class Memory:
    """The cards whose location a seat knows, and those that it has never seen."""

    def __init__(self, view: View) -> None:
        held = whereabouts(view)
        self._known = [0] * (len(view.hand_sizes) + 1)
        for card, seat in held.items():
            self._known[seat] |= mask([card], view.trumps)
        self._gaps = [
            (seat, gap)
            for seat, size in view.hand_sizes.items()
            if (gap := size - self._known[seat].bit_count()) > 0
        ]
        seen = {*held, *_discarded(view), *view.table_cards, view.trump_card}
        unseen = mask(set(full_deck(view.rules.deck)) - seen, view.trumps)
        self._unseen = [BIT[card] for card in cheapest_first(unseen)]
        self._bottom = [mask([view.trump_card], view.trumps)] if view.talon else []

    def guess(self, rng: Random) -> tuple[list[int], list[int]]:
        """One way that the cards may lie: the hands by seat, and the talon with its top last."""
        random = rng.random
        unseen = sorted(self._unseen, key=lambda _: random())  # twice as fast as `shuffle`
        hands = self._known.copy()
        for seat, gap in self._gaps:
            hands[seat] |= sum(unseen[-gap:])
            del unseen[-gap:]
        return hands, self._bottom + unseen


def whereabouts(view: View) -> dict[Card, int]:
    """The holder of every card that the seat knows to be in a hand, its own included."""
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
    for card in (*_discarded(view), *view.table_cards):
        held.pop(card, None)
    assert view.seat
    return held | dict.fromkeys(view.hand, view.seat)


def _discarded(view: View) -> list[Card]:
    return [card for bout in view.closed_bouts if not bout.taken for card in cards_of(bout.table)]


def _last_to_draw(view: View) -> int:
    """Who got the deck's last card: the last seat, if the deal left no talon."""
    drew = [seat for bout in view.closed_bouts for seat, _ in bout.drawn]
    return drew[-1] if drew else len(view.hand_sizes)
