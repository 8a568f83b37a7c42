"""Sprites of people and of what they hold: a sword, a shield, a white flag, a medal."""

from functools import cache

from bot.chat.picture import art
from bot.chat.picture.lettering import lettering
from bot.chat.picture.pen import (
    GOLD,
    INK,
    PAPER,
    RED,
    Pen,
    Sprite,
    outline,
    put,
    symmetric,
    tilted,
)

_SKIN = "#ffdcb2"
_STEEL = "#eef3f8"
_DARK_STEEL = "#aab8c8"
_WOOD = "#a8692f"
_BLUE = "#2f86eb"
_METALS = {1: (GOLD, "#c98f0a"), 2: ("#e6ebf0", "#97a3b0"), 3: ("#eba468", "#a55f28")}
_PLAIN_METAL = "#c3d3c9", "#74897c"


@cache
def figure(seat: int | None, coat: str, width: int, *, marked: bool, fool: bool) -> Sprite:
    """A player with `seat`, if given, on the chest. The marked wear a mask, the fool a cap."""
    pen = Pen(width, 150)
    pen.shape(symmetric("50 88, 82 88 93 98 93 124, 93 140, 93 145 90 146 86 146"), coat, INK)
    pen.disc((50, 68), 24, _SKIN, INK)
    if marked:
        pen.shape(symmetric("50 60, 62 53 74 55 81 54, 80 76 62 80 50 71"), INK)
    for x in (40, 60):
        pen.disc((x, 66), 4.5 if marked else 3, PAPER if marked else INK)
    pen.line(outline("43 83, 47 78 53 78 57 83" if fool else "43 80, 47 84 53 84 57 80"), INK, 2.2)
    sprite = pen.sprite()
    if fool:
        put(sprite, fools_cap(round(width * 0.74)), width / 2, width * 0.33)
    if seat:
        put(sprite, lettering(str(seat), round(width * 0.55), INK), width / 2, width * 1.2)
    return sprite


def fools_cap(width: int) -> Sprite:
    return art.sprite("cap", "", width)


@cache
def sword(width: int) -> Sprite:
    pen = Pen(width, 150)
    pen.shape(symmetric("50 5, 63 25, 61 102"), _STEEL, INK)
    pen.shape(outline("50 5, 63 25, 61 102, 50 102"), _DARK_STEEL)
    pen.shape(symmetric("56 105, 56 134"), _WOOD, INK)
    pen.shape(symmetric("50 100, 79 97, 83 104, 79 111, 50 110"), GOLD, INK)
    pen.disc((50, 138), 8, GOLD, INK)
    return tilted(pen.sprite(), -12)


@cache
def shield(width: int) -> Sprite:
    pen = Pen(width, 120)
    pen.shape(symmetric("50 4, 64 14 80 18 95 18, 97 70 82 98 50 116"), _STEEL, INK)
    pen.shape(symmetric("50 16, 61 23 73 27 85 28, 85 67 74 89 50 104"), _BLUE)
    pen.shape(outline("50 16, 61 23 73 27 85 28, 85 67 74 89 50 104"), "#1b5cb5")
    return pen.sprite()


@cache
def white_flag(width: int) -> Sprite:
    pen = Pen(width, 150)
    pen.shape(outline("88 16, 60 32 40 0 5 18, 16 44, 5 72, 40 54 60 88 88 72"), PAPER, INK)
    pen.shape(outline("85 12, 92 12, 92 146, 85 146"), _WOOD, INK)
    pen.disc((88.5, 10), 6, GOLD, INK)
    return pen.sprite()


@cache
def medal(place: int, width: int) -> Sprite:
    metal, rim = _METALS.get(place, _PLAIN_METAL)
    pen = Pen(width, 132)
    pen.shape(outline("88 4, 62 4, 36 50, 62 50"), _BLUE, INK)
    pen.shape(outline("12 4, 38 4, 64 50, 38 50"), RED, INK)
    pen.disc((50, 84), 44, rim, INK)
    pen.disc((50, 84), 37, metal)
    sprite = pen.sprite()
    put(sprite, lettering(str(place), round(width * 0.62), INK), width / 2, width * 0.84)
    return sprite


@cache
def tick(width: int) -> Sprite:
    """For a member of a team who has no cards left to play, and has neither won nor lost."""
    pen = Pen(width)
    pen.disc((50, 50), 46, PAPER, INK)
    pen.line(outline("28 52, 44 68, 73 34"), "#14803c", 13)
    return pen.sprite()


@cache
def team_sign(side: int, width: int) -> Sprite:
    """The red triangle and the blue square that the chat puts before names."""
    pen = Pen(width)
    if side == 1:
        pen.shape(outline("50 6, 96 90, 4 90"), RED, PAPER)
    else:
        pen.shape(outline("12 12, 88 12, 88 88, 12 88"), _BLUE, PAPER)
    return pen.sprite()


@cache
def level_scales(width: int) -> Sprite:
    """A draw."""
    pen = Pen(width)
    for x in (20, 80):
        pen.line(((x - 14, 58), (x, 24), (x + 14, 58)), PAPER, 1.4)
        pen.shape(tuple((x + dx, y) for dx, y in outline("-17 58, -13 73 13 73 17 58")), GOLD)
    pen.line(outline("20 24, 34 26 40 19 50 19, 60 19 66 26 80 24"), GOLD, 4)
    pen.shape(symmetric("52 12, 53 80, 55 87 70 85 70 94"), GOLD)
    pen.disc((50, 10), 5, GOLD)
    return pen.sprite()
