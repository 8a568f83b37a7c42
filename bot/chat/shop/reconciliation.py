"""Compares Telegram's list of Star transactions with ours, since an update can be missed."""

import logging
import math

from aiogram.types import StarTransaction, TransactionPartnerUser
from pydantic import ValidationError

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure
from bot.chat.shop.payment_handlers import payer_of
from bot.core.clocks import Clocks
from bot.core.money.payments import PAYLOAD, Payments
from bot.core.people.players import Players

RECONCILE_SECONDS = 10 * 60

log = logging.getLogger(__name__)


class Reconciliation:
    """Rereads the whole list at each start, which also recovers payments lost by a restore."""

    def __init__(
        self, client: TelegramClient, payments: Payments, players: Players, clocks: Clocks
    ) -> None:
        self._client = client
        self._payments = payments
        self._players = players
        self._clocks = clocks
        self._read = 0
        self._read_at = -math.inf

    async def reconcile(self) -> None:
        now = self._clocks.steady()
        if now - self._read_at < RECONCILE_SECONDS or not await self._payments.ever_on():
            return
        try:
            while page := await self._client.star_transactions(offset=self._read):
                for transaction in page:
                    await self._apply(transaction)
                    self._read += 1
        except Failure as failure:
            log.warning("the Star transactions could not be read: %r", failure)
        else:
            self._read_at = now

    async def _apply(self, listed: object) -> None:
        """A refund has the id of its payment, and the payer as its receiver."""
        try:
            transaction = StarTransaction.model_validate(listed)
        except ValidationError:
            log.warning("Star transaction %d is of an unknown kind, and is skipped", self._read + 1)
            return
        refunded, payer = await self._payments.is_refunded(transaction.id), transaction.source
        if refunded is not None:
            if transaction.receiver and not refunded:
                await self._payments.refunded(None, transaction.id, transaction.amount)
        elif isinstance(payer, TransactionPartnerUser) and PAYLOAD.fullmatch(
            payload := payer.invoice_payload or ""
        ):
            player = await payer_of(self._players, payer.user, transaction.date)
            await self._payments.received(player.id, transaction.id, payload, transaction.amount)
