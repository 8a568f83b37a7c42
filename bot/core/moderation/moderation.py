"""Moderators' actions. Each is logged, with who and why, in the transaction that applies it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.moderation.notices import Moderated
from bot.core.moderation.values import Action, Why
from bot.core.money.payments import Payments
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, existing
from bot.core.standings.scorer import Scorer
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.notices import Dismissal
from bot.core.tables.store import TableStore
from engine.scoring.calendar import DAY, WEEK
from engine.table import Kind, Table
from storage import moderation, news, payments
from storage.database import Database, Transaction

BANS = {Action.BAN_A_DAY: DAY, Action.BAN_A_WEEK: WEEK, Action.BAN_FOR_GOOD: 1000 * 365 * DAY}

ReturnStars = Callable[[int, str], Awaitable[None]]
"""Has Telegram refund a payment, given the payer's Telegram id and the charge's id."""


@dataclass
class Moderation:
    _db: Database
    _players: Players
    _store: TableStore
    _lobbies: Lobbies
    _scorer: Scorer
    _payments: Payments
    _outbox: Outbox
    _clocks: Clocks

    async def act(
        self, actor: Player, action: Action, subject_id: int, why: Why, return_stars: ReturnStars
    ) -> list[Player]:
        """Apply and log an action. Returns the people whom it was about."""
        self._players.check_moderator(actor)
        if action is Action.REFUND:
            await self._return_stars(subject_id, return_stars)
        async with self._db.transaction() as tx:
            if not await self._do(tx, action, subject_id, why):
                raise Refused(Reason.ALREADY_DONE)
            moderation.log(tx, self._clocks.now(), actor.id, action, subject_id, why)
        if action in BANS:
            # A running game goes on: its other players have done nothing wrong.
            banned = await self._players.successor(subject_id)
            await self._lobbies.turn_out(banned.id, why=Dismissal.REMOVED)
        return await self._concerned(action, subject_id)

    async def _concerned(self, action: Action, subject_id: int) -> list[Player]:
        match action:
            case Action.VOID:
                player_ids = (await self._store.game(subject_id)).people
            case Action.CLOSE_REPORT:
                player_ids = await moderation.accused_in(self._db.quick_reader, subject_id)
            case Action.REFUND | Action.POST_NEWS:
                player_ids = []
            case _:
                player_ids = [subject_id]
        return [await self._players.successor(player_id) for player_id in player_ids]

    async def _return_stars(self, payment_id: int, return_stars: ReturnStars) -> None:
        payment = existing(await payments.get(self._db.quick_reader, payment_id))
        if payment.refunded:
            raise Refused(Reason.ALREADY_DONE)
        if not (payer := (await self._players.successor(payment.player_id)).telegram_id):
            raise Refused(Reason.PAYER_GONE)
        await return_stars(payer, payment.charge_id)

    async def _do(self, tx: Transaction, action: Action, subject_id: int, why: Why) -> bool:
        """Apply an action. Returns False if there was nothing to do."""
        match action:
            case Action.VOID:
                table = await self._store.game(subject_id)
                if voided := await self._scorer.void(tx, table):
                    moderation.close_reports_on_game(tx, table.id, Why.PASSING_CREDITS)
                    await self._tell_of_void(tx, table, why)
                return voided
            case Action.REFUND:
                if payment := await payments.get(tx, subject_id):
                    await self._payments.reverse(tx, payment)
                return bool(payment)
            case Action.CLOSE_REPORT:
                return await moderation.close_report(tx, subject_id)
            case Action.POST_NEWS:
                return await news.release(tx, subject_id)
        before = await self._players.current(tx, (await self._players.successor(subject_id)).id)
        if (player := self._sanctioned(before, action, why)) == before:
            return False
        await self._players.save(tx, player)
        await self._players.journal.sanctioned(tx, player)
        until = player.banned_until if action in (Action.BAN_A_DAY, Action.BAN_A_WEEK) else None
        await self._outbox.tell(tx, player.id, Moderated(deed=action, why=why, until=until))
        if action in BANS:
            moderation.close_reports_on_player(tx, player.account_ids)
        elif action is Action.HIDE_NAME:
            moderation.close_reports_on_player(tx, player.account_ids, Why.OFFENSIVE_NAME)
        return True

    async def _tell_of_void(self, tx: Transaction, table: Table, why: Why) -> None:
        """Every chat that got the result is told, since that message still shows the winnings."""
        notice = Moderated(deed=Action.VOID, why=why, table_id=table.id)
        for player_id in table.people:
            await self._outbox.tell(tx, (await self._players.successor(player_id)).id, notice)
        if table.group_id and table.kind is Kind.GROUP:
            await self._outbox.post(tx, table.group_id, notice, table.topic)

    def _sanctioned(self, player: Player, action: Action, why: Why) -> Player:
        if action in (Action.HIDE_NAME, Action.SHOW_NAME):
            return replace(player, name_hidden=action is Action.HIDE_NAME)
        until = self._clocks.now() + BANS[action] if action in BANS else 0
        # Ignore a double tap, which would only extend the ban by a moment.
        if abs(until - player.banned_until) < 60:
            return player
        return replace(player, banned_until=until, ban_reason=why if until else None)
