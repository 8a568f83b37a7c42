"""The seats around the table."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.chat.picture import cards, marks
from bot.chat.picture.felt import HEIGHT, MIDDLE_X
from bot.chat.picture.pen import Pen, Point, Sprite, put
from bot.chat.picture.themes import Theme
from engine import View


class Role(Enum):
    ATTACKER = auto()
    DEFENDER = auto()
    TAKER = auto()
    FOOL = auto()


_COATS = {
    None: "#ece6d6",
    Role.ATTACKER: "#ff9448",
    Role.DEFENDER: "#8fcbff",
    Role.TAKER: "#8fcbff",
    Role.FOOL: "#e0a6ff",
}
_HELD = {Role.ATTACKER: marks.sword, Role.DEFENDER: marks.shield, Role.TAKER: marks.white_flag}

_ROW_Y = 84
# From the middle of the table, by the number of seats in the row.
_ROW_XS = {1: (0,), 2: (-170, 170), 3: (-257, 0, 257)}


class Seat(NamedTuple):
    """What shows of a seat. One that has a place shows a medal and no cards, the fool a cap."""

    number: int | None
    """None once the game is over, when it would be read as a place."""
    cards: int
    role: Role | None = None
    place: int | None = None
    marked: bool = False

    @staticmethod
    def of(view: View, number: int) -> "Seat":
        place = next((n for n, seats in enumerate(view.places, 1) if number in seats), None)
        held = 0 if place or view.result else view.hand_sizes[number]
        shown = None if view.result else number
        return Seat(shown, held, _role(view, number), place, number in view.marked)

    def figure(self, width: int) -> Sprite:
        coat, fool = _COATS[self.role], self.role is Role.FOOL
        return marks.figure(self.number, coat, width, marked=self.marked, fool=fool)


def _role(view: View, seat: int) -> Role | None:
    if view.result:
        return Role.FOOL if seat == view.result.fool else None
    if seat == view.defender:
        return Role.TAKER if view.taken else Role.DEFENDER
    return Role.ATTACKER if seat == view.attacker else None


def draw_seats(image: Image.Image, seats: Sequence[Seat], theme: Theme) -> None:
    for seat, (x, y) in zip(seats, _clockwise(len(seats)), strict=True):
        put(image, _plate(_COATS[seat.role] if seat.role else None), x, y)
        held = _HELD.get(seat.role) if seat.role else None
        put(image, seat.figure(88), x + (-32 if held else -58), y - 7)
        if held:
            put(image, held(62), x - 87, y + 4)
        x += 62 if held else 50
        if seat.place:
            put(image, marks.medal(seat.place, 76), x, y)
        elif seat.role is Role.FOOL:
            put(image, marks.fools_cap(116), x, y)
        else:
            put(image, cards.fan(theme, seat.cards), x, y - 8)
            put(image, cards.tag(seat.cards), x, y + 30 if seat.cards else y)


def _clockwise(seats: int) -> list[Point]:
    """Along the top from the left, then back along the bottom."""
    top = [(MIDDLE_X + x, _ROW_Y) for x in _ROW_XS[seats - seats // 2]]
    bottom = [(MIDDLE_X - x, HEIGHT - _ROW_Y) for x in _ROW_XS[seats // 2]]
    return [*top, *bottom]


@cache
def _plate(rim: str | None) -> Sprite:
    pen = Pen(250, 53)
    pen.slab((0, 0, 99.8, 52.6), 9, rim or "#00000040")
    if rim:
        pen.slab((1.5, 1.5, 98.3, 51.1), 7.5, "#00000068")
    return pen.sprite()
