"""A championship's table, and one page of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.listing import Listing
from bot.core.people import PublicPlayer
from engine.scoring.championship import Championship, Entrant

ROWS = 10


class TablePage(NamedTuple):
    championship: Championship
    games: int
    champions: tuple[Entrant, ...]
    fool: Entrant | None
    entrants: Listing[Entrant]
    """With the viewer's own row, even if that belongs on another page."""
    own_id: int | None
    players: Mapping[int, PublicPlayer]


@dataclass(frozen=True, slots=True)
class ChampionshipTable:
    championship: Championship
    games: int
    entrants: tuple[Entrant, ...]
    players: Mapping[int, PublicPlayer]

    @property
    def champions(self) -> tuple[Entrant, ...]:
        return tuple(entrant for entrant in self.entrants if entrant.rank == 1)

    @property
    def fool(self) -> Entrant | None:
        """The ranked player, champions aside, who was the fool in the greatest share of games."""
        fools = [each for each in self.entrants if each.fools and each.rank not in (None, 1)]
        return max(fools, key=lambda e: (e.fools / e.games, e.fools, -e.skill), default=None)

    def page(self, number: int = 0, own_id: int | None = None) -> TablePage:
        last = max(0, len(self.entrants) - 1) // ROWS
        number = min(number, last)
        rows = tuple(
            entrant
            for position, entrant in enumerate(self.entrants)
            if position // ROWS == number or entrant.player_id == own_id
        )
        listed, titled = Listing(rows, number, number < last), (self.champions, self.fool)
        return TablePage(self.championship, self.games, *titled, listed, own_id, self.players)
