"""What a seat knows of the hidden cards from having watched the game, and guesses at the rest."""

from functools import cached_property
from random import Random

from engine.ai.masks import BIT, cheapest_first, mask, up_to
from engine.ai.tells import doubts
from engine.cards import ACE, Card, Suit
from engine.events import BoutClosed, Caught, Undone, cards_of
from engine.moves import Show
from engine.view import View

_TRUST = 0.88  # the share of guesses that heed the tells; the others allow for a bluff
_TRIES = range(6)  # to find a card that fits its doubts
_DECKS = {size: up_to(ACE) ^ up_to(ACE - size // len(Suit)) for size in (24, 36, 52)}


class Memory:
    """The cards whose location a seat knows, and those that it has never seen."""

    def __init__(self, view: View) -> None:
        self._view = view
        discarded = _discarded(view)
        held = whereabouts(view)
        self.known = [0] * (len(view.hand_sizes) + 1)
        for card, seat in held.items():
            self.known[seat] |= mask([card], view.trumps)
        self.gaps = {
            seat: max(size - self.known[seat].bit_count(), 0)
            for seat, size in view.hand_sizes.items()
        }
        seen = {*held, *discarded, *view.table_cards, view.trump_card}
        self.unseen = _DECKS[view.rules.deck] & ~mask(seen, view.trumps)
        self._cards = [BIT[card] for card in cheapest_first(self.unseen)]
        self._bottom = [mask([view.trump_card], view.trumps)] if view.talon else []

    @property
    def other_hand(self) -> int:
        """The opponent's cards in an endgame, where nothing is hidden."""
        return (sum(self.known) | self.unseen) & ~mask(self._view.hand, self._view.trumps)

    def guess(self, rng: Random) -> tuple[list[int], list[int]]:
        """One way that the cards may lie: the hands by seat, and the talon with its top last."""
        random, cards, hands = rng.random, self._cards.copy(), self.known.copy()
        heeded = -1 if random() < _TRUST else 0
        for seat, doubted in self._hidden:
            index = int(random() * len(cards))
            if cards[index] & doubted & heeded:
                for _ in _TRIES:
                    if not cards[index := int(random() * len(cards))] & doubted:
                        break
            hands[seat] |= cards.pop(index)
        cards.sort(key=lambda _: random())  # twice as fast as `shuffle`
        return hands, self._bottom + cards

    @cached_property
    def _hidden(self) -> list[tuple[int, int]]:
        """The seat and the doubts of each hidden card in a hand, the most doubted first."""
        found = doubts(self._view)
        hidden = [
            (seat, doubted)
            for seat, gap in self.gaps.items()
            for doubted in (found[seat] + [0] * gap)[:gap]
        ]
        return sorted(hidden, key=lambda card: -(card[1] & self.unseen).bit_count())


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
