"""The picture of a table as a value: what it shows, and its bytes."""

from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from types import MappingProxyType

from PIL import Image

from bot.chat.picture import middle
from bot.chat.picture.felt import felt
from bot.chat.picture.middle import Laid
from bot.chat.picture.seats import Role, Seat, draw_seats, seats_of
from bot.chat.picture.themes import THEMES
from engine import Card, Suit, View
from engine.scoring.feats import pogony_cards

_MOST_BYTES = 60_000


@dataclass(frozen=True, slots=True, kw_only=True)
class TablePicture:
    """It holds only what is drawn, so an equal picture needs no new upload."""

    theme: str
    seats: tuple[Seat, ...]
    table: tuple[Laid, ...] = ()
    talon: int = 0
    trump: Card | Suit | None = None
    """The trump card while it lies under the talon, then only its suit. None after the game."""
    discarded: int = 0
    over: bool = False
    epaulettes: tuple[Card, ...] = ()

    @staticmethod
    def of(
        view: View, theme: str = "classic", names: Mapping[int, str] = MappingProxyType({})
    ) -> "TablePicture":
        """What a spectator sees. After pogony the fool wears those cards on the shoulders."""
        seats = seats_of(view, names)
        if view.result:
            # The last picture has no piles, since their counts could be mistaken for places.
            worn = tuple(pogony_cards(view))
            return TablePicture(theme=theme, seats=seats, over=True, epaulettes=worn)
        return TablePicture(
            theme=theme,
            seats=seats,
            table=tuple(Laid(pair.attack, pair.cover) for pair in view.table),
            talon=view.talon,
            trump=view.trump_card if view.talon else view.trumps,
            discarded=view.discarded,
        )

    @staticmethod
    def sample(theme: str) -> "TablePicture":
        """A game in full swing, to show off a theme."""
        card = Card.parse
        return TablePicture(
            theme=theme,
            seats=(Seat(1, 4, Role.ATTACKER), Seat(2, 5, Role.DEFENDER), Seat(3, 6), Seat(4, 7)),
            table=(Laid(card("QS"), card("AS")), Laid(card("QH"))),
            talon=5,
            trump=card("KD"),
            discarded=6,
        )

    def shows_name(self, seat: int) -> bool:
        """Whether the name is drawn. If not, a number is, and the caption must say whose."""
        return self.seats[seat - 1].name is not None

    def draw(self) -> bytes:
        """A JPEG of under 60 KB. Any thread may call this."""
        theme = THEMES[self.theme]
        image = felt(theme).copy()
        draw_seats(image, self.seats, theme)
        if self.trump:
            middle.draw_talon(image, self.talon, self.trump, theme)
            middle.draw_discard(image, self.discarded, theme)
        if fools := [seat for seat in self.seats if seat.role is Role.FOOL]:
            middle.draw_fools(image, fools, self.epaulettes)
        elif self.over:
            middle.draw_no_fool(image)
        else:
            middle.draw_bout(image, self.table, theme)
        # A crowded table starts at a lower quality, so that it rarely needs a second encoding.
        return _jpeg(image, quality=max(76 - 6 * len(self.seats) - 2 * len(self.table), 20))


def _jpeg(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    # No `optimize`: it doubles the time for which the encoder holds the GIL, to save a twelfth.
    image.save(file, "JPEG", quality=quality)
    return file.getvalue() if file.tell() < _MOST_BYTES else _jpeg(image, quality * 3 // 4)
