"""The bare table: felt lit from above, inside a rail."""

from cmath import rect
from functools import cache
from math import tau

from PIL import Image, ImageDraw, ImageOps

from bot.chat.picture.pen import GOLD, outline, put, silhouette, tilted
from bot.chat.picture.themes import Ornament, Theme

# Telegram keeps a copy of a photo 800 pixels wide, and shows it on a phone at about 320.
WIDTH, HEIGHT = 800, 700
MIDDLE_X, MIDDLE_Y = WIDTH // 2, HEIGHT // 2

_RAIL = 8
_RAYS = 16
LEAF = outline("8 92, 0 35 40 8 94 6, 92 60 65 100 8 92")


@cache
def felt(theme: Theme) -> Image.Image:
    light = Image.radial_gradient("L").resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
    image = ImageOps.colorize(light, *theme.felt)
    if theme.ornament is Ornament.WREATH:
        _weave_wreath(image)
    elif theme.ornament is Ornament.RAYS:
        _weave_rays(image)
    draw = ImageDraw.Draw(image, "RGBA")
    edges = 0, 0, WIDTH - 1, HEIGHT - 1
    for depth in range(2, 10, 2):
        draw.rectangle(edges, outline=(0, 0, 0, 22), width=_RAIL + depth)
    draw.rectangle(edges, outline=theme.rail, width=_RAIL)
    return image


def _weave_wreath(image: Image.Image) -> None:
    """Two branches that meet at the bottom, their leaves in pairs."""
    leaf = silhouette(LEAF, 44, GOLD + "58")
    for side in (-1, 1):
        for degrees in range(12, 165, 17):
            for radius, splay in ((148, 30), (180, -30)):
                at = rect(radius, degrees / 360 * tau)
                # The outline of a leaf points 45 degrees to the right of upright.
                turned = tilted(leaf, side * (90 - degrees - splay) - 45)
                put(image, turned, MIDDLE_X + side * at.imag, MIDDLE_Y + at.real)


def _weave_rays(image: Image.Image) -> None:
    draw = ImageDraw.Draw(image, "RGBA")
    for ray in range(_RAYS):
        tips = (rect(WIDTH, (ray + edge) / _RAYS * tau) for edge in (0, 0.5))
        corners = [(MIDDLE_X + at.real, MIDDLE_Y + at.imag) for at in (0j, *tips)]
        draw.polygon(corners, GOLD + "18")
