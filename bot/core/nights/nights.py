"""Setting a game night up, signing up for it, and calling it off."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.nights.notices import NightOff, NotDealt
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused
from bot.core.starts import check_start, usual_start
from bot.core.tables.choices import with_choices
from bot.core.tables.store import TableStore
from bot.core.watchers import Watchers
from engine.table import Stage
from engine.table.night import Absence, Night, NightStage, Signup
from storage import nights, tournaments
from storage.database import Transaction

# The other rules are the group's own. Teams are off, since they cannot seat an odd number.
NIGHT_OPTIONS = ("stake", "seats", "deck", "transfer", "cheating", "speed")
MOST_ANNOUNCED = 3
# All their names fit into one message.
MOST_SIGNUPS = 60
# How long a game may take. Nobody is dealt in if their tournament starts sooner.
GAME_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class NightSnapshot:
    """What a night's screens are drawn from."""

    night: Night
    group: Group
    players: Mapping[int, Player]
    turn_seconds: float


class Nights:
    """`admin_of` is the id of a group in which the caller has verified the player as admin."""

    def __init__(
        self, infra: Infrastructure, people: PeopleServices, wallets: Wallets, store: TableStore
    ) -> None:
        self._db, self._outbox, self._clocks = infra.db, infra.outbox, infra.clocks
        self._turn_seconds = infra.settings.turn_seconds
        self._players, self._groups = people.players, people.groups
        self._wallets, self._store = wallets, store
        self.watchers: Watchers[[Night]] = Watchers()
        """Called after a change, with the night as it was before."""

    @asynccontextmanager
    async def changing(self, token: str) -> AsyncIterator[tuple[Transaction, Night]]:
        """Read a night in a new transaction, which also serves as its lock."""
        async with self._db.transaction() as tx:
            night = _found(await nights.with_token(tx, token))
            tx.after_commit(lambda: self.watchers.tell(night))
            yield tx, night

    @asynccontextmanager
    async def unchanged(self, seen: Night) -> AsyncIterator[Transaction]:
        """Like `changing`, but raises Refused if the night is no longer as it was seen."""
        async with self.changing(seen.token) as (tx, night):
            if night != seen:
                raise Refused(Reason.STALE)
            yield tx

    async def with_token(self, token: str) -> Night:
        return _found(await nights.with_token(self._db.quick_reader, token))

    async def get(self, night_id: int) -> Night:
        return _found(await nights.get(self._db.quick_reader, night_id))

    async def snapshot(self, night_id: int) -> NightSnapshot:
        night = await self.get(night_id)
        group = await self._groups.get(night.group_id)
        players = await self._players.by_id(night.player_ids)
        return NightSnapshot(night, group, players, self._turn_seconds)

    async def listed(self, reader: Player | Group) -> list[NightSnapshot]:
        """A group's live nights, or those that a player has signed up for."""
        find = nights.live_in if isinstance(reader, Group) else nights.entered_by
        return [await self.snapshot(night.id) for night in await find(self._db.reader, reader.id)]

    async def draft(
        self, player: Player, group: Group, topic: int | None, admin_of: int | None
    ) -> Night:
        draft = Night(
            token=secrets.token_urlsafe(12),
            group_id=group.id,
            topic=group.topic or topic,
            organiser_id=player.id,
            starts_at=usual_start(self._clocks.now()),
            setup=with_choices(group.setup, ["teams=off"]),
        )
        self.check_organiser(player, draft, admin_of)
        async with self._db.transaction() as tx:
            return await nights.add(tx, draft)

    async def choose(
        self, player: Player, token: str, option: str, value: str, admin_of: int | None
    ) -> Night:
        async with self._drafting(player, token, admin_of) as (tx, draft):
            if option not in NIGHT_OPTIONS:
                raise Refused(Reason.STALE)
            draft = replace(draft, setup=with_choices(draft.setup, [f"{option}={value}"]))
            nights.save(tx, draft)
            return draft

    async def schedule(
        self, player: Player, token: str, starts_at: int | None, admin_of: int | None
    ) -> Night:
        """Set a draft's start. With None, only check that the player may."""
        async with self._drafting(player, token, admin_of) as (tx, draft):
            if starts_at is not None:
                check_start(starts_at, self._clocks.now())
                nights.save(tx, draft := replace(draft, starts_at=starts_at))
            return draft

    async def announce(self, player: Player, token: str, admin_of: int | None) -> None:
        async with self._drafting(player, token, admin_of) as (tx, draft):
            check_start(draft.starts_at, self._clocks.now())
            if len(await nights.live_in(tx, draft.group_id)) >= MOST_ANNOUNCED:
                raise Refused(Reason.TOO_MANY_NIGHTS)
            nights.save(tx, replace(draft, stage=NightStage.OPEN))

    async def cancel(self, player: Player, token: str, admin_of: int | None) -> None:
        async with self.changing(token) as (tx, night):
            self.check_organiser(player, night, admin_of)
            if not night.ahead:
                raise Refused(Reason.ALREADY_DEALT if night.tables else Reason.STALE)
            await self.call_off(tx, night)

    async def call_off(self, tx: Transaction, night: Night, *, missed: bool = False) -> None:
        nights.save(tx, replace(night, stage=NightStage.CANCELLED))
        notice = NightOff(night_id=night.id, missed=missed)
        for player_id in night.player_ids:
            await self._outbox.tell(tx, player_id, notice)
        await self._outbox.post(tx, night.group_id, notice, night.topic)

    async def sign_up(self, player: Player, token: str, *, here: bool) -> Signup:
        """With `here` it also answers the roll call, if that has begun."""
        self._players.check_not_banned(player)
        await self._groups.check_welcome((seen := await self.with_token(token)).group_id, player)
        if here := here and seen.takes_answers:
            await self._check_playable(player, seen)
        async with self.changing(token) as (tx, night):
            signup = night.signup_of(player.id)
            if not night.live:
                raise Refused(Reason.NIGHT_OVER)
            if not signup and len(night.signups) >= MOST_SIGNUPS:
                raise Refused(Reason.NIGHT_FULL)
            if signup and signup.table_id:
                raise Refused(Reason.DEALT_IN)
            signup = Signup(player.id, self._clocks.now()) if here else signup or Signup(player.id)
            nights.save_signup(tx, night.id, signup)
            return signup

    async def withdraw(self, player: Player, token: str) -> None:
        async with self.changing(token) as (tx, night):
            if not night.live:
                raise Refused(Reason.NIGHT_OVER)
            if not (signup := night.signup_of(player.id)):
                raise Refused(Reason.NOT_SIGNED_UP)
            if signup.table_id:
                raise Refused(Reason.DEALT_IN)
            nights.withdraw(tx, night.id, player.id)

    async def strike_off(self, tx: Transaction, night: Night, player_id: int) -> None:
        """Take one who has been shut out off the list, and tell them."""
        nights.withdraw(tx, night.id, player_id)
        notice = NotDealt(night_id=night.id, absence=Absence.SHUT_OUT)
        await self._outbox.tell(tx, player_id, notice)

    def check_organiser(self, player: Player, night: Night, admin_of: int | None) -> None:
        self._players.check_not_banned(player)
        if admin_of != night.group_id:
            raise Refused(Reason.ADMINS_ONLY)

    async def other_duty(self, night: Night, player_id: int) -> Absence | None:
        """What else the player is playing, if that would keep them from the night's next deal."""
        if self._is_busy(player_id):
            return Absence.BUSY
        # A night's game could make them forfeit a match, and lose their entry fee.
        deal_at = max(night.starts_at, self._clocks.now())
        has_a_match_ahead = any(
            cup.seed_of(player_id) in cup.bracket.next_matches
            if cup.stage is Stage.RUNNING
            else cup.starts_at - deal_at < GAME_SECONDS
            for cup in await tournaments.entered_by(self._db.reader, player_id)
        )
        return Absence.IN_TOURNAMENT if has_a_match_ahead else None

    def _is_busy(self, player_id: int) -> bool:
        """A lobby, or a game with computers, gives way to the night."""
        table = self._store.game_of(player_id)
        return bool(table and not table.solo)

    async def _check_playable(self, player: Player, night: Night) -> None:
        """Say at once what would keep them out. Before the hour, a game may yet end and pay."""
        if (signup := night.signup_of(player.id)) and signup.table_id:
            raise Refused(Reason.DEALT_IN)
        if self._is_busy(player.id):
            if night.stage is NightStage.RUNNING:
                raise Refused(Reason.FINISH_FIRST)
        elif (held := await self._wallets.top_up(player.id)) < night.setup.stake:
            raise Refused(Reason.TOO_FEW_CREDITS, due=night.setup.stake, held=held)

    @asynccontextmanager
    async def _drafting(
        self, player: Player, token: str, admin_of: int | None
    ) -> AsyncIterator[tuple[Transaction, Night]]:
        async with self.changing(token) as (tx, night):
            self.check_organiser(player, night, admin_of)
            if night.stage is not NightStage.DRAFT:
                raise Refused(Reason.STALE)
            yield tx, night


def _found(night: Night | None) -> Night:
    if not night:
        raise Refused(Reason.STALE)
    return night
