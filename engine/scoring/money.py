"""An amount of the game's two currencies."""

from typing import NamedTuple


class Money(NamedTuple):
    credits: int = 0
    coins: int = 0
