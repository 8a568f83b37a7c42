"""Enforces deadlines: warnings, timeouts, automatic moves, and the expiry of idle tables."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.core.load import staggered
from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.players import Players
from bot.core.refusals import Refused
from bot.core.tables.computers import Computers
from bot.core.tables.dealer import Dealer
from bot.core.tables.lobbies import QUICK_WAIT_SECONDS, Lobbies
from bot.core.tables.notices import Dismissal, TimeIsShort
from bot.core.tables.play import Play, Seen
from bot.core.tables.prompts import Prompts
from bot.core.tables.store import TableStore
from bot.core.tables.watermark import UpdateWatermark
from engine import Pass, Timeout
from engine.scoring.calendar import WEEK
from engine.table import AnyTable, Clock, Duty, Kind, Lobby, Seat, Table
from engine.table.timing import Clocks, return_deadline
from storage import meta
from storage.database import Database

LOBBY_SECONDS = 15 * 60
HEARTBEAT_SECONDS = 30

log = logging.getLogger(__name__)


class _Deadline(NamedTuple):
    at: float
    harmless: bool
    """Whether it penalises nobody, and so need not wait until earlier updates are handled."""
    act: Callable[[], Awaitable[object]]
    player_id: int = 0
    """Whose silence it punishes. If they are a viewer, their own connection proves that silence."""


@dataclass
class Deadlines:
    _db: Database
    _store: TableStore
    _lobbies: Lobbies
    _players: Players
    _clocks: Clocks
    _play: Play
    _dealer: Dealer
    _computers: Computers
    _prompts: Prompts
    _watermark: UpdateWatermark
    _outbox: Outbox
    _pace: Pace

    def __post_init__(self) -> None:
        self._next_checks: dict[int, float] = {}
        self._heartbeat_at = 0.0
        self._store.watchers.add(lambda _old, table, _by: self._plan(table))

    async def restart(self) -> None:
        """Give everyone a full turn. Runs before the first update is read."""
        now = self._pace.steady()
        async with self._db.transaction() as tx:
            # A date in the future means that the clock was wrong, and any time may have passed.
            downtime = abs(self._pace.now() - await meta.alive_at(tx))
            self._watermark.restarted(downtime)
            for lobby in self._store.lobbies:
                opened, touched = min(lobby.opened_at, now), min(lobby.touched_at, now)
                lobby = replace(lobby, opened_at=opened, touched_at=touched, editing=False)
                await self._store.save(tx, lobby)
            for table in self._store.games:
                table = replace(table, touched_at=min(table.touched_at, now))
                table = self._clocks.reset(table, await self._players.many(table.player_ids))
                await self._store.save(tx, self._clocks.after_gap(table, downtime))
        self._prompts.pages_failed(since=now)

    async def sweep(self) -> None:
        # Read before the flush, so that every outage up to then has paused its clocks.
        handled_until = self._watermark.handled_until
        viewers = self._players.viewers.handled_until()
        await self._prompts.flush()
        now = self._pace.steady()

        async def check(table_id: int) -> None:
            try:
                await self._check(await self._store.get(table_id), handled_until, viewers)
            except Exception as error:
                if not (isinstance(error, Refused) and error.is_outdated):
                    log.exception("table %d: a deadline could not be handled", table_id)

        due = [table_id for table_id, at in self._next_checks.items() if at <= now]
        await staggered(map(check, due))
        if handled_until - self._heartbeat_at >= HEARTBEAT_SECONDS:
            async with self._db.transaction() as tx:
                meta.set_alive_at(tx, self._pace.wall(handled_until))
            self._heartbeat_at = handled_until

    def _plan(self, table: AnyTable) -> None:
        self._next_checks.pop(table.id, None)
        if times := [deadline.at for deadline in self._of(table)]:
            self._next_checks[table.id] = min(times)

    async def _check(
        self, table: AnyTable, handled_until: float, viewers: dict[int, float]
    ) -> None:
        for at, harmless, act, player_id in self._of(table):
            silent_until = viewers.get(player_id) or handled_until
            if at <= (self._pace.steady() if harmless else silent_until):
                await act()
                return

    def _of(self, table: AnyTable) -> Iterable[_Deadline]:
        if not table.live:
            return ()
        return self._of_lobby(table) if isinstance(table, Lobby) else self._of_game(table)

    def _of_lobby(self, lobby: Lobby) -> Iterator[_Deadline]:
        held = partial(partial, self._unless_changed, lobby)
        expire = held(lambda: self._lobbies.store(lobby.closed(), why=Dismissal.IDLE))
        yield _Deadline(lobby.touched_at + LOBBY_SECONDS, False, expire)
        waited = lobby.touched_at + QUICK_WAIT_SECONDS
        if lobby.kind is Kind.QUICK and lobby.starting:
            yield _Deadline(waited, False, held(lambda: self._drop_the_unready(lobby)))
        elif lobby.kind is Kind.QUICK and not (lobby.long_wait or lobby.editing):
            offer = held(lambda: self._store.commit(replace(lobby, long_wait=True)))
            yield _Deadline(waited, True, offer)

    def _of_game(self, table: Table) -> Iterator[_Deadline]:
        held = partial(partial, self._unless_changed, table)
        if table.solo:
            drop = held(lambda: self._store.commit(table.closed()))
            yield _Deadline(table.touched_at + WEEK, False, drop)
        if table.away:
            at = return_deadline(table, self._clocks.turn_seconds)
            yield _Deadline(at, False, held(lambda: self._dealer.stop(table)))
        for seat in table.seats:
            if (clock := seat.clock) and (due := self._clocks.due(table, clock)):
                act = partial(self._clock_due, table, seat, clock)
                yield _Deadline(due, clock.duty.is_pause, act, seat.player_id)

    async def _unless_changed(self, seen: AnyTable, act: Callable[[], Awaitable[object]]) -> None:
        """Run `act` unless the table has changed, in which case the next sweep checks again."""
        async with self._store.hold(seen.id) as table:
            if table is seen:
                await act()

    async def _drop_the_unready(self, lobby: Lobby) -> None:
        """A quick game has no host to do it."""
        lobby = replace(lobby.without_the_unready(), starting=False)
        await self._lobbies.store(lobby, why=Dismissal.NOT_READY)

    async def _clock_due(self, table: Table, seat: Seat, clock: Clock) -> None:
        number = table.number_of(seat.player_id)
        if seat.computer and clock.duty is Duty.THINK:
            self._computers.prompt(table, number, seat.computer)
        elif clock.duty.is_turn and not clock.warned:
            await self._unless_changed(table, partial(self._warn, table, seat, clock))
        else:
            move = Timeout(number) if clock.duty.is_turn else Pass(number)
            await self._play.move(None, table.id, move, Seen(moves=len(table.game.moves)))

    async def _warn(self, table: Table, seat: Seat, clock: Clock) -> None:
        warned = replace(seat, clock=self._clocks.warned(table, clock), hurried=True)
        # A warning on a page that nobody has touched for a while must ring in the chat instead.
        lately = max(clock.since or 0, self._pace.steady() - self._clocks.turn(table) / 2)
        async with self._db.transaction() as tx:
            await self._store.save(tx, table.with_seat(warned))
            tx.after_commit(lambda: self._players.viewers.require_touch(seat.player_id, lately))
            if table.group_chat and not (seat.hurried or seat.mentioned):
                notice = TimeIsShort(player_id=seat.player_id)
                await self._outbox.post(tx, table.group_chat, notice, table.topic)
