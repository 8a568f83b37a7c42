"""Who the players are, and when each was last heard from."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from cachetools import FIFOCache, LRUCache

from bot.core.clocks import Clocks
from bot.core.people import Player, PublicPlayer
from bot.core.people.group import Group
from bot.core.people.journal import Journal
from bot.core.people.viewers import Viewers
from bot.core.refusals import Reason, Refused, existing
from bot.core.watchers import Watchers
from engine.scoring.money import Money
from storage import faces, ledger, meta, players, traces
from storage.database import Database, Reader, Transaction
from storage.key import fingerprint, trace_of
from storage.ledger import HOUSE, Account
from storage.rows import from_row, to_row

CACHED = 20_000
START = Money(credits=1000, coins=50)


@dataclass
class Players:
    _db: Database
    moderators: frozenset[int]
    """The moderators' Telegram ids."""
    _key: bytes
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._cache: LRUCache[int, Player] = LRUCache(CACHED)
        self._ids: LRUCache[int, int] = LRUCache(CACHED)
        self._heard_at: FIFOCache[int, float] = FIFOCache(CACHED)
        self.viewers = Viewers(self._clocks)
        self.journal = Journal(self._db, self._key, self._clocks)
        self.watchers: Watchers[[Player, Player]] = Watchers()
        """Called with the old and the new player after each change."""

    async def start(self) -> None:
        """Bind the database to the key, so that a start with another is noticed."""
        async with self._db.transaction() as tx:
            meta.set_key_fingerprint(tx, fingerprint(self._key))

    async def get(self, player_id: int) -> Player:
        try:
            return self._cache[player_id]
        except KeyError:
            player = await self.current(self._db.quick_reader, player_id)
        if player.telegram_id:
            self._ids.setdefault(player.telegram_id, player_id)
        # A commit during the read may have cached a newer version.
        return self._cache.setdefault(player_id, player)

    async def many(self, player_ids: Iterable[int]) -> list[Player]:
        return [await self.get(player_id) for player_id in player_ids]

    async def by_id(self, player_ids: Iterable[int]) -> dict[int, Player]:
        return {player_id: await self.get(player_id) for player_id in player_ids}

    async def public(self, player_ids: Iterable[int]) -> dict[int, PublicPlayer]:
        return {player.id: player.public for player in await self.many(player_ids)}

    async def with_handle(self, handle: str) -> Player:
        return await self.get(existing(await players.with_handle(self._db.quick_reader, handle)))

    async def passing_by_hand(self, player_ids: Iterable[int]) -> set[int]:
        """Those of them who have switched automatic passes off."""
        return {p for p in player_ids if not (await self.get(p)).preferences.auto_pass}

    async def find(self, telegram_id: int) -> Player | None:
        player_id = self._ids.get(telegram_id) or await players.id_of(
            self._db.quick_reader, telegram_id
        )
        player = await self.get(player_id) if player_id else None
        if not player or player.deleted:
            self._ids.pop(telegram_id, None)
            return None
        self._ids[telegram_id] = player.id
        return player

    async def meet(self, telegram_id: int, name: str, language: str, *, private: bool) -> Player:
        """Find or register the sender of a command or a tap, and update their details."""
        player = await self.find(telegram_id) or await self._register(
            Player(0, telegram_id, name, language, reachable=private)
        )
        return await self.change(
            player.id,
            name=name,
            client_language=language or player.client_language,
            reachable=private or player.reachable,
        )

    async def find_as_of(self, telegram_id: int, at: float) -> Player | None:
        """Like `find`, for a late update about something that they did at the time `at`.

        If they have deleted their account since, return the erased one, so that none is made anew.
        """
        player = await self.find(telegram_id)
        if player or at > await self.journal.deleted_at(telegram_id):
            return player
        blank_id = await traces.deleted_account(self._db.quick_reader, self._key, telegram_id)
        return await self.get(blank_id) if blank_id else None

    async def successor(self, player_id: int) -> Player:
        """The person's latest account, in case they deleted this one and came back."""
        return await self.get(await players.latest_account(self._db.quick_reader, player_id))

    async def leave_trace(self, tx: Transaction, player_id: int, telegram_id: int) -> None:
        traces.leave(tx, player_id, trace_of(self._key, telegram_id))

    async def add_deleted(self, trace: str) -> int:
        """Add an erased account, whose bans the person with this trace inherits on returning."""
        async with self._db.transaction() as tx:
            player = await self._add(tx, Player(0, None, ""), HOUSE, START)
            traces.leave(tx, player.id, trace)
        return player.id

    def hear(self, player_id: int, at: float) -> None:
        self._heard_at[player_id] = max(at, self._heard_at.get(player_id, at))
        self.viewers.heard(player_id)

    def heard_at(self, player_id: int) -> float | None:
        """When the player last tapped or wrote, if that was since the bot started."""
        return self._heard_at.get(player_id)

    def can_reach(self, player: Player) -> bool:
        """Whether there is a way to show them their cards."""
        return player.reachable or self.viewers.has_page(player.id)

    def is_moderator(self, player: Player) -> bool:
        return player.telegram_id in self.moderators

    def check_moderator(self, player: Player) -> None:
        if not self.is_moderator(player):
            raise Refused(Reason.MODERATORS_ONLY)

    def is_banned(self, player: Player) -> bool:
        return player.banned_at(self._clocks.now())

    def is_shut_out(self, player: Player, group: Group | None) -> bool:
        """Whether they are banned, or the group has barred or expelled them."""
        return self.is_banned(player) or bool(group and group.shuts_out(player))

    def check_not_banned(self, player: Player) -> None:
        if self.is_banned(player):
            raise Refused(Reason.BANNED, player=player)

    async def prefer(self, player_id: int, **changes: Any) -> Player:
        return await self.edit(player_id, lambda player: player.preferring(**changes))

    async def change(self, player_id: int, **changes: Any) -> Player:
        return await self.edit(player_id, lambda player: replace(player, **changes))

    async def current(self, tx: Reader, player_id: int) -> Player:
        """Read the player with this transaction's changes, which the cache does not have yet."""
        return from_row(Player, existing(await players.get(tx, player_id)))

    async def save(self, tx: Transaction, player: Player) -> Player:
        """Store a changed player, who must have been read with `current`."""
        old = await self.get(player.id)
        if old.shows_face and not player.shows_face:
            faces.delete(tx, player.id)
            player = replace(player, face="")
        players.save(tx, player.id, to_row(player))
        tx.after_commit(lambda: self._cache.update({player.id: player}))
        tx.after_commit(lambda: self.watchers.tell(old, player))
        return player

    async def edit(self, player_id: int, edit: Callable[[Player], Player]) -> Player:
        player = await self.get(player_id)
        if edit(player) == player:
            return player
        async with self._db.transaction() as tx:
            player = await self.current(tx, player_id)
            # A tap that raced the deletion must not write the name back.
            return player if player.deleted else await self.save(tx, edit(player))

    async def _register(self, player: Player) -> Player:
        assert player.telegram_id
        async with self._db.transaction() as tx:
            if known_id := await players.id_of(tx, player.telegram_id):
                return await self.current(tx, known_id)
            source, start = HOUSE, START
            if erased_id := await traces.claim(tx, self._key, player.telegram_id):
                # Deleting an account gains nothing: no fresh credits or bonus, and no end to a ban.
                player = await self._inherit(tx, player, erased_id)
                source = ledger.of_player(erased_id)
                start = Money(*map(min, START, await ledger.balance(tx, source)))
            return await self._add(tx, player, source, start)

    async def _add(self, tx: Transaction, player: Player, source: Account, start: Money) -> Player:
        player = replace(player, handle=secrets.token_hex(8))
        player = replace(player, id=await players.add(tx, to_row(player)))
        account = ledger.of_player(player.id)
        await ledger.move(tx, f"start:{player.id}", source, account, start, self._clocks.now())
        return player

    async def _inherit(self, tx: Transaction, player: Player, erased_id: int) -> Player:
        old = await self.current(tx, erased_id)
        await self.save(tx, replace(old, banned_until=0))
        return replace(
            player,
            bonus_at=old.bonus_at,
            topped_up_at=old.topped_up_at,
            banned_until=old.banned_until,
            ban_reason=old.ban_reason,
            name_hidden=old.name_hidden,
            former_ids=(*old.former_ids, old.id),
        )
