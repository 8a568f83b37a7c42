"""The perks and reactions of a hand. A perk's price and its effect are one transaction."""

from bot.core.refusals import Reason, Refused
from bot.core.tables.dealer import Dealer
from bot.core.tables.play import in_play
from bot.core.tables.stakes import Perk, Stakes
from bot.core.tables.tables import Tables
from engine import Undo
from engine.scoring.collectibles import COLLECTIBLES
from engine.table.people import Player
from engine.table.table import Table
from storage.database import Database


class Perks:
    def __init__(self, db: Database, tables: Tables, dealer: Dealer, stakes: Stakes) -> None:
        self._db = db
        self._tables = tables
        self._dealer = dealer
        self._stakes = stakes

    async def use(self, player: Player, table_id: int, bout: int, perk: Perk) -> None:
        async with in_play(self._tables, player, table_id, bout) as (table, number, view):
            seat = table.seats[number - 1]
            match perk:
                case Perk.UNDO:
                    if seat.undid == bout:
                        raise Refused(Reason.ONE_UNDO)
                    table = await self._dealer.after(
                        table.with_seat(player.id, undid=bout), Undo(number)
                    )
                case Perk.DISCARDS:
                    if not view.discarded:
                        raise Refused(Reason.NO_DISCARDS)
                    table = table.with_seat(player.id, peeked=bout)
                case Perk.HIGHLIGHT:
                    if seat.highlight:
                        raise Refused(Reason.STALE)
                    table = table.with_seat(player.id, highlight=True)
            await self._sell(perk, table.with_seat(player.id, menu=None), player)

    async def react(self, player: Player, table_id: int, index: int) -> None:
        pack = COLLECTIBLES[player.preferences.reactions].signs
        if index >= len(pack):
            raise Refused(Reason.STALE)
        async with in_play(self._tables, player, table_id) as (table, _, view):
            table = table.with_seat(player.id, reaction=pack[index], reacted=view.bout, menu=None)
            await self._tables.commit(table, player.id)

    async def _sell(self, perk: Perk, table: Table, player: Player) -> None:
        async with self._db.transaction() as tx:
            await self._stakes.sell(tx, perk, table, player)
            await self._dealer.store(tx, table, player.id)
