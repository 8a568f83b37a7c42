"""Coins for Telegram Stars. Nothing else can be bought with money."""

import logging
import re
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.clocks import Clocks
from bot.core.money.notices import Paid
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from engine.scoring.money import Money
from storage import payments
from storage.database import Database, Transaction
from storage.payments import Payment

log = logging.getLogger(__name__)


class Pack(NamedTuple):
    coins: int
    stars: int


# The payer's id is optional, since Telegram still lists old payments that have none.
PAYLOAD = re.compile(r"coins:[0-9]{1,9}(:[0-9]+)?")
PACKS = (Pack(100, 50), Pack(250, 100), Pack(700, 250))


@dataclass
class Payments:
    """Telegram may report a payment or a refund twice, and by webhook in either order."""

    _db: Database
    _players: Players
    _wallets: Wallets
    _outbox: Outbox
    _on: bool
    _clocks: Clocks

    def packs(self, viewer: Player) -> tuple[Pack, ...]:
        """What they may buy. Raises Refused if that is nothing."""
        self._players.check_not_banned(viewer)
        if not self._on:
            raise Refused(Reason.NO_PAYMENTS)
        return PACKS

    async def order(self, actor: Player, pack: Pack) -> str:
        """The payload of an invoice for the pack. It says what is bought, and who may pay."""
        if pack not in self.packs(actor):
            raise Refused(Reason.NO_PAYMENTS)
        return f"coins:{pack.coins}:{actor.telegram_id}"

    async def check_out(self, actor: Player, payload: str, stars: int) -> None:
        """Refuse to take Stars, unless the invoice is the payer's own and its offer stands."""
        if not PAYLOAD.fullmatch(payload):
            raise Refused(Reason.NO_PAYMENTS)
        if payload != await self.order(actor, Pack(_coins_in(payload), stars)):
            raise Refused(Reason.NOT_YOUR_INVOICE)

    async def ever_on(self) -> bool:
        return self._on or await payments.exist(self._db.reader)

    async def is_refunded(self, charge_id: str) -> bool | None:
        """None if the charge is unknown."""
        payment = await payments.with_charge(self._db.reader, charge_id)
        return payment.refunded if payment else None

    async def received(self, player_id: int, charge_id: str, payload: str, stars: int) -> None:
        coins = _coins_in(payload)
        payment = Payment(0, charge_id, player_id, self._clocks.now(), stars, coins, refunded=False)
        async with self._db.transaction() as tx:
            if not await payments.with_charge(tx, charge_id):
                payment = await payments.add(tx, payment)
                await self._wallets.pay(tx, f"payment:{payment.id}", player_id, Money(coins=coins))
                await self._outbox.tell(tx, player_id, Paid(coins=coins))
                tx.after_commit(lambda: log.info("payment %d: %d stars", payment.id, stars))

    async def refunded(self, player_id: int | None, charge_id: str, stars: int) -> None:
        async with self._db.transaction() as tx:
            if payment := await payments.with_charge(tx, charge_id):
                await self.reverse(tx, payment)
            elif player_id:
                # The refund came first. Store it, so that the payment grants nothing later.
                await payments.add(
                    tx, Payment(0, charge_id, player_id, self._clocks.now(), stars, 0, True)
                )

    async def reverse(self, tx: Transaction, payment: Payment) -> None:
        """Take back a refunded payment's coins. Any already spent are written off."""
        if not payment.refunded:
            payments.mark_refunded(tx, payment.id)
            payer = await self._players.successor(payment.player_id)
            due = Money(coins=payment.coins)
            spent = await self._wallets.take_back(tx, f"refund:{payment.id}", payer, due)
            notice = Paid(coins=payment.coins, refunded=True, spent=spent.coins)
            await self._outbox.tell(tx, payer.id, notice)


def _coins_in(payload: str) -> int:
    return int(payload.split(":")[1])
