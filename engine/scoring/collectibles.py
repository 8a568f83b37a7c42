"""What the shop sells, and what seasons, tournaments and the ladder award. The names are stored."""

from enum import StrEnum
from typing import NamedTuple

from engine.scoring.boards import Contest


class Shelf(StrEnum):
    """A kind of collectible. Its value names the preference that holds the equipped one."""

    THEMES = "theme"
    FRAMES = "frame"
    REACTIONS = "reactions"


class Collectible(NamedTuple):
    shelf: Shelf
    price: int | Contest
    """A price in coins, or the contest that awards it. Everybody owns the free ones."""
    signs: tuple[str, ...]
    """A theme's card back, the two sides of a frame, or a pack's emoji."""


COLLECTIBLES = {
    "classic": Collectible(Shelf.THEMES, 0, ("",)),
    "midnight": Collectible(Shelf.THEMES, 40, ("🌙",)),
    "cherry": Collectible(Shelf.THEMES, 40, ("🌸",)),
    "birch": Collectible(Shelf.THEMES, 60, ("🍃",)),
    "ocean": Collectible(Shelf.THEMES, 60, ("🌊",)),
    "laurel": Collectible(Shelf.THEMES, Contest.SEASON, ("🌿",)),
    "champion": Collectible(Shelf.THEMES, Contest.TOURNAMENT, ("⚜️",)),
    "plain": Collectible(Shelf.FRAMES, 0, ("", "")),
    "corners": Collectible(Shelf.FRAMES, 20, ("「", "」")),
    "sparkles": Collectible(Shelf.FRAMES, 30, ("✨", "✨")),
    "roses": Collectible(Shelf.FRAMES, 40, ("🌹", "🌹")),
    "flames": Collectible(Shelf.FRAMES, 50, ("🔥", "🔥")),
    "ribbons": Collectible(Shelf.FRAMES, Contest.SEASON, ("🎗", "🎗")),
    "dragons": Collectible(Shelf.FRAMES, Contest.LADDER, ("🐉", "🐉")),
    "everyday": Collectible(Shelf.REACTIONS, 0, ("👍", "😂", "😮", "😢", "🤔", "👏")),
    "sly": Collectible(Shelf.REACTIONS, 25, ("😏", "😈", "🥱", "🤭", "🧐", "😎")),
    "cats": Collectible(Shelf.REACTIONS, 25, ("😺", "😹", "🙀", "😿", "😼", "😻")),
    "dacha": Collectible(Shelf.REACTIONS, 35, ("🐻", "🪆", "🪗", "🥒", "🥟", "☕")),
}


def won_in(contest: Contest) -> list[str]:
    return [name for name, collectible in COLLECTIBLES.items() if collectible.price is contest]
