"""A championship's table, as it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.people import Player
from engine.scoring.championship import Championship, Entrant


@dataclass(frozen=True, slots=True)
class ChampionshipTable:
    championship: Championship
    games: int
    entrants: tuple[Entrant, ...]
    players: Mapping[int, Player]

    @property
    def qualified(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.rank]

    @property
    def champions(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.rank == 1]

    @property
    def fool(self) -> Entrant | None:
        """Who was the fool in the greatest share of their games. A champion is spared."""
        fools = [entrant for entrant in self.qualified if entrant.fools and entrant.rank != 1]
        return max(fools, key=lambda e: (e.fools / e.games, e.fools, -e.skill), default=None)
