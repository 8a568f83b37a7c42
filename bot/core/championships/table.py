"""A championship's table, and one page of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.listing import Listing, page_of
from bot.core.people import PublicPlayer
from engine.scoring.championship import Championship, Entrant, games_to_rank

ROWS = 10


class TablePage(NamedTuple):
    championship: Championship
    games: int
    games_to_rank: int
    champions: tuple[Entrant, ...]
    fool: Entrant | None
    entrants: Listing[Entrant]
    own: Entrant | None
    """The viewer's row, on whichever page that is."""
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

    @property
    def games_to_rank(self) -> int:
        """A final table keeps the ranks that it closed with, whatever the rule is now."""
        unranked = [entrant.games + 1 for entrant in self.entrants if not entrant.rank]
        return max([games_to_rank(self.entrants), *unranked])

    def page(self, number: int = 0, own_id: int | None = None, size: int = ROWS) -> TablePage:
        last = max(0, len(self.entrants) - 1) // size
        number = min(number, last)
        listed, titled = page_of(self.entrants, number, size), (self.champions, self.fool)
        own = next((entrant for entrant in self.entrants if entrant.player_id == own_id), None)
        counts = self.games, self.games_to_rank
        return TablePage(self.championship, *counts, *titled, listed, own, self.players)
