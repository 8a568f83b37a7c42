"""What everybody at the table sees happen. No event names a hidden card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.moves import Attack, Beat, Show, Take, Transfer


class Pair(NamedTuple):
    """An attack card, the seat that laid it, and the card that covers it."""

    attack: Card
    seat: int
    cover: Card | None = None


def cards_of(table: tuple[Pair, ...]) -> list[Card]:
    return [card for pair in table for card in (pair.attack, pair.cover) if card]


@dataclass(frozen=True, slots=True)
class BoutClosed:
    """The table was taken or discarded, and each seat drew as many cards as `drawn` says."""

    defender: int
    taken: bool
    table: tuple[Pair, ...]
    drawn: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Caught:
    """`seat` caught `cheat` with `card`; `returned` pairs each seat with a card it got back."""

    seat: int
    cheat: int
    card: Card
    returned: tuple[tuple[int, Card], ...]


@dataclass(frozen=True, slots=True)
class FalselyAccused:
    """`seat` challenged a legal card of `accused`."""

    seat: int
    accused: int
    card: Card


@dataclass(frozen=True, slots=True)
class Undone:
    """`seat` took `cards` back."""

    seat: int
    cards: tuple[Card, ...]


Event: TypeAlias = (
    Attack | Beat | Transfer | Show | Take | BoutClosed | Caught | FalselyAccused | Undone
)


class Ending(StrEnum):
    """How a game came to its end."""

    PLAYED_OUT = "played-out"
    DEADLOCK = "deadlock"
    RESIGNED = "resigned"
    TIMED_OUT = "timed-out"


@dataclass(frozen=True, slots=True)
class Result:
    """Groups of seats, best first, and who lost. Nobody loses a draw.

    A team game has one group, the winners, and a fool only if a seat resigned or timed out.
    """

    places: tuple[tuple[int, ...], ...]
    fool: int | None
    ending: Ending
    losers: tuple[int, ...] = ()
    """A whole team, or if left out, the fool."""

    def __post_init__(self) -> None:
        if self.fool is not None and not self.losers:
            object.__setattr__(self, "losers", (self.fool,))
