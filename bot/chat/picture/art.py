"""The Mini App's card art, cut from the sheet that scripts/render_card_art.py makes of it."""

from functools import cache
from importlib.resources import files

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

from bot.chat.picture.pen import Sprite
from bot.chat.picture.themes import THEMES
from engine import Card
from engine.cards import full_deck

CELL = 150, 210
COLUMNS = 13


def rank_of(card: Card) -> str:
    return str(card)[:-1]


def is_court(card: Card) -> bool:
    return rank_of(card) in ("J", "Q", "K")


_DECK = full_deck(52)
# The kind and name of each sprite, in the sheet's order.
CELLS = (
    *(("face", str(card)) for card in _DECK),
    *(("bust", str(card)) for card in _DECK if is_court(card)),
    *(("rank", rank) for rank in sorted(set(map(rank_of, _DECK)))),
    *(("suit", suit) for suit in "SHDC"),
    *(("back", theme) for theme in THEMES),
    ("cap", ""),
)


@cache
def sprite(kind: str, name: str, width: int) -> Sprite:
    """A cell of the sheet. All have a card's proportions, even those of a sign or the cap."""
    row, column = divmod(CELLS.index((kind, name)), COLUMNS)
    wide, tall = CELL
    cell = sheet().crop((column * wide, row * tall, (column + 1) * wide, (row + 1) * tall))
    return cell.resize((width, round(width * tall / wide)), Image.Resampling.HAMMING)


@cache
def sign(kind: str, name: str, width: int, colour: str) -> Sprite:
    """A rank or a suit."""
    shape = sprite(kind, name, width)
    coloured = Image.new("RGBA", shape.size, colour)
    coloured.putalpha(shape.getchannel("A"))
    return coloured


@cache
def sheet() -> Sprite:
    with (files(__package__) / "assets/cards.webp").open("rb") as file:
        return WebPImageFile(file).convert("RGBA")  # Image.open would first load every format
