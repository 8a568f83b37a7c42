"""The cards of one seat or several, as far as another seat can tell. Training compiles this."""

from typing import NamedTuple

from engine.ai.memory import Memory
from engine.ai.position import Position


class Holding(NamedTuple):
    known: int
    unseen: int
    share: float  # of the unseen cards, that are in these hands
    size: int


def holding(seats: int, memory: Memory, position: Position, extra: int) -> Holding:
    """The hands of `seats` in the position, with the cards of `extra` added."""
    known, size = extra, extra.bit_count()
    for seat in range(1, memory.players + 1):
        if seats >> seat & 1 and seat == memory.seat:
            known, size = known | position.hand, size + position.hand.bit_count()
        elif seats >> seat & 1:
            known, size = known | memory.known[seat], size + memory.sizes[seat]
    hidden, unseen = size - known.bit_count(), memory.unseen.bit_count()
    if hidden <= 0:
        return Holding(known, 0, 0.0, size)
    if hidden >= unseen:
        return Holding(known | memory.unseen, 0, 0.0, size)
    return Holding(known, memory.unseen, hidden / unseen, size)


def only(held: Holding, cards: int) -> Holding:
    return Holding(held.known & cards, held.unseen & cards, held.share, held.size)


def lacking(held: Holding, cards: int) -> Holding:
    """The same hands, supposing that no hidden card of theirs is among `cards`."""
    return Holding(held.known, held.unseen & ~cards, held.share, held.size)


def expected(held: Holding, cards: int) -> float:
    """How many of `cards` are there, on average."""
    return (held.known & cards).bit_count() + held.share * (held.unseen & cards).bit_count()


def odds(held: Holding, cards: int) -> float:
    """About how likely one of `cards` is to be there."""
    if held.known & cards:
        return 1.0
    return 1 - (1 - held.share) ** (held.unseen & cards).bit_count()
