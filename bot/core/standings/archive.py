"""Reads games that have ended. It never returns a running game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.listing import Listing
from bot.core.people import Player, PublicPlayer
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, existing
from bot.core.tables.snapshots import Snapshot, Snapshots
from engine import Rules
from engine.scoring.achievements import Outcome
from engine.table import Table
from storage import games, profiles, results, tables
from storage.database import Database, Reader

LISTED = 6


class Score(NamedTuple):
    """What a game brought one player. A void game brings no credits or points."""

    outcome: Outcome
    given_up: bool
    early: bool
    credits: int
    points: int
    voided: bool


@dataclass(frozen=True, slots=True)
class Summary:
    """Everything that a game's result screen shows."""

    snapshot: Snapshot[Table]
    results: Mapping[int, Score]
    """By player."""
    achievements: Mapping[int, list[str]]
    """The achievements that each player earned in this game."""
    series_losers: list[frozenset[int]]
    """Who lost each game of its series of rematches so far, void games left out."""
    rewarded: bool
    """Whether it is a lesson or a rung that paid its player."""

    @property
    def voided(self) -> bool:
        return any(result.voided for result in self.results.values())

    @property
    def times_the_fool(self) -> tuple[int, dict[int, int]]:
        """The series' games without teams, and by seat how many of them each has lost."""
        games = [losers for losers in self.series_losers if len(losers) < 2]
        seats = enumerate(self.snapshot.table.player_ids, 1)
        return len(games), {seat: games.count(frozenset({p})) for seat, p in seats}

    @property
    def team_score(self) -> tuple[int, int]:
        """How many games of the series each side has won against these very opponents."""
        player_ids = self.snapshot.table.player_ids
        odd, even = frozenset(player_ids[::2]), frozenset(player_ids[1::2])
        return self.series_losers.count(even), self.series_losers.count(odd)


class PastGame(NamedTuple):
    id: int
    token: str
    at: float
    rules: Rules
    players: tuple[PublicPlayer, ...]
    """In the order of their seats."""
    seat: int
    """Where the person whose history it is sat."""
    result: Score | None
    """None if the game was stopped."""


History = Listing[PastGame]


@dataclass
class Archive:
    _db: Database
    _players: Players
    _snapshots: Snapshots

    async def summary(self, table_id: int) -> Summary:
        db, snapshot = self._db.quick_reader, await self._snapshots.ended(table_id)
        return Summary(
            snapshot,
            await _scores_of(db, table_id),
            await profiles.earned_at(db, table_id),
            await games.series_losers(db, snapshot.table),
            await games.was_rewarded(db, table_id),
        )

    async def history(
        self, viewer: Player, number: int, size: int = LISTED, *, with_people: bool = False
    ) -> History:
        return await self.games_of([viewer.id], number, size, with_people=with_people)

    async def games_of(
        self,
        account_ids: Sequence[int],
        number: int,
        size: int = LISTED,
        *,
        with_people: bool = False,
    ) -> History:
        found = await results.ended_games(
            self._db.reader, account_ids, number * size, size + 1, with_people=with_people
        )
        listed = [await self._past_game(*each) for each in list(found.items())[:size]]
        return Listing(tuple(listed), number, more=len(found) > size)

    async def with_token(self, viewer: Player, token: str) -> Snapshot[Table]:
        """An ended game. One that could not be watched is only for its players and moderators."""
        table_id = existing(await tables.id_of(self._db.quick_reader, token))
        snapshot = await self._snapshots.ended(table_id)
        table = snapshot.table
        is_open = table.group_id or table.has_spectators
        if not (is_open or table.seat(viewer.id) or self._players.is_moderator(viewer)):
            raise Refused(Reason.NOT_SEATED)
        return snapshot

    async def _past_game(self, table_id: int, player_id: int) -> PastGame:
        table = (await self._snapshots.ended(table_id)).table
        return PastGame(
            table.id,
            table.token,
            table.touched_at,
            table.setup.rules,
            tuple(player.public for player in await self._players.many(table.player_ids)),
            table.number_of(player_id),
            (await _scores_of(self._db.reader, table_id)).get(player_id),
        )


async def _scores_of(db: Reader, table_id: int) -> dict[int, Score]:
    scores = {}
    for row in await results.of_table(db, table_id):
        gains = (0, 0) if row.voided else (row.credits, row.points)  # the row keeps the old sums
        scores[row.player_id] = Score(row.outcome, row.given_up, row.early, *gains, row.voided)
    return scores
