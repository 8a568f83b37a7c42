"""Outlines on a grid of 100 by 100: the suits, and the motifs of the themes."""

from cmath import rect
from math import tau

from bot.chat.picture.pen import Outline, outline, symmetric
from engine import Suit

HEART = symmetric("50 26, 55 2 98 -2 98 33, 98 58 66 74 50 98")
DIAMOND = symmetric("50 0, 62 19 76 36 92 50, 76 64 62 81 50 100")
SPADE = symmetric("50 0, 64 22 95 36 95 59, 95 82 64 85 54 68, 55 84 60 92 69 99, 50 99")
# Deep notches between the leaves keep a small club from passing for a spade.
CLUB = symmetric(
    "50 1, 72 1 80 27 59 44, 78 29 99 40 99 58, 99 82 65 88 54 62, 54 82 59 92 69 99, 50 99"
)
SUITS = {Suit.SPADES: SPADE, Suit.HEARTS: HEART, Suit.CLUBS: CLUB, Suit.DIAMONDS: DIAMOND}

SPARKLE = symmetric("50 0, 54 34 66 46 100 50, 66 54 54 66 50 100")
LEAF = outline("8 92, 0 35 40 8 94 6, 92 60 65 100 8 92")
BARK = outline("0 40, 30 18 60 22 100 36, 60 46 30 48 0 40, 20 76, 45 60 65 62 85 72, 20 76")
WAVE = outline("0 50, 20 5 40 22 56 40, 70 56 85 60 100 45, 80 95 60 78 44 60, 30 44 15 40 0 50")
CROWN = symmetric("50 10, 68 50, 96 24, 85 86, 50 86")


def _polar(radius: float, turns: float) -> tuple[float, float]:
    """The point at `radius` from the grid's centre, `turns` clockwise from the top."""
    point = rect(radius, (turns - 0.25) * tau)
    return 50 + point.real, 50 + point.imag


BLOSSOM: Outline = tuple(
    _polar(48 - 26 * (step % 12 / 6 - 1) ** 4, step / 60 + 0.1) for step in range(60)
)
