"""Payments, with Telegram's side written out as the Bot API documents it."""

import pytest

from bot.sandbox import Declined
from engine.scoring.calendar import DAY
from tests.bot.chat.shop.steps import invoice, selling
from tests.bot.story.people import showing

pytestmark = selling

PAYER = {"id": 5000000001, "is_bot": False, "first_name": "North", "language_code": "en"}
CHAT = {"id": 5000000001, "first_name": "North", "type": "private"}

CHECKOUT = {
    "from": PAYER,
    "currency": "XTR",
    "total_amount": 100,
    "invoice_payload": "coins:250:5000000001",
}
PAYMENT = {
    "message": {
        "message_id": 901,
        "from": PAYER,
        "chat": CHAT,
        "date": 1798000000,
        "successful_payment": {
            "currency": "XTR",
            "total_amount": 100,
            "invoice_payload": "coins:250",
            "telegram_payment_charge_id": "stxAb-3_first",
            "provider_payment_charge_id": "5000000001_1",
        },
    }
}
REFUND = {
    "message": {
        "message_id": 902,
        "from": {"id": 123456, "is_bot": True, "first_name": "Durak", "username": "durak_bot"},
        "chat": CHAT,
        "date": 1798000600,
        "refunded_payment": {
            "currency": "XTR",
            "total_amount": 100,
            "invoice_payload": "coins:250",
            "telegram_payment_charge_id": "stxAb-3_first",
        },
    }
}
LISTED_PAYMENT = {
    "id": "stxAb-3_first",
    "amount": 100,
    "date": 1798000000,
    "source": {
        "type": "user",
        "transaction_type": "invoice_payment",
        "user": PAYER,
        "invoice_payload": "coins:250",
    },
}
LISTED_REFUND = {
    "id": "stxAb-3_first",
    "amount": 100,
    "date": 1798000600,
    "receiver": {"type": "user", "transaction_type": "invoice_payment", "user": PAYER},
}
# Stars that move for other reasons than our invoices.
LISTED_OTHERS = [
    {
        "id": "withdrawal",
        "amount": 1000,
        "date": 1797000000,
        "receiver": {
            "type": "fragment",
            "withdrawal_state": {"type": "succeeded", "date": 1797000060, "url": "https://a.test"},
        },
    },
    {"id": "ads", "amount": 20, "date": 1797000100, "receiver": {"type": "telegram_ads"}},
    {
        "id": "broadcast",
        "amount": 0,
        "nanostar_amount": 100000000,
        "date": 1797000200,
        "receiver": {"type": "telegram_api", "request_count": 1},
    },
    {
        "id": "commission",
        "amount": 5,
        "date": 1797000300,
        "source": {"type": "affiliate_program", "commission_per_mille": 50},
    },
    {
        "id": "media",
        "amount": 7,
        "date": 1797000400,
        "source": {"type": "user", "transaction_type": "paid_media_payment", "user": PAYER},
    },
    {"id": "unknown", "amount": 1, "date": 1797000500, "source": {"type": "other"}},
]


async def payer(world):
    (north,) = await world.gather(1)
    assert north.user.id == PAYER["id"]
    return north


async def tell(world, *updates):
    for update in updates:
        world.telegram.push(update)
    await world.settle()


async def objection_to(world, person, checkout):
    query_id, answer = world.telegram.stars.checkouts.add(person.user)
    await tell(world, {"pre_checkout_query": checkout | {"id": query_id}})
    return await answer


async def test_a_checkout_a_payment_and_a_refund_each_count_once_however_they_are_told(world):
    north = await payer(world)
    for wrong in ({"total_amount": 1}, {"currency": "USD"}, {"invoice_payload": "coins:9"}):
        assert "not on sale" in await objection_to(world, north, CHECKOUT | wrong)
    assert await objection_to(world, north, CHECKOUT) is None
    assert world.money(north) == (1000, 50)

    await tell(world, PAYMENT, PAYMENT)
    world.telegram.stars.transactions.append(LISTED_PAYMENT)
    await world.wait(601)
    assert world.money(north) == (1000, 300)

    await tell(world, REFUND, REFUND, PAYMENT)
    world.telegram.stars.transactions.append(LISTED_REFUND)
    await world.restart()
    assert world.money(north) == (1000, 50)
    assert north.heard.count("Thank you!") == north.heard.count("was refunded") == 1


async def test_a_refund_that_overtakes_its_payment_leaves_no_coins(world):
    north = await payer(world)
    await tell(world, REFUND, PAYMENT)
    assert world.money(north) == (1000, 50)


async def test_a_payment_and_a_refund_that_were_never_told_are_found_in_the_list(world):
    north = await payer(world)
    more_than_a_page = LISTED_OTHERS * 20
    world.telegram.stars.transactions += [*more_than_a_page, LISTED_PAYMENT]
    await world.restart(after=2 * DAY)
    assert world.money(north) == (1000, 300)
    assert "Thank you! 250 🪙" in north.last

    world.telegram.stars.transactions.append(LISTED_REFUND)
    await world.restart(payments=False)
    assert world.money(north) == (1000, 50)
    assert "was refunded" in north.last


async def test_the_list_is_read_again_after_a_failure_and_a_late_update_adds_nothing(world):
    north = await payer(world)
    world.telegram.stars.transactions.append(LISTED_PAYMENT)
    world.telegram.fail(502, method="getStarTransactions", times=1)
    await world.wait(601)
    await world.wait(60)
    assert world.money(north) == (1000, 300)
    await tell(world, PAYMENT)
    assert world.money(north) == (1000, 300)


async def test_a_payer_whom_the_database_does_not_know_gets_an_account_with_the_coins(world):
    north = world.person("North")
    north.chat.bot_status = "member"
    world.telegram.stars.transactions.append(LISTED_PAYMENT)
    await world.restart()
    assert world.money(north) == (1000, 300)
    assert "Thank you!" in north.last


async def test_a_transaction_of_an_unknown_kind_hides_no_payment_after_it(world):
    north = await payer(world)
    unknown = {"id": "new", "amount": 1, "date": 1797000600, "source": {"type": "not_yet_invented"}}
    world.telegram.stars.transactions += [unknown, LISTED_PAYMENT]
    await world.wait(601)
    assert world.money(north) == (1000, 300)


async def test_nobody_but_its_owner_can_pay_an_invoice(world):
    north, east = await world.gather()
    bill = await invoice(north)
    await east.say(f"/start {bill.invoice.start_parameter}")  # the button of a forwarded copy
    assert showing(east.chat, "Buy coins")
    for other, words in [(east, "someone else's"), (world.person("Гость", "ru"), "чужой")]:
        with pytest.raises(Declined, match=words):
            await world.telegram.pay(other.user, bill)
    await world.telegram.pay(north.user, bill)
    await world.settle()
    assert (world.money(north), world.money(east)) == ((1000, 150), (1000, 50))


async def test_an_invoice_that_names_no_payer_is_out_of_date(world):
    unnamed = CHECKOUT | {"invoice_payload": "coins:250"}
    assert "out of date" in await objection_to(world, await payer(world), unnamed)


async def test_the_list_credits_payments_whether_or_not_they_name_their_payer(world):
    north = await payer(world)
    source = LISTED_PAYMENT["source"] | {"invoice_payload": CHECKOUT["invoice_payload"]}
    named = LISTED_PAYMENT | {"id": "stxAb-3_second", "source": source}
    world.telegram.stars.transactions += [LISTED_PAYMENT, named]
    await world.wait(601)
    assert world.money(north) == (1000, 550)
