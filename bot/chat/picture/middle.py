"""The middle of the table: the talon, the bout or the end of the game, and the discard pile."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.chat.picture import cards, marks
from bot.chat.picture.felt import MIDDLE_X, MIDDLE_Y
from bot.chat.picture.pen import GOLD, put, tilted
from bot.chat.picture.seats import Seat
from bot.chat.picture.themes import Theme
from engine import Card, Suit


class Laid(NamedTuple):
    """An attack card and its cover. Who laid them does not show."""

    attack: Card
    cover: Card | None = None


class _Grid(NamedTuple):
    columns: int
    rows: int
    card_width: int


# The first with room is used. No bout can have more than 26 attack cards, half the largest deck.
_GRIDS = (
    _Grid(2, 1, 150),
    _Grid(3, 2, 106),
    _Grid(4, 3, 75),
    _Grid(5, 3, 64),
    _Grid(6, 4, 54),
    _Grid(7, 4, 46),
)
# In widths of a card: the room that a pair takes, and how far its two cards lie from its centre.
_PAIR_WIDTH, _PAIR_HEIGHT = 1.7, 1.7
_SHIFT_X, _SHIFT_Y = 0.28, 0.07

_BOUT_X = MIDDLE_X + 6
_TALON_X, _DISCARD_X = 74, 734
_PILE_CARD = 92
_DISCARD_TILTS = (-8, 12, -18, 4)
_FOOL_WIDTHS = {1: 236, 2: 220, 3: 180}


def draw_bout(image: Image.Image, table: Sequence[Laid], theme: Theme) -> None:
    if not table:
        put(image, cards.vacancy(150), MIDDLE_X, MIDDLE_Y)
        put(image, marks.sword(90), MIDDLE_X, MIDDLE_Y)
        return
    grid = next(grid for grid in _GRIDS if grid.columns * grid.rows >= len(table))
    rows = ceil(len(table) / grid.columns)
    columns = ceil(len(table) / rows)
    for index, laid in enumerate(table):
        row, column = divmod(index, columns)
        in_row = min(columns, len(table) - row * columns)
        x = _BOUT_X + (column - (in_row - 1) / 2) * _PAIR_WIDTH * grid.card_width
        y = MIDDLE_Y + (row - (rows - 1) / 2) * _PAIR_HEIGHT * grid.card_width
        _draw_pair(image, laid, x, y, grid.card_width, theme)


def _draw_pair(
    image: Image.Image, laid: Laid, x: float, y: float, width: int, theme: Theme
) -> None:
    if laid.cover:
        dx, dy = _SHIFT_X * width, _SHIFT_Y * width
        put(image, cards.face(laid.attack, width, beaten=True), x - dx, y - dy)
        put(image, cards.face(laid.cover, width), x + dx, y + dy)
    else:
        put(image, cards.face(laid.attack, width, rim=theme.highlight), x, y)


def draw_talon(image: Image.Image, count: int, trump: Card | Suit, theme: Theme) -> None:
    """The trump card sticks out from under the rest, its rank and suit in sight."""
    if isinstance(trump, Suit):
        put(image, cards.token(trump), _TALON_X, MIDDLE_Y)
        return
    put(image, cards.face(trump, _PILE_CARD), _TALON_X, MIDDLE_Y - 50)
    for layer in range(ceil((count - 1) / 8)):
        put(image, cards.back(theme, 80, 90), _TALON_X, MIDDLE_Y + 40 - 3 * layer)
    put(image, cards.tag(count), _TALON_X, MIDDLE_Y + (88 if count > 1 else 48))


def draw_discard(image: Image.Image, count: int, theme: Theme) -> None:
    if not count:
        put(image, cards.vacancy(72), _DISCARD_X, MIDDLE_Y)
        return
    for tilt in _DISCARD_TILTS[:count]:
        put(image, cards.back(theme, 72, tilt), _DISCARD_X, MIDDLE_Y)
    put(image, cards.tag(count), _DISCARD_X, MIDDLE_Y + 58)


def draw_fools(image: Image.Image, fools: Sequence[Seat], epaulettes: Sequence[Card]) -> None:
    """A team stands shoulder to shoulder, and wears the epaulettes on its outer ones."""
    width = _FOOL_WIDTHS[len(fools)]
    step = width * 0.9
    for index, fool in enumerate(fools):
        x = MIDDLE_X + (index - (len(fools) - 1) / 2) * step
        put(image, fool.figure(width), x, MIDDLE_Y)
        if fool.side:
            put(image, marks.team_sign(fool.side, width // 3), x, MIDDLE_Y + width * 0.45)
    shoulder = (len(fools) - 1) / 2 * step + width * 0.373
    for side, worn in ((-1, epaulettes[::2]), (1, epaulettes[1::2])):
        for index, card in enumerate(worn):
            # From left to right on both shoulders, so that no card hides another's rank.
            x = side * (shoulder + 26 * len(worn)) + 52 * (index - (len(worn) - 1) / 2)
            epaulette = tilted(cards.face(card, 84, rim=GOLD), side * 14)
            put(image, epaulette, MIDDLE_X + x, MIDDLE_Y + 42 + (abs(x) - shoulder) / 4)


def draw_no_fool(image: Image.Image) -> None:
    put(image, marks.level_scales(280), MIDDLE_X, MIDDLE_Y)
