"""Every kind of picture, for those who only pass one on or draw it."""

from typing import TypeAlias

from bot.chat.picture.championship import ChampionshipPicture
from bot.chat.picture.puzzle import PuzzlePicture
from bot.chat.picture.table import TablePicture

Picture: TypeAlias = TablePicture | ChampionshipPicture | PuzzlePicture


def draw(picture: Picture) -> bytes:
    return picture.draw()
