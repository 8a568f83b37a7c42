"""A championship's table. Until the close it is derived from the games, so a void corrects it."""

import asyncio
import math
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.core.championships import skill
from bot.core.championships.table import ChampionshipTable
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from engine.scoring.championship import Championship, ranked
from storage import championships, places
from storage.database import Database

CACHED = 500


@dataclass
class _Tally:
    table_ids: list[int] = field(default_factory=list)
    forms: dict[int, skill.Form] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass
class ChampionshipStandings:
    _db: Database
    _players: Players
    _groups: Groups

    def __post_init__(self) -> None:
        self._tallies: LRUCache[int, _Tally] = LRUCache(CACHED)
        self._cold: list[Championship] | None = None

    async def of(self, championship: Championship) -> ChampionshipTable:
        if championship.games is not None:
            entrants = await championships.entrants(self._db.reader, championship.id)
            players = await self._players.public(entrant.player_id for entrant in entrants)
            return ChampionshipTable(championship, championship.games, entrants, players)
        games, forms = await self._add_up(championship)
        group = await self._groups.get(championship.group_id)
        # Those who are left out of the table still count in their opponents' skill.
        players = {
            p.id: p.public
            for p in await self._players.many(forms)
            if not (p.deleted or self._players.is_shut_out(p, group))
        }
        entrants = ranked([forms[p].entrant(p) for p in players])
        return ChampionshipTable(championship, games, entrants, players)

    async def final(self, group_id: int, championship_id: int) -> ChampionshipTable:
        """A closed championship, which only its own group may read."""
        championship = await championships.get(self._db.reader, championship_id)
        if not championship or championship.group_id != group_id or championship.games is None:
            raise Refused(Reason.STALE)
        return await self.of(championship)

    async def warm_up(self) -> None:
        """Add up one championship that was open at the start, before anybody waits for it."""
        if self._cold is None:
            self._cold = await championships.open_until(self._db.reader, math.inf, CACHED)
        if self._cold:
            await self._add_up(self._cold.pop())

    async def _add_up(self, championship: Championship) -> tuple[int, dict[int, skill.Form]]:
        """Only new games are rated, unless a void or new dates have changed the earlier ones."""
        tally = self._tallies.setdefault(championship.group_id, _Tally())
        async with tally.lock:
            table_ids = await championships.counted_games(self._db.reader, championship)
            if table_ids[: len(tally.table_ids)] != tally.table_ids:
                tally.table_ids, tally.forms = [], {}
            for game in await places.finishes(self._db, table_ids[len(tally.table_ids) :]):
                tally.forms = skill.after(tally.forms, [game])
                tally.table_ids.append(table_ids[len(tally.table_ids)])
                await asyncio.sleep(0)  # thousands of games in one go would hold up moves
            return len(table_ids), tally.forms
