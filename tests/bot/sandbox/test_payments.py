import asyncio

import pytest
from aiogram.exceptions import TelegramBadRequest

from bot.sandbox import Declined, limits

PRICE = {"label": "Coins", "amount": 50}
COINS = {
    "title": "500 coins",
    "description": "For the shop",
    "payload": "500",
    "currency": "XTR",
    "prices": [PRICE],
}
PAY = {"text": "Buy", "pay": True}
BACK = {"text": "Back", "callback_data": "back"}


@pytest.fixture
async def invoice(bot, ann):
    sent = await bot.send_invoice(ann.id, **COINS)
    return ann.chat.messages[sent.message_id]


@pytest.fixture
def check_out(telegram, fetch, ann, invoice):
    """Ann taps Pay. Returns her payment under way, and the query that the bot gets."""

    async def check_out():
        payment = asyncio.create_task(telegram.pay(ann, invoice))
        await telegram.until(lambda: telegram.updates.pending)
        [update] = await fetch()
        return payment, update.pre_checkout_query

    return check_out


@pytest.fixture
async def charge_id(check_out, fetch):
    payment, query = await check_out()
    await query.answer(ok=True)
    charge_id = await payment
    await fetch()
    return charge_id


async def test_an_invoice_gets_a_pay_button_by_default(bot, ann):
    sent = await bot.send_invoice(ann.id, **COINS)
    [[button]] = sent.reply_markup.inline_keyboard
    assert (sent.invoice.total_amount, button.text, button.pay) == (50, "Pay ⭐50", True)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"title": "a" * 33}, "TITLE_INVALID"),
        ({"description": " "}, "DESCRIPTION_INVALID"),
        ({"payload": "я" * 65}, "PAYLOAD_INVALID"),
        ({"currency": "USD"}, "PROVIDER_INVALID"),
        ({"provider_token": "1:TEST"}, "PROVIDER_INVALID"),
        ({"prices": [PRICE, PRICE]}, "STARS_INVOICE_INVALID"),
        ({"max_tip_amount": 5}, "STARS_INVOICE_INVALID"),
        ({"prices": [PRICE | {"amount": 0}]}, "AMOUNT_INVALID"),
        ({"reply_markup": {"inline_keyboard": [[BACK, PAY]]}}, "must be the first"),
    ],
)
async def test_bad_invoices_are_refused(bot, ann, fault, reason):
    with pytest.raises(TelegramBadRequest, match=reason):
        await bot.send_invoice(ann.id, **COINS | fault)


async def test_only_an_invoice_has_a_pay_button(bot, ann):
    markup = {"inline_keyboard": [[PAY], [BACK]]}
    assert await bot.send_invoice(ann.id, **COINS, reply_markup=markup)
    with pytest.raises(TelegramBadRequest, match="first button of an invoice"):
        await bot.send_message(ann.id, "shop", reply_markup=markup)


async def test_an_invoice_cannot_be_edited_into_a_text(bot, ann, invoice):
    with pytest.raises(TelegramBadRequest, match="can't be edited"):
        await bot.edit_message_text("shop", chat_id=ann.id, message_id=invoice.id)


async def test_a_payment_is_made_only_once_the_bot_agrees(check_out, fetch, ann):
    payment, query = await check_out()
    assert (query.from_user.id, query.total_amount, query.invoice_payload) == (ann.id, 50, "500")
    assert await fetch() == []
    await query.answer(ok=True)
    charge_id = await payment
    [update] = await fetch()
    paid = update.message.successful_payment
    assert (paid.telegram_payment_charge_id, paid.invoice_payload) == (charge_id, "500")
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await query.answer(ok=True)


async def test_a_bot_that_declines_must_say_why(telegram, check_out):
    payment, query = await check_out()
    with pytest.raises(TelegramBadRequest, match="error_message"):
        await query.answer(ok=False)
    await query.answer(ok=False, error_message="Sold out")
    with pytest.raises(Declined, match="Sold out"):
        await payment
    assert not telegram.stars.charges


async def test_a_checkout_that_gets_no_answer_is_declined(telegram, ann, invoice, monkeypatch):
    monkeypatch.setattr(limits, "ANSWER_SECONDS", 0)
    with pytest.raises(Declined, match="did not answer"):
        await telegram.pay(ann, invoice)


async def test_the_bot_refunds_a_charge_once_and_only_to_its_payer(telegram, bot, ann, charge_id):
    with pytest.raises(TelegramBadRequest, match="CHARGE_NOT_FOUND"):
        await bot.refund_star_payment(telegram.add_user("Bob").id, charge_id)
    assert await bot.refund_star_payment(ann.id, charge_id)
    with pytest.raises(TelegramBadRequest, match="CHARGE_ALREADY_REFUNDED"):
        await bot.refund_star_payment(ann.id, charge_id)
    [update] = await bot.get_updates()
    assert update.message.refunded_payment.telegram_payment_charge_id == charge_id


async def test_a_refund_by_telegram_reaches_even_a_blocked_bot(telegram, fetch, ann, charge_id):
    telegram.block(ann)
    telegram.refund(charge_id)
    message = (await fetch())[-1].message
    assert (message.refunded_payment.total_amount, message.chat.id) == (50, ann.id)
    assert message.from_user.is_bot


async def test_payments_and_refunds_are_listed_in_order(telegram, bot, check_out, ann, charge_id):
    payment, query = await check_out()
    await query.answer(ok=True)
    second_id = await payment
    telegram.refund(charge_id)
    listed = (await bot.get_star_transactions()).transactions
    partner = {
        "type": "user",
        "transaction_type": "invoice_payment",
        "user": {"id": ann.id, "is_bot": False, "first_name": "Ann", "language_code": "en"},
        "invoice_payload": "500",
    }
    assert [entry.model_dump(exclude_unset=True, exclude={"date"}) for entry in listed] == [
        {"id": charge_id, "amount": 50, "source": partner},
        {"id": second_id, "amount": 50, "source": partner},
        {"id": charge_id, "amount": 50, "receiver": partner},
    ]
    assert (await bot.get_star_transactions(offset=1, limit=1)).transactions == [listed[1]]
    assert (await bot.get_star_transactions(offset=3)).transactions == []


@pytest.mark.parametrize("page", [{"offset": -1}, {"limit": 0}, {"limit": 101}])
async def test_a_bad_page_of_transactions_is_refused(bot, page):
    with pytest.raises(TelegramBadRequest, match="out of range"):
        await bot.get_star_transactions(**page)
