"""Reads games that have ended. It never returns a running game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.snapshots import Snapshot, Snapshots
from engine.table import Table
from storage import games, profiles, results, tables
from storage.database import Database, Reader
from storage.results import Result

LISTED = 6


@dataclass(frozen=True, slots=True)
class Summary:
    """Everything that a game's result screen shows."""

    snapshot: Snapshot[Table]
    results: Mapping[int, Result]
    """By player. Those of a void game have no credits or points."""
    achievements: Mapping[int, list[str]]
    """The achievements that each player earned in this game."""
    series_losers: list[frozenset[int]]
    """Who lost each game of its series of rematches so far, void games left out."""
    rewarded: bool
    """Whether it is the lesson that paid its pupil."""

    @property
    def voided(self) -> bool:
        return any(result.voided for result in self.results.values())

    @property
    def team_score(self) -> tuple[int, int]:
        """How many games of the series each side has won against these very opponents."""
        player_ids = self.snapshot.table.player_ids
        odd, even = frozenset(player_ids[::2]), frozenset(player_ids[1::2])
        return self.series_losers.count(even), self.series_losers.count(odd)


class PastGame(NamedTuple):
    snapshot: Snapshot[Table]
    player_id: int
    """The account with which the person sat there."""
    result: Result | None
    """None if the game was stopped."""


@dataclass(frozen=True, slots=True)
class History:
    number: int
    games: list[PastGame]
    more: bool


@dataclass
class Archive:
    _db: Database
    _players: Players
    _snapshots: Snapshots

    async def summary(self, table_id: int) -> Summary:
        db, snapshot = self._db.quick_reader, await self._snapshots.ended(table_id)
        earned = {p: await profiles.achievements(db, p) for p in snapshot.table.people}
        return Summary(
            snapshot,
            await _results_of(db, table_id),
            {
                p: [name for name, at in all_.items() if at == table_id]
                for p, all_ in earned.items()
            },
            await games.series_losers(db, snapshot.table),
            await games.was_rewarded(db, table_id),
        )

    async def history(
        self, account_ids: Sequence[int], number: int, *, with_people: bool = False
    ) -> History:
        db, listed = self._db.reader, []
        found = await results.ended_games(
            db, account_ids, number * LISTED, LISTED + 1, with_people=with_people
        )
        for table_id, player_id in list(found.items())[:LISTED]:
            own = (await _results_of(db, table_id)).get(player_id)
            listed.append(PastGame(await self._snapshots.ended(table_id), player_id, own))
        return History(number, listed, more=len(found) > LISTED)

    async def with_token(self, token: str, reader: Player) -> Snapshot[Table]:
        """An ended game. A group's is open to all; others only to players and moderators."""
        if not (table_id := await tables.id_of(self._db.quick_reader, token)):
            raise Refused(Reason.STALE)
        snapshot = await self._snapshots.ended(table_id)
        if not (
            snapshot.table.group_id
            or snapshot.table.seat(reader.id)
            or self._players.is_moderator(reader)
        ):
            raise Refused(Reason.NOT_SEATED)
        return snapshot


async def _results_of(db: Reader, table_id: int) -> dict[int, Result]:
    """The results as they stand. A void game's rows keep the sums that were reversed."""
    return {
        result.player_id: result._replace(credits=0, points=0) if result.voided else result
        for result in await results.of_table(db, table_id)
    }
