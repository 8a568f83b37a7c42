"""The looks of a table: its felt and its rail. The Mini App's cards.css has the same colours."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.picture.pen import GOLD


class Ornament(Enum):
    """The pattern on the felt of a theme that can only be won."""

    WREATH = auto()
    RAYS = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Theme:
    name: str
    """Picks the backs of the cards."""
    felt: tuple[str, str]
    """The colours in the middle, and in the corners."""
    rail: str
    highlight: str = GOLD
    """The colour of the rim around unbeaten cards."""
    ornament: Ornament | None = None


_THEMES = (
    Theme(name="classic", felt=("#23905a", "#0b4429"), rail="#6b3f20"),
    Theme(name="midnight", felt=("#323b78", "#0c0f28"), rail="#59618f"),
    Theme(name="cherry", felt=("#9e2340", "#430a1b"), rail="#2e1512"),
    Theme(name="birch", felt=("#d6b985", "#97733f"), rail="#efe7d4", highlight="#e8430f"),
    Theme(name="ocean", felt=("#169db8", "#06456b"), rail="#dcc590"),
    Theme(name="laurel", felt=("#4c6420", "#19260a"), rail="#d9b44a", ornament=Ornament.WREATH),
    Theme(name="champion", felt=("#722fa3", "#210b3a"), rail="#f0bd35", ornament=Ornament.RAYS),
)
THEMES: Mapping[str, Theme] = {theme.name: theme for theme in _THEMES}
