"""The groups that the bot is in, and their settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.core.people import Group, Player
from bot.core.refusals import Reason, Refused, existing
from bot.core.watchers import Watchers
from storage import groups, subscriptions
from storage.database import Database, Transaction
from storage.rows import from_row, to_row

CACHED = 5_000
LISTED_PLAYERS = 20
# Telegram allows 100 buttons. Barred players past the limit appear as others are unbarred.
MOST_BUTTONS = 90


class Groups:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._cache: LRUCache[int, Group] = LRUCache(CACHED)
        self.watchers: Watchers[[Group, Group]] = Watchers()
        """Called with the old and the new group after each change."""
        self.member_watchers: Watchers[[int]] = Watchers()
        """Called with the id of a player who has been seen in a new group, or has left one."""

    async def get(self, group_id: int) -> Group:
        if group_id not in self._cache:
            row = existing(await groups.get(self._db.quick_reader, group_id))
            self._cache.setdefault(group_id, from_row(Group, row))
        return self._cache[group_id]

    async def get_if_any(self, group_id: int | None) -> Group | None:
        return await self.get(group_id) if group_id else None

    async def find(self, telegram_id: int) -> Group | None:
        return await self.get_if_any(await groups.id_of(self._db.quick_reader, telegram_id))

    async def meet(self, telegram_id: int, title: str, language: str) -> Group:
        """Find or register the group that an update came from. A new one gets `language`."""
        group = await self.find(telegram_id)
        if not group:
            async with self._db.transaction() as tx:
                new = Group(0, telegram_id, title, language)
                group = await self.find(telegram_id) or replace(
                    new, id=await groups.add(tx, to_row(new))
                )
        return await self.change(group.id, title=title)

    async def note_member(self, group_id: int, player: Player, *, inside: bool) -> None:
        """Store that a player has been seen in the group, or has left it."""
        if inside != await subscriptions.is_member(self._db.quick_reader, player.id, group_id):
            async with self._db.transaction() as tx:
                subscriptions.set_member(tx, player.id, group_id, inside=inside)
                tx.after_commit(lambda: self.member_watchers.tell(player.id))
        if inside:
            await self.set_expelled(group_id, player, expelled=False)

    async def set_expelled(self, group_id: int, player: Player, *, expelled: bool) -> Group:
        def edit(group: Group) -> Group:
            others = group.expelled.difference(player.account_ids)
            return replace(group, expelled=(others | {player.id}) if expelled else others)

        return await self.edit(group_id, edit)

    async def check_welcome(self, group_id: int | None, player: Player) -> None:
        """Refuse one who may not play at the group's tables or in its tournaments."""
        group = await self.get_if_any(group_id)
        if group and group.bars(player):
            raise Refused(Reason.BARRED)
        if group and group.has_expelled(player):
            raise Refused(Reason.NOT_A_MEMBER)

    async def basic_ids(self, title: str) -> list[int]:
        """The Telegram ids of the few groups that a new supergroup of this title may have been."""
        return await groups.basic_ids(self._db.reader, title, most=3)

    async def change(self, group_id: int, **changes: Any) -> Group:
        return await self.edit(group_id, lambda group: replace(group, **changes))

    async def edit(self, group_id: int, edit: Callable[[Group], Group]) -> Group:
        group = await self.get(group_id)
        if edit(group) == group:
            return group
        async with self._db.transaction() as tx:
            group = edit(await self.get(group_id))
            await self.save(tx, group)
        return group

    async def save(self, tx: Transaction, group: Group) -> None:
        old = await self.get(group.id)
        groups.save(tx, group.id, to_row(group))
        tx.after_commit(lambda: self._cache.update({group.id: group}))
        tx.after_commit(lambda: self.watchers.tell(old, group))

    async def first_greeting(self, group_id: int) -> bool:
        """True once for each time that the bot is added."""
        async with self._db.transaction() as tx:
            group = await self.get(group_id)
            await self.save(tx, replace(group, greeted=True))
        return not group.greeted

    async def upgrade(self, old_telegram_id: int, telegram_id: int) -> Group | None:
        """Give a group its new supergroup id. Telegram reports an upgrade several times."""
        async with self._db.transaction() as tx:
            group = await self.find(old_telegram_id)
            if not group or group.telegram_id == telegram_id:
                return group
            if double := await self.find(telegram_id):  # an update from the supergroup came first
                if await groups.delete_unused(tx, double.id):
                    tx.after_commit(lambda: self._cache.pop(double.id, None))
                else:  # keep the duplicate under a positive id, which no real group has
                    await self.save(tx, replace(double, telegram_id=double.id, present=False))
            group = replace(group, telegram_id=telegram_id, former_id=old_telegram_id, present=True)
            await self.save(tx, group)
        return group

    async def known_players(self, group: Group) -> list[int]:
        """Those whom an admin may want to bar, and those who are barred."""
        recent = await groups.recent_players(self._db.quick_reader, group.id, LISTED_PLAYERS)
        return list(dict.fromkeys([*recent, *sorted(group.barred)]))[:MOST_BUTTONS]
