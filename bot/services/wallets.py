"""Players' credits and coins."""

from dataclasses import replace

from bot.pacing import Pace
from bot.services.players import Players
from bot.services.refusals import Reason, Refused
from engine.scoring.calendar import day_start
from storage import ledger
from storage.database import Database, Transaction
from storage.ledger import HOUSE, Account, Money, Overdrawn

BONUS = Money(credits=300, coins=5)
TOP_UP_TO = 100
TOP_UP_SECONDS = 4 * 60 * 60


class Wallets:
    """A `cause` moves its money once, however often it is given."""

    def __init__(self, db: Database, players: Players, pace: Pace) -> None:
        self._db = db
        self._players = players
        self._pace = pace

    async def of(self, player_id: int, tx: Transaction | None = None) -> Money:
        return await ledger.balance(tx or self._db.reader, ledger.of_player(player_id))

    async def pay(
        self, tx: Transaction, cause: str, player_id: int, money: Money, source: Account = HOUSE
    ) -> None:
        await ledger.move(tx, cause, source, ledger.of_player(player_id), money, self._pace.now())

    async def charge(
        self, tx: Transaction, cause: str, player_id: int, money: Money, target: Account = HOUSE
    ) -> None:
        """Raises Refused if the player has too little."""
        try:
            await ledger.move(
                tx, cause, ledger.of_player(player_id), target, money, self._pace.now()
            )
        except Overdrawn:
            held = await self.of(player_id, tx)
            if money.coins:
                raise Refused(Reason.TOO_FEW_COINS, due=money.coins, held=held.coins) from None
            raise Refused(Reason.TOO_FEW_CREDITS, due=money.credits, held=held.credits) from None

    async def take_back(self, tx: Transaction, cause: str, player_id: int, money: Money) -> None:
        """As much of it as is left. What was spent is the house's loss."""
        left = Money(*map(min, money, await self.of(player_id, tx)))
        await self.charge(tx, cause, player_id, left)

    async def bonus(self, player_id: int) -> Money:
        """Once a UTC day. Premium doubles only the coins, or money would buy credits."""
        async with self._db.transaction() as tx:
            player, now = await self._players.current(tx, player_id), self._pace.now()
            if player.bonus_at >= day_start(now):
                raise Refused(Reason.BONUS_TAKEN)
            bonus = BONUS._replace(coins=2 * BONUS.coins) if player.premium_until else BONUS
            await self.pay(tx, f"bonus:{player_id}:{day_start(now)}", player_id, bonus)
            await self._players.save(tx, replace(player, bonus_at=now))
        return bonus

    async def top_up(self, player_id: int) -> int:
        """The player's credits, after helping one who is broke back to the lowest stake."""
        if (held := (await self.of(player_id)).credits) >= TOP_UP_TO:
            return held
        async with self._db.transaction() as tx:
            player, now = await self._players.current(tx, player_id), self._pace.now()
            missing = TOP_UP_TO - (await self.of(player_id, tx)).credits
            due = missing > 0 and now - player.topped_up_at >= TOP_UP_SECONDS
            if due and not await ledger.has_escrow(tx, player_id):
                await self.pay(tx, f"top-up:{player_id}:{int(now)}", player_id, Money(missing))
                await self._players.save(tx, replace(player, topped_up_at=now))
            return (await self.of(player_id, tx)).credits
