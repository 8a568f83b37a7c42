"""Collectibles and Premium, for coins."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.clocks import Clocks
from bot.core.money.notices import PremiumEnded
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from engine.scoring.boards import Contest
from engine.scoring.calendar import DAY
from engine.scoring.collectibles import COLLECTIBLES, Shelf
from engine.scoring.money import Money
from storage import players, profiles
from storage.database import Database

PREMIUM_DAYS = 30
PREMIUM_PRICE = Money(coins=200)


class Item(NamedTuple):
    name: str
    shelf: Shelf
    price: int | Contest
    """In coins, or else the contest in which it is won."""
    owned: bool
    equipped: bool


class ShopPage(NamedTuple):
    player: Player
    coins: int
    items: Mapping[str, Item]
    sells_coins: bool


@dataclass
class Shop:
    _db: Database
    _players: Players
    _wallets: Wallets
    _outbox: Outbox
    _sells_coins: bool
    _clocks: Clocks

    async def page(self, viewer: Player) -> ShopPage:
        player, money = await self._players.get(viewer.id), await self._wallets.of(viewer.id)
        owned = await profiles.collectibles(self._db.quick_reader, viewer.id)
        equipped = {getattr(player.preferences, shelf) for shelf in Shelf}
        items = {
            name: Item(name, shelf, price, price == 0 or name in owned, name in equipped)
            for name, (shelf, price, _) in COLLECTIBLES.items()
        }
        return ShopPage(player, money.coins, items, self._sells_coins)

    async def equip(self, actor: Player, name: str, *, buying: bool) -> None:
        """Equip a collectible, buying it if needed. A double tap is charged only once."""
        item = (await self.page(actor)).items.get(name)
        if not item or not (item.owned or buying):
            raise Refused(Reason.STALE)
        async with self._db.transaction() as tx:
            if not item.owned:
                if not isinstance(item.price, int):
                    raise Refused(Reason.NOT_FOR_SALE)
                price = Money(coins=item.price)
                await self._wallets.charge(tx, f"shop:{actor.id}:{name}", actor.id, price)
                profiles.add_collectible(tx, actor.id, name)
            player = await self._players.current(tx, actor.id)
            await self._players.save(tx, player.preferring(**{item.shelf: name}))

    async def buy_premium(self, actor: Player, seen_until: int) -> None:
        """Extend Premium. `seen_until`, the expiry that was shown, guards against a double tap."""
        async with self._db.transaction() as tx:
            player = await self._players.current(tx, actor.id)
            if seen_until != int(player.premium_until or 0):
                raise Refused(Reason.ALREADY_DONE)
            until = int(max(player.premium_until or 0, self._clocks.now())) + PREMIUM_DAYS * DAY
            await self._wallets.charge(tx, f"premium:{actor.id}:{until}", actor.id, PREMIUM_PRICE)
            await self._players.save(tx, replace(player, premium_until=until, premium=True))

    async def follow_premiums(self) -> None:
        """End expired Premiums, and restore any that a wrong system clock ended early."""
        now = self._clocks.now()
        for player_id in await players.premium_outdated(self._db.reader, now):
            async with self._db.transaction() as tx:
                player = await self._players.current(tx, player_id)
                premium = (player.premium_until or 0) > now
                await self._players.save(tx, replace(player, premium=premium))
                if player.premium and not premium:
                    await self._outbox.tell(tx, player_id, PremiumEnded())
