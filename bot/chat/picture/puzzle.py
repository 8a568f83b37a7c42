"""The picture of a puzzle: the opponent's cards above, and the solver's below."""

from dataclasses import dataclass
from io import BytesIO

from bot.chat.picture import cards, middle
from bot.chat.picture.felt import HEIGHT, MIDDLE_X, WIDTH, felt
from bot.chat.picture.middle import Laid
from bot.chat.picture.pen import put
from bot.chat.picture.themes import THEMES
from engine import Card, Suit

_CARD, _MARGIN = 100, 98


@dataclass(frozen=True, slots=True)
class PuzzlePicture:
    own: tuple[Card, ...]
    other: tuple[Card, ...]
    table: tuple[Laid, ...]
    trumps: Suit

    def draw(self) -> bytes:
        theme = THEMES["classic"]
        image, file = felt(theme).copy(), BytesIO()
        for hand, y in ((self.other, _MARGIN), (self.own, HEIGHT - _MARGIN)):
            step = min(_CARD + 10, (WIDTH - 2 * _MARGIN) / max(len(hand) - 1, 1))
            for index, card in enumerate(hand):
                x = MIDDLE_X + step * (index - (len(hand) - 1) / 2)
                put(image, cards.face(card, _CARD), x, y)
        middle.draw_talon(image, 0, self.trumps, theme)
        middle.draw_bout(image, self.table, theme)
        image.save(file, "JPEG", quality=70)
        return file.getvalue()
