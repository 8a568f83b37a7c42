"""Names and numbers in the bundled font."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.chat.picture.pen import Sprite

_NOT_A_CHARACTER = "\uffff"


@lru_cache(maxsize=2048)
def lettering(text: str, size: int, colour: str) -> Sprite:
    """One line, with the middle of its capitals at the sprite's centre."""
    left, _, right, _ = font(size).getbbox(text)
    mask = Image.new("L", (round(right - left), round(size * 1.4)))
    ImageDraw.Draw(mask).text((-left, round(size * 1.06)), text, 255, font(size), "ls")
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


def can_draw(text: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    return glyph(_NOT_A_CHARACTER) not in map(glyph, text)


@lru_cache(maxsize=4096)
def glyph(character: str) -> bytes:
    """A character's pixels, which are the same for a Latin, a Greek and a Cyrillic A."""
    return bytes(font(24).getmask(character))


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    file = files(__package__) / "assets/DejaVuSansCondensed-Bold.ttf"
    # The other layout needs a system library, so pictures would differ between machines.
    return ImageFont.truetype(
        BytesIO(file.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC
    )
