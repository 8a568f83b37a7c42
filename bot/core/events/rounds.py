"""Deals the matches of running tournaments, and moves their winners on."""

from dataclasses import dataclass, replace
from functools import partial

from bot.core.clocks import Clocks
from bot.core.events import progress
from bot.core.events.notices import Forfeited, MatchWaits, OpponentBusy
from bot.core.events.prizes import Prizes
from bot.core.events.store import EventStore, isolated
from bot.core.load import SlowLane
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.tables.wiring import TableServices
from engine.scoring.bracket import Match, Verdict
from engine.table import Event, Kind, LobbySeat, Presence, Stage, Table
from storage import events
from storage.database import Database, Transaction

NO_SHOW_SECONDS = 5 * 60
# Time to read the last result before the next hand comes.
BREATHER_SECONDS = 5
# Each match sends two hands, so this keeps a big round within Telegram's 30 messages a second.
MATCHES_A_SWEEP = 10
PATIENCE_TURNS = 20


@dataclass
class Rounds:
    _db: Database
    _store: EventStore
    _prizes: Prizes
    _tables: TableServices
    _players: Players
    _outbox: Outbox
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._watermark = self._tables.watermark
        self._slow_lane = SlowLane(PATIENCE_TURNS)
        # Not stored: time in which the bot was down must not count against anyone.
        self._due_since: dict[tuple[int, int], float] = {}
        self._told_to_hurry: set[tuple[int, int]] = set()

    async def deal_due(self, running: list[Event]) -> None:
        waiting = {(t.id, m.number): (t, m) for t in running for m in _undealt(t)}
        self._due_since = {key: self._due_since.get(key, self._clocks.steady()) for key in waiting}
        self._told_to_hurry &= waiting.keys()
        dealt = 0
        for tournament, match in waiting.values():
            if dealt < MATCHES_A_SWEEP:
                with isolated(tournament):
                    dealt += await self._try_match(tournament, match)

    async def hear_result(self, tx: Transaction, table: Table) -> None:
        if table.kind is not Kind.MATCH or not (found := await events.match_at(tx, table.id)):
            return
        present = [seat.player_id for seat in table.seats if seat.presence is Presence.PRESENT]
        events.mark_played(tx, found[0], present)
        tournament, number = await self._store.to_change(tx, found[0]), found[1]
        if tournament.stage is not Stage.RUNNING:
            return
        outage = any(seat.presence is Presence.AWAY for seat in table.seats)
        if outage and not table.game.result:  # it drove them away, and must cost them nothing
            await self._prizes.call_off(tx, tournament)
            return
        if not table.loser_ids:  # a draw, or stopped for another reason: it is dealt again
            events.place_match(tx, tournament.id, number, None)
            return
        [loser_id] = table.loser_ids
        [winner_id] = set(table.player_ids) - {loser_id}
        verdict = Verdict(tournament.seed_of(winner_id), tournament.seed_of(loser_id))
        await self._decide(tx, tournament, number, verdict)

    async def _try_match(self, tournament: Event, match: Match) -> bool:
        """Deal a match, declare a forfeit, or wait. True if it was dealt."""
        key = tournament.id, match.number
        if self._clocks.steady() - self._due_since[key] < self._clocks.scaled(BREATHER_SECONDS):
            return False
        players = await self._players.many(map(tournament.player_at, match.sides))
        # A group's bar waits for the end, or an admin who plays could win by barring opponents.
        absent = [
            p.id
            for p in players
            if not self._players.can_reach(p) or p.banned_at(self._clocks.now())
        ]
        busy = [p.id for p in players if self._tables.store.is_playing(p.id)]
        waited = self._watermark.handled_until - max(
            self._due_since[key], self._watermark.unbroken_since
        )
        if absent or (busy and waited > NO_SHOW_SECONDS):
            await self._forfeit(tournament, match, absent or busy)
        elif not busy:
            await self._deal(tournament, match, players)
            return True
        elif key not in self._told_to_hurry:
            async with self._db.transaction() as tx:
                waiting = OpponentBusy(event_id=tournament.id, opponent_id=busy[0])
                for player in players:
                    notice = MatchWaits() if player.id in busy else waiting
                    await self._outbox.tell(tx, player.id, notice)
            self._told_to_hurry.add(key)
        return False

    def _presence(self, tournament: Event, player_id: int) -> Presence:
        away = (self._players.heard_at(player_id) or 0) < tournament.interrupted_at
        return Presence.AWAY if away else Presence.UNSEEN

    async def _deal(self, seen: Event, match: Match, players: list[Player]) -> None:
        await self._slow_lane.enter()
        for player in players:
            await self._tables.lobbies.turn_out(player.id)
            await self._tables.lobbies.set_aside(player.id)
        async with self._store.changing(seen) as (tx, tournament):
            if tournament.stage is Stage.RUNNING:
                lobby = replace(
                    self._tables.store.new_lobby(Kind.MATCH, tournament.setup, promised=True),
                    group_id=tournament.group_id,
                    seats=tuple(LobbySeat(player.id) for player in players),
                )
                presence = partial(self._presence, tournament)
                table = await self._tables.dealer.deal(tx, lobby, presence=presence)
                events.place_match(tx, tournament.id, match.number, table.id)

    async def _forfeit(self, seen: Event, match: Match, player_ids: list[int]) -> None:
        async with self._store.changing(seen) as (tx, tournament):
            if tournament.stage is Stage.RUNNING:
                for player_id in player_ids:
                    await self._outbox.tell(tx, player_id, Forfeited(event_id=seen.id))
                present = (
                    seed for seed in match.sides if tournament.player_at(seed) not in player_ids
                )
                await self._decide(tx, tournament, match.number, Verdict(next(present, None)))

    async def _decide(
        self, tx: Transaction, tournament: Event, number: int, verdict: Verdict
    ) -> None:
        events.decide(tx, tournament.id, number, verdict)
        after = replace(tournament, verdicts={**tournament.verdicts, number: verdict})
        if after.bracket.over:
            await self._prizes.award(tx, after)
            return
        for player_id, notice in progress.after_verdict(tournament, after):
            await self._outbox.tell(tx, player_id, notice)


def _undealt(tournament: Event) -> list[Match]:
    matches = tournament.bracket.matches.values()
    return [match for match in matches if match.ready and match.number not in tournament.tables]
