"""The seats around the table."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.chat.picture import cards, marks
from bot.chat.picture.felt import HEIGHT, MIDDLE_X, felt
from bot.chat.picture.names import legible, name_sprite
from bot.chat.picture.pen import INK, PAPER, Pen, Point, Sprite, put
from bot.chat.picture.themes import Theme
from bot.wording.cards import shown_in_bout
from engine import Card, View
from engine.scoring.medals import medals
from engine.scoring.pot import beaten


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

_ROW_Y = 86
# From the middle of the table, by the number of seats in the row.
_ROW_XS = {1: (0,), 2: (-180, 180), 3: (-257, 0, 257)}
_PLATE_HEIGHT = 144
_NAME_MARGIN = 11
# A team's band and the names on it. One is light and one dark, so colour is not needed.
_BANDS = {1: ("#ffe9e2", INK), 2: ("#10285e", PAPER)}
_BAND_HEIGHT = 46
_SIGN_WIDTH, _SIGN_ROOM = 36, 42


class Seat(NamedTuple):
    """What shows of a seat. One that has a place shows a medal and no cards, the fool a cap."""

    number: int | None
    """None if the name is drawn, or if the game is over: it would then be read as a place."""
    cards: int
    role: Role | None = None
    place: int | None = None
    marked: bool = False
    name: str | None = None
    side: int | None = None
    """None without teams."""
    done: bool = False
    """Whether the seat has gone out, or the game is over."""
    shown: Card | None = None

    @staticmethod
    def of(view: View, number: int, name: str | None) -> "Seat":
        done = bool(view.result) or number not in view.playing
        return Seat(
            number=None if name or view.result else number,
            cards=0 if done else view.hand_sizes[number],
            role=_role(view, number),
            place=medals(view).get(number),
            marked=number in view.marked,
            name=name,
            side=view.rules.side(number) if view.rules.teams else None,
            done=done,
            shown=None if done else shown_in_bout(view).get(number),
        )

    def figure(self, width: int) -> Sprite:
        coat, fool = _COATS[self.role], self.role is Role.FOOL
        return marks.figure(self.number, coat, width, marked=self.marked, fool=fool)


def seats_of(view: View, names: Mapping[int, str]) -> tuple[Seat, ...]:
    shown = legible(names, _name_room(len(view.hand_sizes), teams=view.rules.teams))
    return tuple(Seat.of(view, number, shown.get(number)) for number in sorted(view.hand_sizes))


def _role(view: View, seat: int) -> Role | None:
    if view.result:
        return Role.FOOL if seat in beaten(view.result) else None
    if seat == view.defender:
        return Role.TAKER if view.taken else Role.DEFENDER
    return Role.ATTACKER if seat == view.attacker else None


def draw_seats(image: Image.Image, seats: Sequence[Seat], theme: Theme) -> None:
    for seat, (x, y) in zip(seats, _clockwise(len(seats)), strict=True):
        rim = _COATS[seat.role] if seat.role else None
        image.paste(*_plate_on_felt(theme, _plate_width(len(seats)), rim, seat.side, x, y))
        _draw_label(image, seat, _name_room(len(seats), teams=bool(seat.side)), x, y + 49)
        _draw_player(image, seat, x, y - (22 if seat.side else 16 if seat.name else 0), theme)


def _draw_label(image: Image.Image, seat: Seat, room: int, x: float, y: float) -> None:
    """The name, after its team's sign."""
    if seat.side and seat.name:
        name = name_sprite(seat.name, room, _BANDS[seat.side][1])
        put(image, marks.team_sign(seat.side, _SIGN_WIDTH), x - name.width / 2 - 3, y - 2)
        put(image, name, x + _SIGN_ROOM / 2, y - 2)
    elif seat.side:
        put(image, marks.team_sign(seat.side, _SIGN_WIDTH), x, y - 2)
    elif seat.name:
        put(image, name_sprite(seat.name, room), x, y)


def _draw_player(image: Image.Image, seat: Seat, x: float, y: float, theme: Theme) -> None:
    held = _HELD.get(seat.role) if seat.role else None
    put(image, seat.figure(68 if seat.name or seat.side else 88), x + (-32 if held else -58), y - 4)
    if held:
        put(image, held(56), x - 87, y)
    x += 62 if held else 50
    if seat.place:
        put(image, marks.medal(seat.place, 68), x, y - 2)
    elif seat.role is Role.FOOL:
        put(image, marks.fools_cap(96), x, y)
    elif seat.done:
        put(image, marks.tick(64), x, y)
    elif seat.shown:
        put(image, cards.face(seat.shown, 56, rim=theme.highlight), x + 25, y + 2)
        put(image, cards.tag(seat.cards), x - 32, y + 20)
    else:
        put(image, cards.fan(theme, seat.cards), x, y - 6)
        put(image, cards.tag(seat.cards), x, y + 20 if seat.cards else y)


def _plate_width(seats: int) -> int:
    return 250 if seats > 4 else 330


def _name_room(seats: int, *, teams: bool) -> int:
    return _plate_width(seats) - 2 * _NAME_MARGIN - _SIGN_ROOM * teams


def _clockwise(seats: int) -> list[Point]:
    """Along the top from the left, then back along the bottom."""
    top = [(MIDDLE_X + x, _ROW_Y) for x in _ROW_XS[seats - seats // 2]]
    bottom = [(MIDDLE_X - x, HEIGHT - _ROW_Y) for x in _ROW_XS[seats // 2]]
    return [*top, *bottom]


@lru_cache(maxsize=96)
def _plate_on_felt(
    theme: Theme, width: int, rim: str | None, side: int | None, x: float, y: float
) -> tuple[Image.Image, tuple[int, int]]:
    """A patch and its corner. Copying it is much quicker than blending the plate each time."""
    left, top = round(x - width / 2), round(y - _PLATE_HEIGHT / 2)
    patch = felt(theme).crop((left, top, left + width, top + _PLATE_HEIGHT))
    put(patch, _plate(width, rim, side), width / 2, _PLATE_HEIGHT / 2)
    return patch, (left, top)


@cache
def _plate(width: int, rim: str | None, side: int | None) -> Sprite:
    pixel = 100 / width
    tall, edge = _PLATE_HEIGHT * pixel, 4 * pixel
    pen = Pen(width, tall)
    pen.slab((0, 0, 99.8, tall - 0.2), 22 * pixel, rim or "#00000058")
    if rim:
        pen.slab((edge, edge, 99.8 - edge, tall - 0.2 - edge), 18 * pixel, "#00000078")
    if side:
        top = tall - edge - _BAND_HEIGHT * pixel
        pen.slab((edge, top, 99.8 - edge, tall - 0.2 - edge), 18 * pixel, _BANDS[side][0])
    return pen.sprite()
