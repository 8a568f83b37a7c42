"""An admin's /stop."""

from dataclasses import dataclass, replace

from bot.core.people import Player
from bot.core.people.rights import Actor, Rights
from bot.core.refusals import Reason, Refused
from bot.core.tables.dealer import Dealer
from bot.core.tables.store import TableStore
from engine import Refusal
from engine.table import Phase, Vote


@dataclass
class Stopping:
    _store: TableStore
    _dealer: Dealer
    _rights: Rights

    async def stop(self, actor: Actor, table_id: int) -> None:
        """End a group's game with no loser.

        A staked game only moves to private chats, and its players vote on stopping. Otherwise
        an admin could save a friend's stake.
        """
        if not (group_id := (await self._store.game(table_id)).group_id):
            raise Refused(Reason.ADMINS_ONLY)
        await self._rights.check_admin(actor, group_id)
        async with self._store.hold_game(table_id) as table:
            if not table.live:
                raise Refused(Reason.STALE)
            if not table.shown_in:
                raise Refused(Refusal.GAME_OVER)
            if table.setup.stake:
                table = table.with_seats(lambda seat: replace(seat, vote=Vote.ASKED))
                await self._store.commit(replace(table, left_group=True))
            else:
                await self._dealer.stop(table)

    async def vote(self, actor: Player, table_id: int, *, agrees: bool) -> None:
        """One refusal ends the vote. Only those still in the game have a say."""
        async with self._store.hold_game(table_id) as table:
            seat = table.seat(actor.id)
            if table.phase is not Phase.PLAYING or not (seat and seat.vote and seat.occupied):
                raise Refused(Reason.STALE)
            table = table.with_seat(replace(seat, vote=Vote.AGREED))
            if not agrees:
                await self._store.commit(
                    table.with_seats(lambda s: replace(s, vote=None)), actor.id
                )
            elif table.agreed_to_stop:
                await self._dealer.stop(table)
            else:
                await self._store.commit(table, actor.id)
