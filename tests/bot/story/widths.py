"""Which labels of an inline keyboard a phone would clip.

This is a model, and has not been checked on a phone. Lengths are in CSS pixels (dp).

The buttons of a row are equally wide. A label must fit in both of two layouts:

- Telegram for Android, as its source reads. The keyboard is as wide as its bubble, and grows for
  long labels up to the screen less 17, or less 69 beside a group's avatars. Buttons are 5 apart,
  and each keeps 15 clear of text. This is the tighter one for rows of two or more.
- The sandbox's page. The keyboard is as wide as the widest bubble: the screen less 46, or less
  60 in a group. Buttons are 3 apart, and each keeps 4 clear.

Text is 15 px Roboto Medium, Android's font, with each advance rounded up and no kerning. An emoji
is 1.25 em. So is a suit without the emoji selector, since a client may draw it as an emoji anyway.
Any other character is 1 em, the width of a symbol such as ★ in a CJK fallback font.

The sandbox's figures were measured in Chromium at 320 and 360 px, with Roboto and Noto Color Emoji.
iOS and enlarged text are not modelled.
"""

import unicodedata
from typing import NamedTuple

import regex

FONT_SIZE = 15


class Layout(NamedTuple):
    private_margin: int
    group_margin: int
    gap: int
    padding: int

    def room(self, buttons, screen_width, *, in_group=False):
        """The width left for a label in a row of so many buttons."""
        keyboard = screen_width - (self.group_margin if in_group else self.private_margin)
        return (keyboard - self.gap * (buttons - 1)) / buttons - self.padding


ANDROID = Layout(private_margin=17, group_margin=69, gap=5, padding=15)
SANDBOX = Layout(private_margin=46, group_margin=60, gap=3, padding=4)

# Advances, in hundredths of an em.
_EMOJI_ADVANCE, _OTHER_ADVANCE = 125, 100
_BY_ADVANCE = {
    18: "'",
    24: ",;’",
    27: "ijl!:| ¡",
    30: "I.[]·",
    33: '"-`‹›',
    36: "frt(){}•",
    39: "“”",
    42: "/\\г",
    45: "*^",
    48: "_",
    51: "vxyz<?тух¿«»",
    54: "ceks>езсэ×",
    57: "0123456789abdghnopquEFJL$+=ГЕабкорчья−",
    60: "вилнп",
    63: "RSTYZ#БЗТУЬЯдц",
    66: "BCDKPUVX&ВКРСХъ–",
    69: "AG~АЭ",
    72: "HNOQИЛНОПЧ…",
    75: "w%Цф",
    78: "ДЪм—",
    81: "Фжы",
    84: "шю",
    87: "щ",
    90: "mMW@МЫ",
    93: "Ю",
    96: "ЖШ",
    102: "Щ",
    105: "№",
}
_ADVANCES = {char: advance for advance, chars in _BY_ADVANCE.items() for char in chars}
# These were not measured. Each counts as a letter of much the same shape, and no narrower.
for _char, _like in zip(
    "\xa0іІєЄґҐәӘғҒқҚңҢөӨұҰүҮһҺßʻʼ‘„", " iIэЭгГeOтFцКцЦoOyYyYhHZ,,,“", strict=True
):
    _ADVANCES[_char] = _ADVANCES[_like]
# Digits have the property Emoji too, but are drawn so only with the selector or as a keycap.
_EMOJI = regex.compile(r"(?V1)[\p{Emoji}--\p{ASCII}](?!\ufe0e)|.[\ufe0f\u20e3]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}+")


def clipped(rows, screen_width=320, *, in_group=False):
    """The labels that do not fit, in reading order. `rows` is a list of lists of labels."""
    return [
        label
        for row in rows
        for label in row
        if any(
            text_width(label) > layout.room(len(row), screen_width, in_group=in_group)
            for layout in (ANDROID, SANDBOX)
        )
    ]


def text_width(label):
    return sum(map(_advance, regex.findall(r"\X", label))) * FONT_SIZE / 100


def _advance(grapheme):
    if _EMOJI.match(grapheme):
        return _EMOJI_ADVANCE
    if _INVISIBLE.fullmatch(grapheme):
        return 0
    # An accent adds nothing to its letter's width.
    return _ADVANCES.get(unicodedata.normalize("NFD", grapheme)[0], _OTHER_ADVANCE)
