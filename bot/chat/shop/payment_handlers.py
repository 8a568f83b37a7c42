"""What Telegram tells of Stars. It passes no throttle, since none of it may be dropped."""

from aiogram.types import Message, PreCheckoutQuery

from bot.chat.delivery.client import STARS, TelegramClient
from bot.chat.ui.refusals import explain
from bot.core.money.payments import Payments
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.locales import locale_for


async def check_out(
    query: PreCheckoutQuery, payments: Payments, players: Players, client: TelegramClient
) -> None:
    payer, objection = await players.find(query.from_user.id), None
    try:
        if not payer or query.currency != STARS:
            raise Refused(Reason.NO_PAYMENTS)
        players.check_not_banned(payer)
        payments.on_sale(query.invoice_payload, query.total_amount)
    except Refused as refused:
        language = payer.language if payer else query.from_user.language_code
        objection = explain(locale_for(language or ""), refused)
    await client.answer_checkout(query.id, objection)


async def is_about_stars(message: Message) -> bool:
    return bool(message.successful_payment or message.refunded_payment)


async def stars_moved(message: Message, payments: Payments, players: Players) -> None:
    if (paid := message.successful_payment) and (user := message.from_user):
        payer = await players.meet(user.id, user.full_name, user.language_code or "", private=True)
        await payments.received(
            payer.id, paid.telegram_payment_charge_id, paid.invoice_payload, paid.total_amount
        )
    elif refund := message.refunded_payment:
        # This one comes from the bot itself, so only the chat tells whose it is.
        known = await players.find(message.chat.id)
        await payments.refunded(
            known.id if known else None, refund.telegram_payment_charge_id, refund.total_amount
        )
