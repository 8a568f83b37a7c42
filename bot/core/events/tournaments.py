"""A tournament: a fee to enter, and a knock-out bracket seeded by rating."""

import logging
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.core.clocks import Clocks
from bot.core.events import progress
from bot.core.events.formats import Refusals
from bot.core.events.prizes import Prizes
from bot.core.events.rounds import NO_SHOW_SECONDS, Rounds
from bot.core.events.starts import LATEST_SECONDS, is_misdated
from bot.core.events.store import EventStore
from bot.core.notices import Outbox
from bot.core.people import Group, Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.tables.choices import for_an_event
from bot.core.tables.watermark import UpdateWatermark
from engine import Rules
from engine.rules import MIN_PLAYERS
from engine.scoring.calendar import DAY
from engine.scoring.pot import STAKES, USUAL_STAKE
from engine.table import Event, EventKind, Setup, Signup, Stage
from storage import events
from storage.database import Database, Transaction

SIZES = (4, 8, 16, 32, 64, 128, 256)
USUAL_SIZE = 16
TOURNAMENT_OPTIONS = ("deck", "transfer", "show", "limit", "first-five", "cheating", "speed")

log = logging.getLogger(__name__)


@dataclass
class Tournaments:
    reminder_seconds: ClassVar[int] = 10 * 60
    refusals: ClassVar[Refusals] = Refusals(
        Reason.TOO_MANY_TOURNAMENTS,
        Reason.REGISTRATION_CLOSED,
        Reason.TOURNAMENT_FULL,
        Reason.NOT_REGISTERED,
    )

    _db: Database
    _store: EventStore
    _rounds: Rounds
    _prizes: Prizes
    _players: Players
    _watermark: UpdateWatermark
    _outbox: Outbox
    _clocks: Clocks

    def draft(self, blank: Event, group: Group | None) -> Event:
        setup = Setup(Rules(draw=False), seats=MIN_PLAYERS, stake=0)
        return replace(blank, setup=setup, fee=USUAL_STAKE, most=USUAL_SIZE)

    def choose(self, draft: Event, option: str, value: str) -> Event:
        if option in TOURNAMENT_OPTIONS:
            return replace(draft, setup=for_an_event(draft.setup, f"{option}={value}"))
        if option == "fee" and value in map(str, STAKES):
            return replace(draft, fee=int(value))
        if option == "most" and value in map(str, SIZES):
            return replace(draft, most=int(value))
        raise Refused(Reason.ONE_AGAINST_ONE if option == "teams" else Reason.STALE)

    async def check_signup(self, event: Event, player: Player, *, here: bool) -> None:
        """Take no fee from one who would forfeit because their cards cannot be sent."""
        if not player.reachable:
            raise Unreachable(event.token)

    async def admit(self, tx: Transaction, event: Event, player: Player) -> None:
        await self._prizes.charge(tx, event, await events.enter(tx, event.id, player.id), player)

    async def release(self, tx: Transaction, event: Event, signup: Signup) -> None:
        events.withdraw(tx, signup)
        await self._prizes.pay(tx, event, signup, event.fee)

    async def cancel(self, tx: Transaction, event: Event, organiser: Player) -> None:
        if not event.live:
            raise Refused(Reason.STALE)
        # Otherwise an organiser could rescue their own fee, or cancel a prize already won.
        if event.stage is Stage.RUNNING and (event.signup_of(organiser.id) or event.bracket.podium):
            raise Refused(Reason.TOO_LATE_TO_CALL_OFF)
        await self._prizes.call_off(tx, event)

    async def prepare(self, event: Event, now: float) -> None:
        if now < event.starts_at:
            return
        async with self._store.changing(event) as (tx, tournament):
            if tournament.stage is not Stage.OPEN:
                return
            back_at = self._clocks.wall(self._watermark.unbroken_since)
            if back_at - tournament.starts_at > NO_SHOW_SECONDS:
                self._postpone(tx, tournament)
            elif len(tournament.signups) < MIN_PLAYERS:
                await self._prizes.call_off(tx, tournament)
            else:
                await self._start(tx, tournament)

    async def deal(self, running: list[Event], now: float) -> None:
        await self._rounds.deal_due(running)

    async def call_off_misdated(self) -> None:
        """Cancel tournaments that a wrong system clock dated far ahead, to release their fees."""
        latest = self._clocks.now() + LATEST_SECONDS + DAY
        for seen in await events.starting_after(self._db.reader, EventKind.TOURNAMENT, latest):
            if not is_misdated(seen, self._clocks.now()):
                continue
            async with self._store.changing(seen) as (tx, tournament):
                if tournament.stage is Stage.OPEN:
                    await self._prizes.call_off(tx, tournament)

    def _postpone(self, tx: Transaction, tournament: Event) -> None:
        """Start later: an outage delayed the start so long that the entrants will have left."""
        starts_at = int(self._clocks.now()) + self.reminder_seconds
        events.save(tx, replace(tournament, starts_at=starts_at))
        events.mark_reminded(tx, tournament.id, reminded=False)

    async def _start(self, tx: Transaction, tournament: Event) -> None:
        players = await self._players.by_id(tournament.player_ids)
        seeded = sorted(tournament.signups, key=lambda signup: -players[signup.player_id].rating)
        started = replace(tournament, stage=Stage.RUNNING, signups=tuple(seeded))
        events.seed(tx, seeded)
        events.save(tx, started)
        for player_id, bye in progress.byes(started):
            await self._outbox.tell(tx, player_id, bye)
        tx.after_commit(lambda: log.info("tournament %d: %d entrants", started.id, len(seeded)))
