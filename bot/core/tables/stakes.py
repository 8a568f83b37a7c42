"""What a table costs and pays: stakes, the pot, and perks."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from engine.scoring.money import Money
from engine.table import Lobby, Perk, Table
from storage import ledger
from storage.database import Transaction


@dataclass
class Stakes:
    _wallets: Wallets
    _prices: Mapping[Perk, int]

    def price(self, perk: Perk, table: Table, player: Player) -> int:
        """The perk's price in coins."""
        return self._prices[perk] if table.setup.stake and not player.premium else 0

    async def check_cover(self, player_id: int, stake: int) -> None:
        """Refuse one who cannot cover the stake, even after a top-up."""
        if (held := await self._wallets.top_up(player_id)) < stake:
            raise Refused(Reason.CANNOT_COVER, stake=stake, held=held)

    async def short(self, tx: Transaction, table: Lobby) -> list[int]:
        """Those at the table who cannot cover its stake."""
        stake = table.setup.stake
        return [
            p for p in table.people if stake and (await self._wallets.of(p, tx)).credits < stake
        ]

    async def collect(self, tx: Transaction, table: Table) -> None:
        stake, escrow = Money(table.setup.stake), ledger.of_table(table.id)
        for player_id in table.people:
            await self._wallets.charge(
                tx, f"stake:{table.id}:{player_id}", player_id, stake, escrow
            )

    async def pay_out(self, tx: Transaction, table: Table) -> None:
        escrow = ledger.of_table(table.id)
        for player_id, won in table.winnings.items():
            due = Money(table.setup.stake + won)
            await self._wallets.pay(tx, f"payout:{table.id}:{player_id}", player_id, due, escrow)

    async def can_afford(self, tx: Transaction, perk: Perk, table: Table, player: Player) -> bool:
        return (await self._wallets.of(player.id, tx)).coins >= self.price(perk, table, player)

    async def sell(self, tx: Transaction, perk: Perk, table: Table, player: Player) -> None:
        """Charge for a perk, at most once a bout. Raises Refused."""
        cause = f"{perk}:{table.id}:{player.id}:{table.game.view().bout}"
        price = Money(coins=self.price(perk, table, player))
        await self._wallets.charge(tx, cause, player.id, price)
