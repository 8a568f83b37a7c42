import asyncio
import sqlite3

import pytest

from bot.chat.picture import THEMES
from bot.chat.shop.screens import NAMES
from bot.sandbox import Declined
from engine.scoring.calendar import DAY
from engine.scoring.collectibles import COLLECTIBLES, Shelf
from storage import payments
from tests.bot.chat.shop.steps import file_of, invoice, pay, selling
from tests.bot.story.people import from_bot, labels, showing
from tests.bot.story.scripts import PAIR


def test_every_collectible_has_a_name_and_every_theme_a_picture():
    assert NAMES.keys() == COLLECTIBLES.keys()
    assert THEMES.keys() == {name for name, c in COLLECTIBLES.items() if c.shelf is Shelf.THEMES}


@pytest.mark.world(pictures=True)
async def test_a_theme_a_frame_and_a_pack_each_show_once_equipped(world):
    north, east = await world.game(PAIR)
    classic = world.table.photo
    world.set_money(north, coins=87)
    await north.browse("/shop", "Deck themes", "Midnight")
    assert from_bot(north.chat)[-1].photo
    await north.tap("Buy")
    await north.browse("/shop", "Name frames", "Corners", "Buy")
    await north.browse("/shop", "Reaction packs", "Cats", "Buy")
    await north.play("6♠", "Undo")
    assert world.table.photo != classic
    assert "「North」 6 🌙" in east.sees
    assert labels(north.hand)[0][0] == "😺"
    await north.browse("/shop", "Name frames", "No frame", "Equip")
    await north.browse("/shop", "Name frames", "Corners", "Equip")
    assert world.money(north)[1] == 0


async def test_a_button_for_premium_buys_once_however_often_it_is_tapped(world):
    (north,) = await world.gather(1)
    world.set_money(north, coins=500)
    await north.browse("/shop", "Premium")
    await asyncio.gather(north.press("Add 30 days"), north.press("Add 30 days"))
    await world.settle()
    assert world.money(north)[1] == 300


async def test_what_is_not_paid_for_or_won_cannot_be_equipped(world):
    (north,) = await world.gather(1)
    assert "That takes 60 🪙" in await north.browse("/shop", "Deck themes", "Ocean", "Buy")
    for forged in ("equip:laurel:1", "equip:laurel:0", "equip:cats:0", "equip:nothing:1"):
        assert await north.send(forged, from_bot(north.chat)[-1])
    assert world.sql("SELECT * FROM collectibles") == []


async def test_premium_frees_perks_doubles_the_daily_coins_marks_the_name_and_runs_out(world):
    north, east = await world.gather()
    world.set_money(north, coins=400)
    await north.browse("/shop", "Premium", "Add 30 days", "Add 30 days")
    await north.say("/bonus")
    await world.deal([north, east], PAIR)
    await north.play("6♠", "Undo")
    assert "North💎" in east.sees
    assert world.money(north) == (1200, 10)
    await north.surrender()
    await world.wait(59 * DAY)
    assert "run out" not in north.heard
    await world.wait(DAY + 1)
    await north.say("/profile")
    assert "Your Premium has run out" in north.heard
    assert "💎" not in north.last


async def test_payments_are_off_by_default(world):
    (north,) = await world.gather(1)
    await north.say("/shop")
    assert not showing(north.chat, "Buy coins")
    assert "not on sale" in await north.send("pack:100:50", from_bot(north.chat)[-1])


@selling
async def test_a_payment_delivered_twice_grants_coins_once_and_nothing_else(world):
    (north,) = await world.gather(1)
    await pay(world, north)
    world.telegram.repeat_last_update()
    await world.restart()
    world.telegram.repeat_last_update()
    await world.settle()
    assert world.money(north) == (1000, 150)
    assert north.heard.count("Thank you!") == 1


@selling
async def test_a_payment_waits_for_a_failing_disk(world, monkeypatch):
    (north,) = await world.gather(1)
    world.expects_errors, add, failures = True, payments.add, iter(range(3))

    async def failing(*arguments):
        if next(failures, None) is not None:
            raise sqlite3.OperationalError("database or disk is full")
        return await add(*arguments)

    monkeypatch.setattr(payments, "add", failing)
    await pay(world, north)
    assert world.money(north)[1] == 150


@selling
async def test_a_price_of_ones_own_and_an_invoice_from_before_the_sale_ended_are_refused(world):
    (north,) = await world.gather(1)
    old = await invoice(north)
    assert "not on sale" in await north.send("pack:700:1", old)
    await world.restart(payments=False)
    with pytest.raises(Declined, match="not on sale"):
        await world.telegram.pay(north.user, old)


@selling
async def test_a_moderator_refunds_a_payment_once(world):
    (north,), moderator = await world.gather(1), await world.moderator()
    charge = await pay(world, north)
    await north.say("/paysupport")
    assert "Your player number is 16." in north.last
    assert "@operator" in north.last
    await moderator.browse("/mod 16", "Refund", "The player's request")
    assert world.telegram.stars.charges[charge].refunded
    assert "done already" in await moderator.send(
        "modact:refund:1:mistake", from_bot(moderator.chat)[-1]
    )
    assert world.money(north) == (1000, 50)
    assert north.heard.count("was refunded") == 1


@selling
async def test_a_banned_player_gets_no_invoice_and_cannot_pay_an_old_one(world):
    (north,), moderator = await world.gather(1), await world.moderator()
    old = await invoice(north)
    await moderator.browse(file_of(world, north), "Ban for a week", "Other abuse")
    assert "Banned until" in await north.browse("/shop", "Buy coins")
    assert "Banned until" in await north.tap("100 🪙")
    assert [message for message in from_bot(north.chat) if message.invoice] == [old]
    with pytest.raises(Declined, match="Reason: Other abuse"):
        await world.telegram.pay(north.user, old)
