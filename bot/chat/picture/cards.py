"""Sprites of cards: faces, backs, fans, and the tags that count them."""

from functools import cache

from PIL import Image, ImageChops, ImageFilter

from bot.chat.picture import art
from bot.chat.picture.lettering import lettering
from bot.chat.picture.pen import (
    GOLD,
    INK,
    PAPER,
    RED,
    Pen,
    Sprite,
    put,
    tilted,
)
from bot.chat.picture.themes import Theme
from engine import Card, Suit

# A card is 100 by 140 units of its width, and its sprite leaves a margin for a shadow or a rim.
TALL = 1.4
_MARGIN = 0.12
_BEATEN_PAPER = "#d9dad3"

_FAN_CARD = 52
_FAN_MOST = 8


def face(card: Card, width: int, *, beaten: bool = False, rim: str | None = None) -> Sprite:
    """A large card is the Mini App's. A smaller one needs a larger index to be read on a phone."""
    sprite = _blank(width, _BEATEN_PAPER if beaten else PAPER, rim).copy()

    def stamp(mark: Sprite, x: float, y: float) -> None:
        put(sprite, mark, (x + _MARGIN) * width, (y + _MARGIN) * width)

    if width >= art.CELL[0]:
        stamp(_painted(card, width, beaten=beaten), 0.5, TALL / 2)
        return sprite
    # The index keeps to the left half, which a cover leaves in sight.
    stamp(art.sign("rank", art.rank_of(card), round(width * 0.44), _colour(card.suit)), 0.27, 0.3)
    stamp(pip(card.suit, round(width * 0.36)), 0.26, 0.77)
    if beaten:
        return sprite
    if art.is_court(card):
        stamp(art.sprite("bust", str(card), round(width * 0.62)), 0.67, 0.93)
    else:
        stamp(pip(card.suit, round(width * 0.5)), 0.69, 1.08)
    return sprite


@cache
def _painted(card: Card, width: int, *, beaten: bool) -> Sprite:
    sprite = art.sprite("face", str(card), width)
    if beaten:
        return ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, _BEATEN_PAPER))
    return sprite


@cache
def back(theme: Theme, width: int, tilt: float = 0) -> Sprite:
    if tilt:
        return tilted(back(theme, width), tilt)
    sprite = _blank(width, PAPER).copy()
    # Softened: a phone cannot show so fine a pattern, and it would swell the JPEG.
    pattern = art.sprite("back", theme.name, width).filter(ImageFilter.SMOOTH)
    put(sprite, pattern, sprite.width / 2, sprite.height / 2)
    return sprite


def fan(theme: Theme, cards: int) -> Sprite:
    """A hand seen from behind. A big one stops growing: its tag has the count."""
    return _fan(theme, min(cards, _FAN_MOST))


@cache
def _fan(theme: Theme, cards: int) -> Sprite:
    sprite = Image.new("RGBA", (150, 120))
    for index in range(cards):
        offset = index - (cards - 1) / 2
        put(sprite, back(theme, _FAN_CARD, offset * 7), 75 + offset * 7, 56 + offset**2 * 0.5)
    return sprite


@cache
def tag(count: int) -> Sprite:
    """How many cards a hand or a pile holds."""
    pen = Pen(68, 74)
    pen.slab((0, 0, 99, 73), 26, PAPER)
    pen.slab((4, 4, 95, 69), 22, INK)
    sprite = pen.sprite()
    put(sprite, lettering(str(count), 42, PAPER), sprite.width / 2, sprite.height / 2)
    return sprite


@cache
def vacancy(width: int) -> Sprite:
    """The place where a card will lie."""
    pen = Pen(width, 100 * TALL)
    pen.slab((0, 0, 99.5, 139.5), 10, "#ffffff60")
    pen.slab((2.5, 2.5, 97, 137), 8, "#00000024")
    return pen.sprite()


@cache
def token(suit: Suit) -> Sprite:
    """Shows the trump suit once the trump card has been drawn."""
    pen = Pen(104)
    pen.disc((50, 50), 49, GOLD)
    pen.disc((50, 50), 44, PAPER)
    sprite = pen.sprite()
    put(sprite, pip(suit, 60), 52, 52)
    return sprite


def pip(suit: Suit, width: int) -> Sprite:
    return art.sign("suit", suit.value, width, _colour(suit))


def _colour(suit: Suit) -> str:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


@cache
def _blank(width: int, paper: str, rim: str | None = None) -> Sprite:
    pen = Pen(width, 100 * TALL)
    pen.slab((0, 0, 99.5, 139.5), 7, "#77756e")
    pen.slab((1, 1, 98.5, 138.5), 6, paper)
    card = pen.sprite()
    margin = round(width * _MARGIN)
    shadow = Image.new("L", (card.width + 2 * margin, card.height + 2 * margin))
    shadow.paste(120, (margin, margin + margin // 4), card)
    sprite = Image.new("RGBA", shadow.size)
    sprite.putalpha(shadow.filter(ImageFilter.GaussianBlur(margin / 3)))
    if rim:
        pen = Pen(round(width * 1.15), 135)
        pen.slab((0, 0, 99.5, 134.5), 12, rim)
        put(sprite, pen.sprite(), sprite.width / 2, sprite.height / 2)
    sprite.alpha_composite(card, (margin, margin))
    return sprite
