"""What a seat can do, and how it is written."""

from dataclasses import dataclass

from engine.cards import Card


@dataclass(frozen=True, slots=True)
class Move:
    """Something that a seat does. Its text is a line of a record.

    >>> Move.parse("2 beat 7s 9♠")
    <2 beat 7S 9S>
    """

    seat: int

    @staticmethod
    def parse(text: str) -> "Move":
        match text.split():
            case [seat, word, *names] if seat.isdecimal() and (verb := word.lower()) in _KINDS:
                kind, usage = _KINDS[verb]
                cards = tuple(map(Card.parse, names))
                if kind is Attack and cards:
                    return Attack(int(seat), cards)
                if len(cards) != len(usage.split()):
                    raise ValueError(f"write this move as: SEAT {verb} {usage}".strip())
                return kind(int(seat), *cards)
        raise ValueError(f"a move is a seat's number, then one of: {', '.join(_KINDS)}")

    def _named_cards(self) -> tuple[Card, ...]:
        return ()

    @property
    def without_seat(self) -> str:
        """As in a record, after the seat's number."""
        return " ".join((type(self).__name__.lower(), *map(str, self._named_cards())))

    def __str__(self) -> str:
        return f"{self.seat} {self.without_seat}"

    def __repr__(self) -> str:
        return f"<{self}>"


@dataclass(frozen=True, slots=True, repr=False)
class Attack(Move):
    """Lead or throw in: the cards are laid one by one, all or none."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        if not self.cards:
            raise ValueError("an attack needs a card")

    def _named_cards(self) -> tuple[Card, ...]:
        return self.cards


@dataclass(frozen=True, slots=True, repr=False)
class Beat(Move):
    """Cover the attack card `target` with `card`."""

    target: Card
    card: Card

    def _named_cards(self) -> tuple[Card, ...]:
        return self.target, self.card


@dataclass(frozen=True, slots=True, repr=False)
class _OneCardMove(Move):
    card: Card

    def _named_cards(self) -> tuple[Card, ...]:
        return (self.card,)


@dataclass(frozen=True, slots=True, repr=False)
class Transfer(_OneCardMove):
    """Add `card`, of the attack's rank, and hand the defence to the left."""


@dataclass(frozen=True, slots=True, repr=False)
class Show(_OneCardMove):
    """Transfer by showing `card`, the trump of the attack's rank. It stays in the hand."""


@dataclass(frozen=True, slots=True, repr=False)
class Challenge(_OneCardMove):
    """Claim that `card`, which is on the table, is illegal."""


@dataclass(frozen=True, slots=True, repr=False)
class Take(Move):
    """Give up the defence."""


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    """Let the bout close."""


@dataclass(frozen=True, slots=True, repr=False)
class Undo(Move):
    """Take back one's own attack, beat or transfer."""


@dataclass(frozen=True, slots=True, repr=False)
class Resign(Move):
    """End the game as the fool."""


@dataclass(frozen=True, slots=True, repr=False)
class Timeout(Move):
    """End the game as the fool, for want of time."""


_KINDS: dict[str, tuple[type[Move], str]] = {
    "attack": (Attack, "CARD…"),
    "beat": (Beat, "TARGET CARD"),
    "transfer": (Transfer, "CARD"),
    "show": (Show, "CARD"),
    "challenge": (Challenge, "CARD"),
    "take": (Take, ""),
    "pass": (Pass, ""),
    "undo": (Undo, ""),
    "resign": (Resign, ""),
    "timeout": (Timeout, ""),
}
