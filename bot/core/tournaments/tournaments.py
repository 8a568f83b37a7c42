"""Setting a tournament up, registering for it, and calling it off."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.starts import STEP_SECONDS, check_start, usual_start
from bot.core.tables.choices import with_choices
from bot.core.tournaments.prizes import Prizes, was_rewarded
from bot.core.watchers import Watchers
from engine import Rules
from engine.rules import MIN_PLAYERS
from engine.scoring.money import Money
from engine.scoring.pot import STAKES, USUAL_STAKE
from engine.table import Setup, Stage, Tournament
from storage import ledger, tournaments
from storage.database import Database, Transaction

SIZES = (4, 8, 16, 32, 64, 128, 256)
TOURNAMENT_OPTIONS = ("deck", "transfer", "show", "limit", "first-five", "cheating", "speed")
MOST_ANNOUNCED = 3
PAST_LISTED = 4


@dataclass(frozen=True, slots=True)
class TournamentSnapshot:
    """What a tournament's screens are drawn from."""

    tournament: Tournament
    players: Mapping[int, Player]
    turn_seconds: float
    rewarded: bool
    """Whether its podium has been given coins and collectibles."""


@dataclass
class Tournaments:
    """`admin_of` is the id of a group in which the caller has verified the player as admin."""

    _db: Database
    _players: Players
    _groups: Groups
    _wallets: Wallets
    _prizes: Prizes
    _turn_seconds: float
    _clocks: Clocks

    def __post_init__(self) -> None:
        self.watchers: Watchers[[Tournament]] = Watchers()
        """Called after a change, with the tournament as it was before."""

    @asynccontextmanager
    async def changing(self, tournament_id: int) -> AsyncIterator[tuple[Transaction, Tournament]]:
        """Read a tournament in a new transaction, which also serves as its lock."""
        async with self._db.transaction() as tx:
            yield tx, await self.to_change(tx, tournament_id)

    async def to_change(self, tx: Transaction, tournament_id: int) -> Tournament:
        tournament = _found(await tournaments.get(tx, tournament_id))
        tx.after_commit(lambda: self.watchers.tell(tournament))
        return tournament

    async def with_token(self, token: str) -> Tournament:
        return _found(await tournaments.with_token(self._db.reader, token))

    async def snapshot(self, tournament_id: int) -> TournamentSnapshot:
        tournament = _found(await tournaments.get(self._db.reader, tournament_id))
        players = await self._players.by_id(tournament.player_ids)
        rewarded = await was_rewarded(self._db.reader, tournament)
        return TournamentSnapshot(tournament, players, self._turn_seconds, rewarded)

    async def listed(self, player: Player | None, group_id: int | None) -> list[Tournament]:
        """The global tournaments, plus the group's own or else those that the player entered."""
        db, own = self._db.reader, []
        if group_id:
            own = await tournaments.live_in(db, group_id)
        elif player:
            own = await tournaments.entered_by(db, player.id)
        return list({t.id: t for t in [*own, *await tournaments.live_in(db, None)]}.values())

    async def past(self, player: Player | None, group_id: int | None) -> list[Tournament]:
        """The latest that were played: the group's, or else those that the player entered."""
        if group_id:
            return await tournaments.past_in(self._db.reader, group_id, PAST_LISTED)
        return await tournaments.past_of(self._db.reader, player.id, PAST_LISTED) if player else []

    async def draft(
        self, player: Player, group_id: int | None, topic: int | None, admin_of: int | None
    ) -> Tournament:
        draft = Tournament(
            token=secrets.token_urlsafe(12),
            group_id=group_id,
            topic=topic,
            organiser_id=player.id,
            starts_at=usual_start(self._clocks.now()),
            setup=Setup(Rules(draw=False), seats=MIN_PLAYERS, stake=0),
            fee=USUAL_STAKE,
            most=16,
        )
        self.check_organiser(player, draft, admin_of)
        async with self._db.transaction() as tx:
            return await tournaments.add(tx, draft)

    async def choose(
        self, player: Player, token: str, option: str, value: str, admin_of: int | None
    ) -> Tournament:
        async with self._organising(player, token, admin_of, Stage.DRAFT) as (tx, draft):
            draft = self._with_choice(draft, option, value)
            tournaments.save(tx, draft)
            return draft

    async def schedule(
        self, player: Player, token: str, starts_at: int | None, admin_of: int | None
    ) -> Tournament:
        """Set a draft's start. With None, only check that the player may."""
        async with self._organising(player, token, admin_of, Stage.DRAFT) as (tx, draft):
            if starts_at is not None:
                check_start(starts_at, self._clocks.now())
                tournaments.save(tx, draft := replace(draft, starts_at=starts_at))
            return draft

    async def announce(self, player: Player, token: str, admin_of: int | None) -> Tournament:
        async with self._organising(player, token, admin_of, Stage.DRAFT) as (tx, draft):
            check_start(draft.starts_at, self._clocks.now())
            if len(await tournaments.live_in(tx, draft.group_id)) >= MOST_ANNOUNCED:
                raise Refused(Reason.TOO_MANY_TOURNAMENTS)
            tournaments.save(tx, replace(draft, stage=Stage.OPEN))
            return draft

    async def cancel(self, player: Player, token: str, admin_of: int | None) -> None:
        stages = Stage.OPEN, Stage.RUNNING
        async with self._organising(player, token, admin_of, *stages) as (tx, live):
            # Otherwise an organiser could rescue their own fee, or cancel a prize already won.
            if live.stage is Stage.RUNNING and (live.entry_of(player.id) or live.bracket.podium):
                raise Refused(Reason.TOO_LATE_TO_CALL_OFF)
            await self._prizes.call_off(tx, live)

    async def register(self, player: Player, token: str) -> None:
        self._players.check_not_banned(player)
        async with self._open(token) as (tx, tournament):
            if tournament.entry_of(player.id):
                return
            await self._groups.check_welcome(tournament.group_id, player)
            if len(tournament.entries) >= tournament.most:
                raise Refused(Reason.TOURNAMENT_FULL)
            entry_id = await tournaments.enter(tx, tournament.id, player.id)
            fee, pool = Money(tournament.fee), ledger.of_tournament(tournament.id)
            await self._wallets.charge(tx, f"fee:{entry_id}", player.id, fee, pool)

    async def withdraw(self, player: Player, token: str) -> None:
        async with self._open(token) as (tx, tournament):
            if not (entry := tournament.entry_of(player.id)):
                raise Refused(Reason.NOT_REGISTERED)
            tournaments.withdraw(tx, entry)
            await self._prizes.pay(tx, tournament, entry, tournament.fee)

    def check_organiser(self, player: Player, tournament: Tournament, admin_of: int | None) -> None:
        self._players.check_not_banned(player)
        if not tournament.group_id:
            self._players.check_moderator(player)
        elif admin_of != tournament.group_id:
            raise Refused(Reason.ADMINS_ONLY)

    @asynccontextmanager
    async def _open(self, token: str) -> AsyncIterator[tuple[Transaction, Tournament]]:
        async with self.changing((await self.with_token(token)).id) as (tx, tournament):
            if tournament.stage is not Stage.OPEN:
                raise Refused(Reason.REGISTRATION_CLOSED)
            yield tx, tournament

    @asynccontextmanager
    async def _organising(
        self, player: Player, token: str, admin_of: int | None, *stages: Stage
    ) -> AsyncIterator[tuple[Transaction, Tournament]]:
        async with self.changing((await self.with_token(token)).id) as (tx, tournament):
            self.check_organiser(player, tournament, admin_of)
            if tournament.stage not in stages:
                raise Refused(Reason.STALE)
            yield tx, tournament

    def _with_choice(self, draft: Tournament, option: str, value: str) -> Tournament:
        if option == "teams":
            raise Refused(Reason.ONE_AGAINST_ONE)
        if option in TOURNAMENT_OPTIONS:
            return replace(draft, setup=with_choices(draft.setup, [f"{option}={value}"]))
        number = int(value) if value.removeprefix("-").isdecimal() else -1
        if option == "fee" and number in STAKES:
            return replace(draft, fee=number)
        if option == "most" and number in SIZES:
            return replace(draft, most=number)
        if option == "later" and number % STEP_SECONDS == 0:
            check_start(draft.starts_at + number, self._clocks.now())
            return replace(draft, starts_at=draft.starts_at + number)
        raise Refused(Reason.STALE)


def _found(tournament: Tournament | None) -> Tournament:
    if not tournament:
        raise Refused(Reason.STALE)
    return tournament
