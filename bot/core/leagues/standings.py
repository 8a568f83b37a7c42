"""A league's table. Until the close it is derived from the games, so a void corrects it."""

import asyncio
import math
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.core.clocks import Clocks
from bot.core.leagues import skill
from bot.core.leagues.table import LeagueTable
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from engine.scoring.group_league import GroupLeague, ranked
from storage import leagues, places
from storage.database import Database

CACHED = 500


@dataclass
class _Tally:
    table_ids: list[int] = field(default_factory=list)
    forms: dict[int, skill.Form] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass
class LeagueStandings:
    _db: Database
    _players: Players
    _groups: Groups
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._tallies: LRUCache[int, _Tally] = LRUCache(CACHED)
        self._cold: list[GroupLeague] | None = None

    async def of(self, league: GroupLeague) -> LeagueTable:
        if league.games is not None:
            entrants = await leagues.entrants(self._db.reader, league.id)
            players = await self._players.by_id(entrant.player_id for entrant in entrants)
            return LeagueTable(league, league.games, entrants, players)
        games, forms = await self._add_up(league)
        group, now = await self._groups.get(league.group_id), self._clocks.now()
        # Those who are left out still count as the opponents that they were.
        players = {
            p.id: p
            for p in await self._players.many(forms)
            if not (p.deleted or p.banned_at(now) or group.shuts_out(p))
        }
        return LeagueTable(league, games, ranked(forms[p].entrant(p) for p in players), players)

    async def final(self, group_id: int, league_id: int) -> LeagueTable:
        """A closed league, which only its own group may read."""
        league = await leagues.get(self._db.reader, league_id)
        if not league or league.group_id != group_id or league.games is None:
            raise Refused(Reason.STALE)
        return await self.of(league)

    async def warm_up(self) -> None:
        """Add up one of the leagues that were open at the start, before anybody waits for it."""
        if self._cold is None:
            self._cold = await leagues.open_until(self._db.reader, math.inf, CACHED)
        if self._cold:
            await self._add_up(self._cold.pop())

    async def _add_up(self, league: GroupLeague) -> tuple[int, dict[int, skill.Form]]:
        """Only new games are rated, unless a void or new dates have changed the earlier ones."""
        tally = self._tallies.setdefault(league.group_id, _Tally())
        async with tally.lock:
            table_ids = await leagues.counted_games(self._db.reader, league)
            if table_ids[: len(tally.table_ids)] != tally.table_ids:
                tally.table_ids, tally.forms = [], {}
            for game in await places.finishes(self._db, table_ids[len(tally.table_ids) :]):
                tally.forms = skill.after(tally.forms, [game])
                tally.table_ids.append(table_ids[len(tally.table_ids)])
                await asyncio.sleep(0)  # thousands of games in one go would hold up moves
            return len(table_ids), tally.forms
