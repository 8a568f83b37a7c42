"""The looks of a table: its felt, its rail and the backs of its cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.picture import shapes
from bot.chat.picture.pen import GOLD, Outline


class Ornament(Enum):
    """What is woven into the felt of a prize."""

    WREATH = auto()
    RAYS = auto()


# Compared by identity: a theme is in the key of most cached sprites, and outlines hash slowly.
@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Theme:
    felt: tuple[str, str]
    """Under the lamp, and in the corners."""
    rail: str
    back: tuple[str, str]
    """The ground of a card's back, and the motif repeated on it."""
    motif: Outline
    highlight: str = GOLD
    """Around unbeaten cards."""
    ornament: Ornament | None = None


THEMES: Mapping[str, Theme] = {
    "classic": Theme(
        felt=("#23905a", "#0b4429"),
        rail="#6b3f20",
        back=("#b01e30", "#f3a9a4"),
        motif=shapes.DIAMOND,
    ),
    "midnight": Theme(
        felt=("#323b78", "#0c0f28"),
        rail="#59618f",
        back=("#4b32a3", "#ffe08a"),
        motif=shapes.SPARKLE,
    ),
    "cherry": Theme(
        felt=("#9e2340", "#430a1b"),
        rail="#2e1512",
        back=("#ee86a5", "#fff0f3"),
        motif=shapes.BLOSSOM,
    ),
    "birch": Theme(
        felt=("#d6b985", "#97733f"),
        rail="#efe7d4",
        back=("#4f8a2b", "#f7f4e6"),
        motif=shapes.BARK,
        highlight="#e8430f",
    ),
    "ocean": Theme(
        felt=("#169db8", "#06456b"),
        rail="#dcc590",
        back=("#0f4c9c", "#a5e8f7"),
        motif=shapes.WAVE,
    ),
    "laurel": Theme(
        felt=("#4c6420", "#19260a"),
        rail="#d9b44a",
        back=("#1f5a33", "#f2d36b"),
        motif=shapes.LEAF,
        ornament=Ornament.WREATH,
    ),
    "champion": Theme(
        felt=("#722fa3", "#210b3a"),
        rail="#f0bd35",
        back=("#1d1726", "#ffcb3d"),
        motif=shapes.CROWN,
        ornament=Ornament.RAYS,
    ),
}
