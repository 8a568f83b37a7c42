"""After a restore, redoes later bans and deletions, and gives up deals that may be known."""

import logging
from dataclasses import dataclass, replace

from bot.core.moderation.accounts import Accounts
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.wiring import PeopleServices
from bot.core.tables.notices import DealKnown, Dismissal
from bot.core.tables.wiring import TableServices
from engine.table import Kind
from storage import journal, meta
from storage.database import Database
from storage.journal import DELETION, SANCTION, Entry

log = logging.getLogger(__name__)


@dataclass
class Recovery:
    """It runs before any update is read, so it takes no table's lock."""

    _db: Database
    _people: PeopleServices
    _tables: TableServices
    _accounts: Accounts
    _outbox: Outbox

    async def run(self) -> None:
        if await meta.is_restored(self._db.quick_reader):
            await self._retire_deals()
        players = self._people.players
        if lost := await players.journal.lost():
            log.warning("restoring %d bans and deletions that the database lacks", len(lost))
            ids = await players.journal.accounts()
            for entry in lost:
                if entry.trace not in ids:  # they first came after the copy was made
                    ids[entry.trace] = await players.add_deleted(entry.trace)
                await self._redo(entry, await players.get(ids[entry.trace]))

    async def _retire_deals(self) -> None:
        """These tables may have been played out since, which reveals their secrets."""
        store = self._tables.store
        async with self._db.transaction() as tx:
            for lobby in store.lobbies:
                uncut = lobby.with_seats(lambda seat: replace(seat, cut=None))
                await store.save(tx, replace(uncut, secret=store.new_secret()))
            for game in [*store.games, *[game async for game in store.every_dormant()]]:
                if game.setup.stake or game.kind is Kind.MATCH:
                    await self._outbox.tell_all(tx, game.people, DealKnown())
                    await self._tables.settlement.settle(tx, game)
                elif game.over_days:  # a move that was made since is lost, and must be made again
                    await self._tables.timekeeper.begin_anew(tx, game)
            meta.end_restore(tx)

    async def _redo(self, entry: Entry, player: Player) -> None:
        deleting = entry.subject == DELETION and not await journal.is_overtaken(
            self._db.reader, entry, player.id
        )
        if deleting or entry.facts.get("banned_until"):
            await self._tables.lobbies.turn_out(player.id, why=Dismissal.REMOVED)
        if deleting:
            await self._end_games_of(player)
        if entry.subject not in (DELETION, SANCTION):
            await self._redo_bar(int(entry.subject), player, **entry.facts)
        async with self._db.transaction() as tx:
            if deleting:
                await self._accounts.erase(tx, player.id)
            elif entry.subject == SANCTION:
                current = await self._people.players.current(tx, player.id)
                await self._people.players.save(tx, replace(current, **entry.facts))
            journal.save(tx, entry)

    async def _end_games_of(self, player: Player) -> None:
        store = self._tables.store
        over_days = [await store.game(table.id) for table in await store.over_days_of(player.id)]
        for game in [*store.games, *over_days]:
            if game.seat(player.id) and game.solo:
                await self._tables.lobbies.drop(game.id)
            elif game.seat(player.id):
                await self._tables.dealer.stop(game)

    async def _redo_bar(
        self, telegram_id: int, player: Player, barred: bool, former_id: int | None
    ) -> None:
        groups = self._people.groups
        if former_id:  # the database may know the group only from before it became a supergroup
            await groups.upgrade(former_id, telegram_id)
        group = await groups.find(telegram_id) or await groups.meet(telegram_id, "", "")
        await groups.edit(group.id, lambda group: group.barring(player, barred))
        if barred:
            await self._tables.lobbies.turn_out(player.id, group.id, Dismissal.REMOVED)
