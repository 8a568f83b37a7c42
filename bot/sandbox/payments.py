"""The methods that sell for Stars, and give them back."""

from bot.sandbox import access, limits, messages
from bot.sandbox.errors import bad_request
from bot.sandbox.model import Content, Invoice, Json
from bot.sandbox.params import ButtonParams, KeyboardParams, Params
from bot.sandbox.telegram import Telegram


def send_invoice(telegram: Telegram, params: Params) -> Json:
    chat = access.writable_chat(telegram, params)
    invoice = _invoice(params)
    if not (params.reply_markup and any(params.reply_markup.inline_keyboard)):
        pay = ButtonParams(text=f"Pay ⭐{invoice.stars}", pay=True)
        params.reply_markup = KeyboardParams(inline_keyboard=[[pay]])
    return messages.send(telegram, chat, Content(invoice=invoice), params)


def create_invoice_link(telegram: Telegram, params: Params) -> str:
    slug = f"invoice{len(telegram.stars.linked)}"
    telegram.stars.linked[slug] = _invoice(params)
    return f"https://t.me/${slug}"


def answer_pre_checkout_query(telegram: Telegram, params: Params) -> None:
    if not params.ok and not params.error_message.strip():
        raise bad_request('parameter "error_message" is required')
    objection = None if params.ok else params.error_message
    telegram.stars.checkouts.answer(params.pre_checkout_query_id, objection)


def refund_star_payment(telegram: Telegram, params: Params) -> None:
    if params.user_id not in telegram.users:
        raise bad_request("invalid user_id specified")
    charge = telegram.stars.charges.get(params.telegram_payment_charge_id)
    if charge is None or charge.payer.id != params.user_id:
        raise bad_request("CHARGE_NOT_FOUND")
    if charge.refunded:
        raise bad_request("CHARGE_ALREADY_REFUNDED")
    telegram.stars.refund(charge)


def get_star_transactions(telegram: Telegram, params: Params) -> Json:
    if params.offset < 0 or not 1 <= params.limit <= limits.TRANSACTIONS_IN_BATCH:
        raise bad_request("offset or limit is out of range")
    end = params.offset + params.limit
    return {"transactions": telegram.stars.transactions[params.offset : end]}


def _invoice(params: Params) -> Invoice:
    if not 1 <= len(params.title.strip()) <= limits.INVOICE_TITLE_LENGTH:
        raise bad_request("TITLE_INVALID")
    if not 1 <= len(params.description.strip()) <= limits.INVOICE_DESCRIPTION_LENGTH:
        raise bad_request("DESCRIPTION_INVALID")
    if not 1 <= len(params.payload.encode()) <= limits.INVOICE_PAYLOAD_BYTES:
        raise bad_request("INVOICE_PAYLOAD_INVALID")
    # Other currencies need a payment provider, and the sandbox has none.
    if params.currency != "XTR" or params.provider_token:
        raise bad_request("PAYMENT_PROVIDER_INVALID")
    if len(params.prices) != 1 or params.max_tip_amount or params.suggested_tip_amounts:
        raise bad_request("STARS_INVOICE_INVALID")
    if (stars := params.prices[0].amount) < 1:
        raise bad_request("CURRENCY_TOTAL_AMOUNT_INVALID")
    return Invoice(params.title, params.description, params.payload, stars, params.start_parameter)
