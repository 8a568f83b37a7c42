"""Collectibles and Premium, for coins."""

from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.money.notices import PremiumEnded
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from engine.scoring.calendar import DAY
from engine.scoring.collectibles import COLLECTIBLES
from engine.scoring.money import Money
from storage import players, profiles
from storage.database import Database

PREMIUM_DAYS = 30
PREMIUM_PRICE = Money(coins=200)


@dataclass(frozen=True, slots=True)
class Customer:
    player: Player
    money: Money
    owned: set[str]


@dataclass
class Shop:
    _db: Database
    _players: Players
    _wallets: Wallets
    _outbox: Outbox
    _clocks: Clocks

    async def customer(self, player_id: int) -> Customer:
        free = {name for name, collectible in COLLECTIBLES.items() if collectible.price == 0}
        return Customer(
            await self._players.get(player_id),
            await self._wallets.of(player_id),
            free | await profiles.collectibles(self._db.quick_reader, player_id),
        )

    async def equip(self, player_id: int, name: str, *, buying: bool) -> None:
        """Equip a collectible, buying it if needed. A double tap is charged only once."""
        shelf, price, _ = COLLECTIBLES[name]
        owned = name in (await self.customer(player_id)).owned
        async with self._db.transaction() as tx:
            if not owned:
                if not buying or not isinstance(price, int):
                    raise Refused(Reason.NOT_FOR_SALE if buying else Reason.STALE)
                await self._wallets.charge(
                    tx, f"shop:{player_id}:{name}", player_id, Money(coins=price)
                )
                profiles.add_collectible(tx, player_id, name)
            player = await self._players.current(tx, player_id)
            await self._players.save(tx, player.preferring(**{shelf: name}))

    async def buy_premium(self, player_id: int, seen_until: int) -> None:
        """Extend Premium. `seen_until`, the expiry that was shown, guards against a double tap."""
        async with self._db.transaction() as tx:
            player = await self._players.current(tx, player_id)
            if seen_until != int(player.premium_until or 0):
                raise Refused(Reason.ALREADY_DONE)
            until = int(max(player.premium_until or 0, self._clocks.now())) + PREMIUM_DAYS * DAY
            await self._wallets.charge(tx, f"premium:{player_id}:{until}", player_id, PREMIUM_PRICE)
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
