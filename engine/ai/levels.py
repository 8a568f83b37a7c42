"""Who a computer can be: one of three levels, or one of the ladder's twelve characters."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from engine.ai import quirks


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Character(StrEnum):
    """From the weakest. The values are stored."""

    CHICK = "chick"
    HARE = "hare"
    ROOSTER = "rooster"
    HAMSTER = "hamster"
    FROG = "frog"
    PIG = "pig"
    DOG = "dog"
    FOX = "fox"
    CAT = "cat"
    BEAR = "bear"
    OWL = "owl"
    DRAGON = "dragon"


Computer: TypeAlias = Level | Character

_CAST = list(Character)
_FACES = {Level.EASY: _CAST, Level.NORMAL: _CAST[5:], Level.HARD: _CAST[::-1]}


def faces_of(computer: Computer) -> list[Character]:
    """The characters who may take its seat, the most fitting first."""
    return _FACES[computer] if isinstance(computer, Level) else [computer]


class Style(NamedTuple):
    """A way of playing. The moves that are neither thought about nor whims are a beginner's."""

    attention: float = 0
    """The share of moves that it thinks about."""
    whims: float = 0
    """The share of moves that it makes at random."""
    quirk: quirks.Quirk | None = None
    daring: float = 0
    """How readily it cheats, where the rules allow it."""
    solves: bool = False
    """Whether it searches endgames, which is too slow for an event loop."""


_HARD = Style(attention=1, daring=1, solves=True)

# Each character's attention is tuned so that, with its quirk, it beats the one before.
STYLES: dict[Computer, Style] = {
    Level.EASY: Style(),
    Level.NORMAL: Style(attention=0.65, daring=1),
    Level.HARD: _HARD,
    Character.CHICK: Style(whims=0.22),
    Character.HARE: Style(quirk=quirks.takes_at_a_second_card),
    Character.ROOSTER: Style(0.8, quirk=quirks.leads_high),
    Character.HAMSTER: Style(0.52, quirk=quirks.hoards_trumps),
    Character.FROG: Style(0.13, quirk=quirks.transfers),
    Character.PIG: Style(0.39, quirk=quirks.throws_in_everything),
    Character.DOG: Style(0.47, quirk=quirks.spares_the_taker),
    Character.FOX: Style(0.56, daring=4),
    Character.CAT: Style(0.73, quirk=quirks.leads_from_pairs),
    Character.BEAR: Style(1, quirk=quirks.never_takes),
    Character.OWL: Style(1, quirk=quirks.leads_low),
    Character.DRAGON: _HARD,
}
