"""Updates about Stars payments. They are not throttled, since none may be dropped."""

from dataclasses import dataclass
from datetime import datetime

from aiogram import Router
from aiogram.types import Message, PreCheckoutQuery, User

from bot.chat.delivery.client import STARS, TelegramClient
from bot.chat.updates.routing import has
from bot.core.money.payments import Payments
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.locales import locale_for
from bot.wording.refusals import explain


@dataclass
class PaymentHandlers:
    payments: Payments
    players: Players
    client: TelegramClient

    def register(self, router: Router) -> None:
        router.pre_checkout_query.register(self.check_out)
        router.message.register(self.stars_moved, has("successful_payment", "refunded_payment"))

    async def check_out(self, query: PreCheckoutQuery) -> None:
        payer, objection = await self.players.find(query.from_user.id), None
        try:
            if query.currency != STARS:
                raise Refused(Reason.NO_PAYMENTS)
            if not payer:
                raise Refused(Reason.NOT_YOUR_INVOICE)
            await self.payments.check_out(payer, query.invoice_payload, query.total_amount)
        except Refused as refused:
            language = payer.language if payer else query.from_user.language_code
            objection = explain(locale_for(language or ""), refused)
        await self.client.answer_checkout(query.id, objection)

    async def stars_moved(self, message: Message) -> None:
        if (paid := message.successful_payment) and (user := message.from_user):
            payer = await payer_of(self.players, user, message.date)
            await self.payments.received(
                payer.id, paid.telegram_payment_charge_id, paid.invoice_payload, paid.total_amount
            )
        elif refund := message.refunded_payment:
            # The sender of this message is the bot, so the payer is found from the chat.
            known = await self.players.find(message.chat.id)
            await self.payments.refunded(
                known.id if known else None, refund.telegram_payment_charge_id, refund.total_amount
            )


async def payer_of(players: Players, user: User, paid_at: datetime) -> Player:
    """The account that a payment belongs to. After a restore it may have to be made again."""
    return await players.find_as_of(user.id, paid_at.timestamp()) or await players.meet(
        user.id, user.full_name, user.language_code or "", private=True
    )
