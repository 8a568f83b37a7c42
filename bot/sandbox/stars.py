"""Telegram's side of a payment in Stars: the checkout, the charge and the refund."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from uuid import uuid4

from bot.sandbox import limits, wire
from bot.sandbox.model import Content, Invoice, Json, Message, User
from bot.sandbox.updates import Queries, Updates


class Declined(Exception):
    """A payment that did not go through, with the reason that the payer is shown."""


@dataclass
class Charge:
    id: str
    payer: User
    invoice: Invoice
    refunded: bool = False


class Stars:
    """Everyone has Stars enough, and an invoice can be paid any number of times."""

    def __init__(
        self, clock: limits.Clock, updates: Updates, deliver: Callable[[Message], None]
    ) -> None:
        self.charges: dict[str, Charge] = {}
        self.linked: dict[str, Invoice] = {}  # by the slug of its link
        self.transactions: list[Json] = []  # oldest first
        # The answer to a checkout is the bot's objection, or None if it has none.
        self.checkouts: Queries[str | None] = Queries(clock)
        self._updates = updates
        self._deliver = deliver

    async def pay(self, payer: User, invoice: Invoice) -> Charge:
        if objection := await self._check_out(payer, invoice):
            raise Declined(objection)
        charge = Charge(f"stx{uuid4().hex}", payer, invoice)
        self.charges[charge.id] = charge
        self.transactions.append(_transaction(charge, "source"))
        payment = _details(charge) | {"provider_payment_charge_id": ""}
        self._deliver(payer.chat.post(payer, Content(), service={"successful_payment": payment}))
        return charge

    def refund(self, charge: Charge) -> None:
        if charge.refunded:
            raise ValueError(f"{charge.id} is refunded already")
        charge.refunded = True
        self.transactions.append(_transaction(charge, "receiver"))
        # By users' reports, a refund's service message comes from the bot, not from the payer.
        service = {"refunded_payment": _details(charge)}
        self._deliver(charge.payer.chat.post(None, Content(), service=service))

    async def _check_out(self, payer: User, invoice: Invoice) -> str | None:
        query_id, answer = self.checkouts.add(payer)
        query = {"id": query_id, "from": wire.user(payer)} | _order(invoice)
        self._updates.emit("pre_checkout_query", query)
        try:
            return await asyncio.wait_for(answer, limits.ANSWER_SECONDS)
        except TimeoutError:
            return "The bot did not answer in time."


def _transaction(charge: Charge, side: str) -> Json:
    """The payer is the "source" of a payment, and the "receiver" of its refund."""
    partner = {
        "type": "user",
        "transaction_type": "invoice_payment",
        "user": wire.user(charge.payer),
        "invoice_payload": charge.invoice.payload,
    }
    date = int(time.time())
    return {"id": charge.id, "amount": charge.invoice.stars, "date": date, side: partner}


def _order(invoice: Invoice) -> Json:
    return {"currency": "XTR", "total_amount": invoice.stars, "invoice_payload": invoice.payload}


def _details(charge: Charge) -> Json:
    return _order(charge.invoice) | {"telegram_payment_charge_id": charge.id}
