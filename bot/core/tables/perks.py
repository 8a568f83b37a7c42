"""Perks and reactions. A perk's price and its effect are one transaction."""

from dataclasses import dataclass, replace

from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.dealer import Dealer
from bot.core.tables.play import Play, Precondition
from bot.core.tables.stakes import Stakes
from bot.core.tables.store import TableStore
from engine import Refusal, Undo
from engine.scoring.collectibles import COLLECTIBLES
from engine.table import Perk
from storage.database import Database


@dataclass
class Perks:
    _db: Database
    _store: TableStore
    _play: Play
    _dealer: Dealer
    _stakes: Stakes

    async def use(self, actor: Player, table_id: int, bout: int, perk: Perk) -> None:
        async with self._play.hold(actor, table_id, Precondition(bout)) as (table, view):
            seat = table.seat_of(actor.id)
            match perk:
                case Perk.UNDO:
                    if table.over_days:
                        raise Refused(Refusal.NOTHING_TO_UNDO)
                    if seat.undid == bout:
                        raise Refused(Reason.ONE_UNDO)
                    table = table.with_seat(replace(seat, undid=bout))
                    table = await self._dealer.after(table, Undo(table.number_of(actor.id)))
                case Perk.DISCARDS:
                    if not view.discarded:
                        raise Refused(Reason.NO_DISCARDS)
                    table = table.with_seat(replace(seat, peeked=bout))
                case Perk.HIGHLIGHT:
                    if seat.highlight:
                        raise Refused(Reason.STALE)
                    table = table.with_seat(replace(seat, highlight=True))
            async with self._db.transaction() as tx:
                await self._stakes.sell(tx, perk, table, actor)
                await self._dealer.store(tx, table, actor.id)

    async def react(self, actor: Player, table_id: int, index: int) -> None:
        pack = COLLECTIBLES[actor.preferences.reactions].signs
        if index >= len(pack):
            raise Refused(Reason.STALE)
        async with self._play.hold(actor, table_id, Precondition()) as (table, view):
            sent = (seat := table.seat_of(actor.id)).reactions_sent + 1
            seat = replace(seat, reaction=pack[index], reacted=view.bout, reactions_sent=sent)
            await self._store.commit(table.with_seat(seat), actor.id)
