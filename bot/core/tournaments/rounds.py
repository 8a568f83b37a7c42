"""Drives tournaments from their stored rows: reminders, the start, and each match."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.core.clocks import Clocks
from bot.core.load import SlowLane
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Refused
from bot.core.shut_outs import ShutOuts
from bot.core.starts import LATEST_SECONDS
from bot.core.tables.wiring import TableServices
from bot.core.tournaments import progress
from bot.core.tournaments.notices import (
    Forfeited,
    MatchWaits,
    OpponentBusy,
    ShutOut,
    TournamentSoon,
)
from bot.core.tournaments.prizes import Prizes
from bot.core.tournaments.tournaments import Tournaments
from engine.rules import MIN_PLAYERS
from engine.scoring.bracket import Match, Verdict
from engine.scoring.calendar import DAY
from engine.table import Kind, LobbySeat, Presence, Stage, Table, Tournament
from storage import tournaments
from storage.database import Database, Transaction

REMINDER_SECONDS = 10 * 60
NO_SHOW_SECONDS = 5 * 60
# Time to read the last result before the next hand comes.
BREATHER_SECONDS = 5
# Each match sends two hands, so this keeps a big round within Telegram's 30 messages a second.
MATCHES_A_SWEEP = 10
PATIENCE_TURNS = 20

log = logging.getLogger(__name__)


@dataclass
class Rounds:
    _db: Database
    _tournaments: Tournaments
    _prizes: Prizes
    _tables: TableServices
    _people: PeopleServices
    _shut_outs: ShutOuts[Tournament]
    _outbox: Outbox
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._watermark = self._tables.watermark
        self._slow_lane = SlowLane(PATIENCE_TURNS)
        self._noted_gap = 0.0
        # Not stored: time in which the bot was down must not count against anyone.
        self._due_since: dict[tuple[int, int], float] = {}
        self._told_to_hurry: set[tuple[int, int]] = set()

    async def sweep(self) -> None:
        """Do what is due. Nothing starts during an outage, since nobody could play."""
        await self._shut_outs.sweep(self._strike_off)
        handled_until = self._clocks.wall(self._watermark.handled_until)
        if (gap_ended := self._watermark.long_gap_ended) > self._noted_gap:
            async with self._db.transaction() as tx:
                tournaments.interrupt(tx, self._clocks.wall(gap_ended), gap_ended)
            self._noted_gap = gap_ended
        due = await tournaments.due(self._db.reader, handled_until + REMINDER_SECONDS)
        waiting = {(t.id, m.number): (t, m) for t in due for m in _undealt(t)}
        self._due_since = {key: self._due_since.get(key, self._clocks.steady()) for key in waiting}
        self._told_to_hurry &= waiting.keys()
        for tournament in due:
            if tournament.stage is Stage.OPEN:
                with _isolated(tournament):
                    await self._prepare(tournament)
        dealt = 0
        for tournament, match in waiting.values():
            if dealt < MATCHES_A_SWEEP:
                with _isolated(tournament):
                    dealt += await self._try_match(tournament, match)

    async def call_off_misdated(self) -> None:
        """Cancel tournaments that a wrong system clock dated far ahead, to release their fees."""
        latest = self._clocks.now() + LATEST_SECONDS + DAY
        for seen in await tournaments.starting_after(self._db.reader, latest):
            async with self._tournaments.changing(seen.id) as (tx, tournament):
                if tournament.stage is Stage.OPEN:
                    await self._prizes.call_off(tx, tournament)

    async def hear_result(self, tx: Transaction, table: Table) -> None:
        if table.kind is not Kind.MATCH or not (found := await tournaments.match_at(tx, table.id)):
            return
        present = [seat.player_id for seat in table.seats if seat.presence is Presence.PRESENT]
        tournaments.mark_played(tx, found[0], present)
        tournament, number = await self._tournaments.to_change(tx, found[0]), found[1]
        if tournament.stage is not Stage.RUNNING:
            return
        abandoned = any(seat.is_away for seat in table.seats)
        if abandoned and not table.game.result:  # our outage must cost them nothing
            await self._prizes.call_off(tx, tournament)
            return
        if not table.loser_ids:  # a draw, or stopped by a restore: it is dealt again
            tournaments.place_match(tx, tournament.id, number, None)
            return
        [loser_id] = table.loser_ids
        [winner_id] = set(table.player_ids) - {loser_id}
        verdict = Verdict(tournament.seed_of(winner_id), tournament.seed_of(loser_id))
        await self._decide(tx, tournament, number, verdict)

    async def _prepare(self, seen: Tournament) -> None:
        late = self._clocks.wall(self._watermark.handled_until) - seen.starts_at
        if late < 0 and all(entry.reminded for entry in seen.entries):
            return
        async with self._tournaments.changing(seen.id) as (tx, tournament):
            if tournament.stage is not Stage.OPEN:
                return
            back_at = self._clocks.wall(self._watermark.unbroken_since)
            if back_at - tournament.starts_at > NO_SHOW_SECONDS:
                await self._postpone(tx, tournament)
            elif late >= 0:
                await self._start(tx, tournament)
            else:
                await self._remind(tx, tournament)

    async def _remind(self, tx: Transaction, tournament: Tournament) -> None:
        for entry in tournament.entries:
            if not entry.reminded:
                await self._outbox.tell(
                    tx, entry.player_id, TournamentSoon(tournament_id=tournament.id)
                )
        tournaments.mark_reminded(tx, tournament.id, reminded=True)

    async def _postpone(self, tx: Transaction, tournament: Tournament) -> None:
        """Start later: an outage delayed the start so long that the entrants will have left."""
        starts_at = int(self._clocks.now()) + REMINDER_SECONDS
        tournaments.save(tx, replace(tournament, starts_at=starts_at))
        tournaments.mark_reminded(tx, tournament.id, reminded=False)

    async def _start(self, tx: Transaction, tournament: Tournament) -> None:
        await self._withdraw_shut_out(tx, tournament)
        tournament = await self._tournaments.to_change(tx, tournament.id)
        if len(tournament.entries) < MIN_PLAYERS:
            await self._prizes.call_off(tx, tournament)
            return
        players = await self._people.players.by_id(tournament.player_ids)
        tournaments.seed(tx, sorted(tournament.entries, key=lambda e: -players[e.player_id].rating))
        tournaments.save(tx, replace(tournament, stage=Stage.RUNNING))
        for player_id, bye in progress.byes(await self._tournaments.to_change(tx, tournament.id)):
            await self._outbox.tell(tx, player_id, bye)
        tx.after_commit(lambda: log.info("tournament %d: %d entrants", tournament.id, len(players)))

    async def _try_match(self, tournament: Tournament, match: Match) -> bool:
        """Deal a match, declare a forfeit, or wait. True if it was dealt."""
        key = tournament.id, match.number
        if self._clocks.steady() - self._due_since[key] < self._clocks.scaled(BREATHER_SECONDS):
            return False
        players = await self._people.players.many(map(tournament.player_at, match.sides))
        # A group's bar waits for the end, or an admin who plays could win by barring opponents.
        absent = [
            p.id
            for p in players
            if not self._people.players.can_reach(p) or p.banned_at(self._clocks.now())
        ]
        busy = [p.id for p in players if self._is_busy(p)]
        waited = self._watermark.handled_until - max(
            self._due_since[key], self._watermark.unbroken_since
        )
        if absent or (busy and waited > NO_SHOW_SECONDS):
            await self._forfeit(tournament.id, match, absent or busy)
        elif not busy:
            # Somebody may sit down elsewhere at the last moment; the next sweep looks again.
            with suppress(Refused):
                await self._deal(tournament.id, match, players)
                return True
        elif key not in self._told_to_hurry:
            async with self._db.transaction() as tx:
                waiting = OpponentBusy(tournament_id=tournament.id, opponent_id=busy[0])
                for player in players:
                    notice = MatchWaits() if player.id in busy else waiting
                    await self._outbox.tell(tx, player.id, notice)
            self._told_to_hurry.add(key)
        return False

    async def _strike_off(self, seen: Tournament) -> None:
        if seen.stage is Stage.OPEN:
            async with self._tournaments.changing(seen.id) as (tx, tournament):
                if tournament.stage is Stage.OPEN:
                    await self._withdraw_shut_out(tx, tournament)

    async def _withdraw_shut_out(self, tx: Transaction, tournament: Tournament) -> None:
        for entry in tournament.entries:
            if await self._shut_outs.applies_to(entry.player_id, tournament.group_id):
                tournaments.withdraw(tx, entry)
                await self._prizes.pay(tx, tournament, entry, tournament.fee)
                notice = ShutOut(tournament_id=tournament.id, credits=tournament.fee)
                await self._outbox.tell(tx, entry.player_id, notice)

    def _presence(self, tournament: Tournament, player_id: int) -> Presence:
        away = (self._people.players.heard_at(player_id) or 0) < tournament.interrupted_at
        return Presence.AWAY if away else Presence.UNSEEN

    def _is_busy(self, player: Player) -> bool:
        table = self._tables.store.game_of(player.id)
        return bool(table and not table.solo)

    async def _deal(self, tournament_id: int, match: Match, players: list[Player]) -> None:
        await self._slow_lane.enter()
        for player in players:
            await self._tables.lobbies.turn_out(player.id)
            await self._tables.lobbies.set_aside(player.id)
        async with self._tournaments.changing(tournament_id) as (tx, tournament):
            if tournament.stage is Stage.RUNNING:
                lobby = replace(
                    self._tables.store.new_lobby(Kind.MATCH, tournament.setup, promised=True),
                    group_id=tournament.group_id,
                    seats=tuple(LobbySeat(player.id) for player in players),
                )
                presence = partial(self._presence, tournament)
                table = await self._tables.dealer.deal(tx, lobby, presence=presence)
                tournaments.place_match(tx, tournament.id, match.number, table.id)

    async def _forfeit(self, tournament_id: int, match: Match, player_ids: list[int]) -> None:
        async with self._tournaments.changing(tournament_id) as (tx, tournament):
            if tournament.stage is Stage.RUNNING:
                for player_id in player_ids:
                    await self._outbox.tell(tx, player_id, Forfeited(tournament_id=tournament_id))
                present = (
                    seed for seed in match.sides if tournament.player_at(seed) not in player_ids
                )
                await self._decide(tx, tournament, match.number, Verdict(next(present, None)))

    async def _decide(
        self, tx: Transaction, tournament: Tournament, number: int, verdict: Verdict
    ) -> None:
        tournaments.decide(tx, tournament.id, number, verdict)
        after = replace(tournament, verdicts={**tournament.verdicts, number: verdict})
        if after.bracket.over:
            await self._prizes.award(tx, after)
            return
        for player_id, notice in progress.after_verdict(tournament, after):
            await self._outbox.tell(tx, player_id, notice)


@contextmanager
def _isolated(tournament: Tournament) -> Iterator[None]:
    """Log an error, so that one tournament cannot hold up the others."""
    try:
        yield
    except Exception:
        log.exception("tournament %d could not go on", tournament.id)


def _undealt(tournament: Tournament) -> list[Match]:
    matches = tournament.bracket.matches.values() if tournament.stage is Stage.RUNNING else ()
    return [match for match in matches if match.ready and match.number not in tournament.tables]
