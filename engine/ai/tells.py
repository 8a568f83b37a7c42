"""What the others' choices suggest about the cards that they have not shown.

Somebody who took a seven probably had no cheap cover for it, but may have drawn one since. So each
hidden card of a hand has its own *doubts*: the cards that it is unlikely to be.
"""

from engine.ai.masks import BIT, COVERS, NUMBERS, PLAIN, RANK, SAME_RANK, TRUMPS, up_to
from engine.cards import ACE, Card
from engine.events import BoutClosed, Caught, Event, Undone
from engine.moves import Attack, Beat, Show, Take, Transfer
from engine.rules import HAND_SIZE
from engine.state import FIRST_BOUT_LIMIT
from engine.view import View

_PLAIN_UP_TO = tuple(PLAIN & up_to(rank) for rank in range(ACE + 1))
_LOW_TRUMPS = TRUMPS & up_to(11)
_LATE_TALON = 8  # from here on, few would take to save a low trump


def doubts(view: View) -> dict[int, list[int]]:
    """By seat, the doubts of each hidden card as a mask, the longest held first."""
    watcher = _Watcher(view)
    for event in view.history:
        watcher.see(event)
    return watcher.doubts


class _Watcher:
    def __init__(self, view: View) -> None:
        self.doubts = {seat: [0] * HAND_SIZE for seat in view.hand_sizes}
        self._numbers, self._side = NUMBERS[view.trumps], view.rules.side
        self._talon = view.rules.deck - HAND_SIZE * len(view.hand_sizes)
        self._seen = self._ranks = 0
        self._unbeaten: list[Card] = []

    def see(self, event: Event) -> None:
        match event:
            case Attack(seat, cards):
                if not self._ranks:  # a lead is usually among the cheapest cards
                    led = self._numbers[cards[0]]
                    self._doubt(seat, PLAIN if BIT[led] & TRUMPS else _PLAIN_UP_TO[RANK[led] - 2])
                self._lay(seat, *cards)
                self._unbeaten += cards
            case Transfer(seat, card):
                self._lay(seat, card)
                self._unbeaten.append(card)
            case Show(seat, card):
                self._reveal(seat, card)
            case Beat(seat, target, card):
                cover = self._numbers[card]
                if not BIT[cover] & self._ranks:  # or it was chosen for its rank
                    cheaper = -BIT[cover] << 1
                    self._doubt(seat, COVERS[self._numbers[target]] & PLAIN & cheaper)
                self._lay(seat, card)
                self._unbeaten = [other for other in self._unbeaten if other != target]
            case Take(seat) if len(self._unbeaten) == 1:
                cheap = PLAIN if self._talon > _LATE_TALON else PLAIN | _LOW_TRUMPS
                self._doubt(seat, COVERS[self._numbers[self._unbeaten[0]]] & cheap)
            case Undone() | Caught():
                self._ranks, self._unbeaten = 0, []  # rare, so the bout so far is forgotten
            case BoutClosed():
                self._close(event)

    def _close(self, bout: BoutClosed) -> None:
        """Attackers who passed with room to spare probably had nothing cheap to add."""
        if len(bout.table) < FIRST_BOUT_LIMIT:
            for seat in {pair.seat for pair in bout.table}:
                if self._side(seat) != self._side(bout.defender):
                    self._doubt(seat, self._ranks & _PLAIN_UP_TO[11 if bout.taken else 12])
        for seat, count in bout.drawn:
            self.doubts[seat] += [0] * count
            self._talon -= count
        self._ranks, self._unbeaten = 0, []

    def _doubt(self, seat: int, cards: int) -> None:
        self.doubts[seat] = [doubted | cards for doubted in self.doubts[seat]]

    def _lay(self, seat: int, *cards: Card) -> None:
        for card in cards:
            self._ranks |= SAME_RANK[self._numbers[card]]
            self._reveal(seat, card)

    def _reveal(self, seat: int, card: Card) -> None:
        """Take the card for the longest held one that it could be."""
        bit, hidden = BIT[self._numbers[card]], self.doubts[seat]
        if hidden and not bit & self._seen:
            del hidden[next((n for n, doubted in enumerate(hidden) if not doubted & bit), -1)]
        self._seen |= bit
