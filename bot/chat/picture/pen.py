"""Smooth shapes.

Pillow draws jagged edges, so a sprite is drawn once at several times its size, shrunk and cached.
Cached images are shared between threads: nothing may draw on one after it has been returned.
"""

from functools import cache
from typing import TypeAlias

from PIL import Image, ImageDraw

Sprite: TypeAlias = Image.Image
Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
Outline: TypeAlias = tuple[Point, ...]

INK = "#1b1d26"
PAPER = "#fffdf6"
RED = "#d4142a"
GOLD = "#ffcb3d"

_SUPERSAMPLING = 3
_CURVE_STEPS = 14


def outline(path: str) -> Outline:
    """Read `"0 0, 9 0, 9 5 5 9 0 9"`: a pair is a corner, three pairs are a Bézier curve."""
    points: list[complex] = []
    for segment in path.split(","):
        numbers = [float(number) for number in segment.split()]
        ahead = list(map(complex, numbers[::2], numbers[1::2]))
        points += ahead if len(ahead) == 1 else _curve(points[-1], *ahead)
    return tuple((point.real, point.imag) for point in points)


def symmetric(path: str) -> Outline:
    """The outline whose one half is `path`, mirrored about x = 50."""
    half = outline(path)
    return half + tuple((100 - x, y) for x, y in reversed(half))


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    steps = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    return [(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for t in steps]


class Pen:
    """Draws one sprite, `width` pixels wide, on a grid 100 units wide and `tall` units high.

    Paint replaces what is under it, so anything translucent goes first.
    """

    def __init__(self, width: int, tall: float = 100) -> None:
        self._unit = width * _SUPERSAMPLING / 100
        size = width * _SUPERSAMPLING, round(width * tall / 100) * _SUPERSAMPLING
        self._image = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, points: Outline, fill: str, edge: str | None = None) -> None:
        if edge:
            self.line(points + points[:2], edge, 5)
        self._draw.polygon(self._scaled(points), fill)

    def line(self, points: Outline, colour: str, thickness: float) -> None:
        self._draw.line(self._scaled(points), colour, round(thickness * self._unit))
        for point in points:
            self.disc(point, thickness / 2, colour)

    def disc(self, centre: Point, radius: float, fill: str, edge: str | None = None) -> None:
        if edge:
            self.disc(centre, radius + 2.5, edge)
        self._draw.circle(self._scaled((centre,))[0], radius * self._unit, fill)

    def slab(self, box: Box, radius: float, fill: str) -> None:
        corners = [round(side * self._unit) for side in box]
        self._draw.rounded_rectangle(corners, round(radius * self._unit), fill)

    def sprite(self) -> Sprite:
        return self._image.reduce(_SUPERSAMPLING)

    def _scaled(self, points: Outline) -> list[Point]:
        return [(x * self._unit, y * self._unit) for x, y in points]


@cache
def silhouette(points: Outline, width: int, colour: str) -> Sprite:
    pen = Pen(width)
    pen.shape(points, colour)
    return pen.sprite()


def tilted(sprite: Sprite, degrees: float) -> Sprite:
    """Turned clockwise about its centre."""
    return sprite.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


def put(onto: Image.Image, sprite: Sprite, x: float, y: float) -> None:
    """Lay a sprite with its centre at (x, y)."""
    corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
    if onto.mode == "RGBA":
        onto.alpha_composite(sprite, corner)
    else:
        onto.paste(sprite, corner, sprite)
