"""Standing orders, and the moves that a game over days makes for its players."""

from dataclasses import dataclass

from engine.cards import ACE, Card, Suit
from engine.moves import Attack, Move, Pass, Take
from engine.rules import Rules
from engine.view import View

NEVER = 0


@dataclass(frozen=True, slots=True)
class Orders:
    """They are private, and by default leave every choice to the player."""

    up_to: int | None = None
    """Throw in plain cards up to this rank, and then pass. `NEVER` is below all. None asks."""
    cards: tuple[Card, ...] = ()
    """In the bout with the number `bout`, throw in these too, and then pass."""
    bout: int = 0
    takes: bool = True
    """Whether to take when there is no other move."""

    def cards_in(self, bout: int) -> tuple[Card, ...]:
        return self.cards if bout == self.bout else ()


def ranks_to_order(rules: Rules) -> range:
    return range(ACE + 1 - rules.deck // len(Suit), ACE + 1)


def automatic_move(view: View, orders: Orders) -> Move | None:
    """For a seat that the game waits for: its only legal move, or the one that it has ordered."""
    first, *others = moves = view.legal_moves
    if not others:
        return first if orders.takes or not isinstance(first, Take) else None
    passing = next((move for move in moves if isinstance(move, Pass)), None)
    named = orders.cards_in(view.bout)
    if not passing or (orders.up_to is None and not named):
        return None

    def is_ordered(card: Card) -> bool:
        return card in named or (card.suit != view.trumps and card.rank <= (orders.up_to or NEVER))

    ordered = (move for move in moves if isinstance(move, Attack) and is_ordered(move.cards[0]))
    return min(ordered, key=lambda move: move.cards[0].rank, default=passing)
