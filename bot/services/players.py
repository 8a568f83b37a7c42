"""Who the players are, and when each was last heard from."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.pacing import Pace
from bot.services.refusals import Reason, Refused
from storage import ledger, players
from storage.database import Database, Transaction
from storage.ledger import HOUSE, Money
from storage.model.people import Player

CACHED = 20_000
START = Money(credits=1000, coins=50)


class Players:
    def __init__(self, db: Database, pace: Pace) -> None:
        self._db = db
        self._pace = pace
        self._cache: LRUCache[int, Player] = LRUCache(CACHED)
        self._ids: LRUCache[int, int] = LRUCache(CACHED)
        self._heard_at: LRUCache[int, float] = LRUCache(CACHED)

    async def get(self, player_id: int) -> Player:
        if player_id not in self._cache:
            player = await players.get(self._db.reader, player_id)
            if not player:
                raise Refused(Reason.STALE)
            # A commit during the read has put a newer one there.
            self._cache.setdefault(player_id, player)
        return self._cache[player_id]

    async def many(self, player_ids: Iterable[int]) -> list[Player]:
        return [await self.get(player_id) for player_id in player_ids]

    async def by_id(self, player_ids: Iterable[int]) -> dict[int, Player]:
        return {player_id: await self.get(player_id) for player_id in player_ids}

    async def find(self, telegram_id: int) -> Player | None:
        player_id = self._ids.get(telegram_id) or await players.id_of(self._db.reader, telegram_id)
        if not player_id:
            return None
        self._ids[telegram_id] = player_id
        return await self.get(player_id)

    async def meet(self, telegram_id: int, name: str, language: str, *, private: bool) -> Player:
        """The player behind a command or a tap, as Telegram now describes them."""
        player = await self.find(telegram_id) or await self._register(
            Player(0, telegram_id, name, language, reachable=private)
        )
        self._heard_at[player.id] = self._pace.now()
        return await self.change(
            player.id,
            name=name,
            client_language=language or player.client_language,
            reachable=private or player.reachable,
        )

    def heard_at(self, player_id: int) -> float | None:
        """When the player last tapped or wrote, if that was since the bot started."""
        return self._heard_at.get(player_id)

    def check_not_banned(self, player: Player) -> None:
        if player.banned_until > self._pace.now():
            raise Refused(Reason.BANNED)

    async def prefer(self, player_id: int, **changes: Any) -> Player:
        return await self._edit_alone(
            player_id, lambda p: replace(p, preferences=replace(p.preferences, **changes))
        )

    async def change(self, player_id: int, **changes: Any) -> Player:
        return await self._edit_alone(player_id, lambda player: replace(player, **changes))

    async def current(self, tx: Transaction, player_id: int) -> Player:
        """The player with this transaction's changes, which the cache has not seen."""
        if not (player := await players.get(tx, player_id)):
            raise Refused(Reason.STALE)
        return player

    async def save(self, tx: Transaction, player: Player) -> Player:
        """Store a change of what `current` gave."""
        await players.save(tx, player)
        tx.after_commit(lambda: self._cache.update({player.id: player}))
        return player

    async def _edit_alone(self, player_id: int, edit: Callable[[Player], Player]) -> Player:
        player = await self.get(player_id)
        if edit(player) == player:
            return player
        async with self._db.transaction() as tx:
            return await self.save(tx, edit(await self.current(tx, player_id)))

    async def _register(self, player: Player) -> Player:
        assert player.telegram_id
        async with self._db.transaction() as tx:
            if known := await self.find(player.telegram_id):
                return known
            player = await players.add(tx, player)
            account = ledger.of_player(player.id)
            await ledger.move(tx, f"start:{player.id}", HOUSE, account, START, self._pace.now())
        return player
