"""Which names the picture shows, and how much of each."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import regex

from bot.chat.picture.lettering import can_draw, font, glyph, lettering
from bot.chat.picture.pen import PAPER, Sprite

# Tried in turn before a name is cut. On a phone the last is as small as can be read.
_SIZES = (32, 29, 26)
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_DECORATION = regex.compile(
    r"(?V1)[0-9#*]\u20e3"  # a keycap
    r"|[[\p{Extended_Pictographic}\p{So}\p{Emoji_Modifier}"
    r"\u3008-\u3011]--[№]]"  # the range is East Asian brackets, of which one frame is made
)
_NUMBER = regex.compile(r" #\d+$")
_GRAPHEME = regex.compile(r"\X")
_STROKES = str.maketrans("I1|І0", "llllO")


def legible(names: Mapping[int, str], room: int) -> dict[int, str]:
    """By seat, cut to `room` pixels. Those that cannot be drawn or told apart are left out."""
    cut = {seat: text for seat, name in names.items() if (text := fitted(name, room))}
    counts = Counter(look for text in cut.values() for look in _looks(text))
    return {
        seat: text for seat, text in cut.items() if all(counts[look] == 1 for look in _looks(text))
    }


@lru_cache(maxsize=2048)
def name_sprite(name: str, room: int, colour: str = PAPER) -> Sprite:
    size = next((size for size in _SIZES if font(size).getlength(name) <= room), _SIZES[-1])
    return lettering(name, size, colour)


@lru_cache(maxsize=4096)
def fitted(name: str, room: int) -> str | None:
    """The name without emoji, cut to `room` pixels; None if the font cannot draw it."""
    bare = _DECORATION.sub(" ", _INVISIBLE.sub("", name))
    # NFKC turns ornamental alphabets into plain ones, but also an ellipsis into three stops.
    text = " ".join(unicodedata.normalize("NFKC", bare).replace("...", "…").split())
    if not can_draw(text):
        return None
    stem = _NUMBER.sub("", text)
    number = text.removeprefix(stem)
    letters = _GRAPHEME.findall(stem)
    while letters and font(_SIZES[-1]).getlength(stem + number) > room:
        letters.pop()
        stem = "".join(letters).rstrip() + "…"
    # Without a letter, a name would be read as a seat or a place.
    return stem + number if any(map(str.isalpha, stem)) else None


@lru_cache(maxsize=4096)
def _looks(text: str) -> frozenset[tuple[bytes, ...]]:
    """Two names read alike if they share one of these."""
    cases = text, text.lower(), text.upper()
    return frozenset(tuple(map(glyph, case.translate(_STROKES))) for case in cases)
