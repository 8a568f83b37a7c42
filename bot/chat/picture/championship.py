"""The poster of a group's championship at its close: the champion, the table and the fool."""

from cmath import rect
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from math import tau
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from bot.chat.picture import cards, marks
from bot.chat.picture.felt import LEAF
from bot.chat.picture.lettering import font, lettering
from bot.chat.picture.names import fitted
from bot.chat.picture.pen import (
    GOLD,
    INK,
    PAPER,
    RED,
    Pen,
    Sprite,
    outline,
    put,
    silhouette,
    symmetric,
    tilted,
)
from bot.chat.picture.themes import THEMES
from engine.cards import Card

WIDTH = 1000
MOST_LINES = 10

_MIDDLE, _MARGIN = WIDTH // 2, 50
_CUP_Y, _TABLE_Y = 365, 700
_HEADER, _LINE, _FOOL = 64, 62, 190
_NAME_X, _NAME_ROOM = 150, 320
_COLUMNS_X, _COLUMN_ROOM = (545, 660, 772, 884), 104
_DARK_GOLD, _PALE_GOLD, _GREY = "#c98f0a", "#ffe9a6", "#6f6a5c"


class Line(NamedTuple):
    rank: int
    name: str
    stand_in: str
    """Shown if the font cannot draw the name."""
    figures: tuple[str, ...]

    def shown(self, room: int) -> str:
        return fitted(self.name, room) or self.stand_in


@dataclass(frozen=True, slots=True, kw_only=True)
class ChampionshipPicture:
    """Its words come translated. `lines` has at least the champion's."""

    title: str
    period: str
    champion_title: str
    columns: tuple[str, ...]
    lines: tuple[Line, ...]
    fool_title: str
    fool: Line | None
    fool_record: str

    def draw(self) -> bytes:
        """A JPEG. Any thread may call this."""
        lines = self.lines[:MOST_LINES]
        table_end = _TABLE_Y + _HEADER + _LINE * len(lines) + 12
        image = _cloth(table_end + _MARGIN + (_FOOL if self.fool else 0))
        room = WIDTH - 2 * _MARGIN
        title = fitted(self.title, room)
        if title:
            put(image, _text(title, 54, PAPER, room), _MIDDLE, 82)
        put(image, _text(self.period, 34, _PALE_GOLD, room), _MIDDLE, 142 if title else 110)
        self._draw_champion(image)
        self._draw_table(image, lines, table_end)
        if self.fool:
            self._draw_fool(image, self.fool, table_end + 30)
        file = BytesIO()
        image.save(file, "JPEG", quality=90, subsampling=0)
        return file.getvalue()

    def _draw_champion(self, image: Image.Image) -> None:
        for side, faces in ((-1, ("KS", "AH")), (1, ("QD", "AC"))):
            for face, x, y, tilt in zip(faces, (345, 262), (42, 8), (26, 12), strict=True):
                card = tilted(cards.face(Card.parse(face), 150), side * tilt)
                put(image, card, _MIDDLE + side * x, _CUP_Y + y - 10)
        _draw_laurels(image)
        put(image, _cup(), _MIDDLE, _CUP_Y - 10)
        put(image, _ribbon(), _MIDDLE, 556)
        put(image, _text(self.champion_title.upper(), 36, PAPER, 330), _MIDDLE, 549)
        champions = [line for line in self.lines if line.rank == 1][:3]
        room = WIDTH - 2 * _MARGIN
        names = " & ".join(line.shown(room // len(champions)) for line in champions)
        put(image, _text(names, 76, "#06230f", room), _MIDDLE + 2, 645)
        put(image, _text(names, 76, GOLD, room), _MIDDLE, 641)

    def _draw_table(self, image: Image.Image, lines: tuple[Line, ...], end: int) -> None:
        _panel(image, _TABLE_Y, end, PAPER)
        for x, column in zip(_COLUMNS_X, self.columns, strict=True):
            put(image, _text(column, 25, _GREY, _COLUMN_ROOM), x, _TABLE_Y + 35)
        draw = ImageDraw.Draw(image)
        for index, line in enumerate(lines):
            top = _TABLE_Y + _HEADER + index * _LINE
            y = top + _LINE / 2
            if line.rank == 1 or index % 2 == 0:
                band = _MARGIN + 12, top, WIDTH - _MARGIN - 12, top + _LINE - 1
                draw.rounded_rectangle(band, 12, _PALE_GOLD if line.rank == 1 else "#f1ecdc")
            if line.rank <= 3:
                put(image, marks.medal(line.rank, 42), 105, y)
            else:
                put(image, lettering(str(line.rank), 32, _GREY), 105, y)
            colour = RED if line == self.fool else INK
            name = _text(line.shown(_NAME_ROOM), 34, colour, _NAME_ROOM)
            put(image, name, _NAME_X + name.width / 2, y)
            for nth, (x, figure) in enumerate(zip(_COLUMNS_X, line.figures, strict=True)):
                put(image, _text(figure, 32, _GREY if nth else INK, _COLUMN_ROOM), x, y)

    def _draw_fool(self, image: Image.Image, fool: Line, top: int) -> None:
        _panel(image, top, top + _FOOL - 30, "#5c1226")
        put(image, marks.figure(None, "#f08a24", 92, marked=False, fool=True), 150, top + 82)
        for text, size, colour, y in (
            (self.fool_title.upper(), 26, _PALE_GOLD, 32),
            (fool.shown(560), 50, PAPER, 80),
            (self.fool_record, 26, "#f0c4cd", 128),
        ):
            put(image, _text(text, size, colour, 560), _MIDDLE, top + y)
        for six, x, tilt in (("6S", 822, -10), ("6H", 872, 12)):
            put(image, tilted(cards.face(Card.parse(six), 76), tilt), x, top + 80)


def _text(text: str, size: int, colour: str, room: int) -> Sprite:
    """As large as `size`, or as large as fits."""
    return lettering(text, min(size, int(size * room / font(size).getlength(text))), colour)


def _cloth(height: int) -> Image.Image:
    """Green felt in a gold frame, with a light and its rays behind the cup."""
    light = Image.new("L", (WIDTH, height), 255)
    glow = Image.radial_gradient("L").point(lambda value: value * 1.42).resize((1500, 1500))
    light.paste(glow, (_MIDDLE - 750, _CUP_Y - 750))
    image = ImageOps.colorize(light, *THEMES["classic"].felt)
    draw = ImageDraw.Draw(image, "RGBA")
    for ray in range(20):
        tips = (rect(2 * height, (ray + edge) / 20 * tau) for edge in (-0.25, 0.25))
        draw.polygon([(_MIDDLE + at.real, _CUP_Y + at.imag) for at in (0j, *tips)], GOLD + "0c")
    draw.rectangle((0, 0, WIDTH - 1, height - 1), outline="#072c1a", width=14)
    draw.rectangle((14, 14, WIDTH - 15, height - 15), outline=GOLD, width=4)
    draw.rectangle((23, 23, WIDTH - 24, height - 24), outline=GOLD + "70", width=1)
    return image


def _panel(image: Image.Image, top: int, bottom: int, colour: str) -> None:
    width = WIDTH - 2 * _MARGIN
    tall = (bottom - top) * 100 / width
    pen = Pen(width, tall)
    pen.slab((0, 0, 99.9, tall - 0.1), 2.6, GOLD)
    pen.slab((0.35, 0.35, 99.55, tall - 0.45), 2.3, colour)
    put(image, pen.sprite(), _MIDDLE, (top + bottom) / 2)


def _draw_laurels(image: Image.Image) -> None:
    for side in (-1, 1):
        for degrees in range(24, 150, 15):
            for radius, splay, colour in ((150, 28, _DARK_GOLD), (176, -28, GOLD)):
                at = rect(radius, degrees / 360 * tau)
                # The outline of a leaf points 45 degrees to the right of upright.
                leaf = tilted(silhouette(LEAF, 38, colour), side * (90 - degrees - splay) - 45)
                put(image, leaf, _MIDDLE + side * at.imag, _CUP_Y + at.real)


@cache
def _cup() -> Sprite:
    pen = Pen(236, 112)
    handle = outline("74 17, 102 10 98 48 64 54")
    for points in (handle, tuple((100 - x, y) for x, y in handle)):
        pen.line(points, _DARK_GOLD, 5)
    bowl = "50 8, 78 8, 79 44 68 62 55 67, 53 74 53 82 57 86, 66 88 68 90 68 94, 50 94"
    pen.shape(symmetric(bowl), GOLD)
    pen.shape(outline(bowl), "#eaaf1f")
    pen.line(outline("29 18, 29 32 32 44 38 53"), "#fff3c4", 3)
    pen.slab((19, 4, 81, 11), 3, _PALE_GOLD)
    pen.slab((26, 93, 74, 109), 2.5, "#4a2a14")
    pen.slab((38, 98, 62, 104), 1, GOLD)
    sprite = pen.sprite()
    put(sprite, cards.pip(Card.parse("AS").suit, 58), sprite.width / 2, 82)
    return sprite


@cache
def _ribbon() -> Sprite:
    pen = Pen(520, 15)
    pen.shape(symmetric("80 3.5, 99 3.5, 94.5 9, 99 14.5, 80 14.5, 80 6"), "#930d1d")
    pen.slab((14, 0.5, 86, 11.8), 0.8, RED)
    return pen.sprite()
