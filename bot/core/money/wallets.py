"""Players' credits and coins."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.watchers import Watchers
from engine.scoring.calendar import day_start
from engine.scoring.money import Money
from storage import ledger
from storage.database import Database, Transaction
from storage.ledger import HOUSE, Account, Overdrawn

BONUS = Money(credits=300, coins=5)
TOP_UP_TO = 100
TOP_UP_SECONDS = 4 * 60 * 60


class Bonus(NamedTuple):
    given: Money
    held: Money
    """The balance with it."""


@dataclass
class Wallets:
    """Moves players' money. A `cause` is an idempotency key: repeating it moves nothing."""

    _db: Database
    _players: Players
    _clocks: Clocks

    def __post_init__(self) -> None:
        self.watchers: Watchers[[int]] = Watchers()
        """Called with the id of a player whose balance has changed."""

    async def of(self, player_id: int, tx: Transaction | None = None) -> Money:
        return await ledger.balance(tx or self._db.quick_reader, ledger.of_player(player_id))

    async def pay(
        self, tx: Transaction, cause: str, player_id: int, money: Money, source: Account = HOUSE
    ) -> None:
        """Pay a player. A payout from an escrow first repays the debts that `take_back` left."""
        await ledger.move(tx, cause, source, ledger.of_player(player_id), money, self._clocks.now())
        tx.after_commit(lambda: self.watchers.tell(player_id))
        left = money.credits
        debts = {} if source == HOUSE else await ledger.claim_debts(tx, player_id, source)
        for debt, credits in debts.items():
            await self.charge(tx, f"{debt}/{source}", player_id, Money(min(left, credits)))
            left -= min(left, credits)

    async def charge(
        self, tx: Transaction, cause: str, player_id: int, money: Money, target: Account = HOUSE
    ) -> None:
        """Take money from a player. Raises Refused if they have too little."""
        try:
            await ledger.move(
                tx, cause, ledger.of_player(player_id), target, money, self._clocks.now()
            )
        except Overdrawn:
            held = await self.of(player_id, tx)
            if money.coins:
                raise Refused(Reason.TOO_FEW_COINS, due=money.coins, held=held.coins) from None
            raise Refused(Reason.TOO_FEW_CREDITS, due=money.credits, held=held.credits) from None
        tx.after_commit(lambda: self.watchers.tell(player_id))

    async def take_back(self, tx: Transaction, cause: str, person: Player, due: Money) -> Money:
        """Take `due` from a person's accounts. Credits now at stake are taken when paid out.

        Returns the part that was already spent, which is written off.
        """
        for player_id in reversed(person.account_ids):
            taken = Money(*map(min, due, await self.of(player_id, tx)))
            await self.charge(tx, f"{cause}:{player_id}", player_id, taken)
            due = Money(due.credits - taken.credits, due.coins - taken.coins)
        for escrow, stake in (await ledger.at_stake(tx, person.id)).items():
            if owed := min(due.credits, stake):
                ledger.add_debt(tx, cause, person.id, escrow, owed)
                due = due._replace(credits=due.credits - owed)
        return due

    def bonus_due(self, viewer: Player) -> Money | None:
        """Today's bonus, unless they have had it.

        Premium doubles only coins, so that money cannot buy credits.
        """
        # Compare for equality, so that a future date from a wrong clock blocks no bonus.
        if day_start(viewer.bonus_at) == day_start(self._clocks.now()):
            return None
        return BONUS._replace(coins=2 * BONUS.coins) if viewer.premium else BONUS

    async def bonus(self, actor: Player) -> Bonus:
        """Pay the daily (UTC) bonus."""
        async with self._db.transaction() as tx:
            player, now = await self._players.current(tx, actor.id), self._clocks.now()
            cause = f"bonus:{actor.id}:{day_start(now)}"
            if not (bonus := self.bonus_due(player)) or await ledger.has_moved(tx, cause):
                raise Refused(Reason.BONUS_TAKEN)
            await self.pay(tx, cause, actor.id, bonus)
            await self._players.save(tx, replace(player, bonus_at=now))
        return Bonus(bonus, await self.of(actor.id))

    async def top_up(self, player_id: int) -> int:
        """Top a broke player up to the lowest stake, if that is due, and return their credits."""
        if (held := (await self.of(player_id)).credits) >= TOP_UP_TO:
            return held
        async with self._db.transaction() as tx:
            player, now = await self._players.current(tx, player_id), self._clocks.now()
            missing = TOP_UP_TO - (await self.of(player_id, tx)).credits
            due = missing > 0 and abs(now - player.topped_up_at) >= TOP_UP_SECONDS
            if due and not await ledger.at_stake(tx, player_id):
                await self.pay(tx, f"top-up:{player_id}:{int(now)}", player_id, Money(missing))
                await self._players.save(tx, replace(player, topped_up_at=now))
            return (await self.of(player_id, tx)).credits
