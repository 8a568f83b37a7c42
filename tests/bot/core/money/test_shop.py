"""Collectibles, Premium and refunds."""

import asyncio

from bot.core.refusals import Reason
from engine.scoring.calendar import DAY
from tests.bot.core.shortcuts import (
    buy_coins,
    fresh,
    money,
    pass_time,
    refused,
    set_money,
)


async def test_a_double_tap_buys_once(bench):
    north, shop = await bench.person("North"), bench.core.money.shop
    await set_money(bench, north, coins=500)
    await asyncio.gather(*(shop.equip(north, "corners", buying=True) for _ in range(2)))
    assert await money(bench, north) == (1000, 480)
    with refused(Reason.ALREADY_DONE):
        await asyncio.gather(*(shop.buy_premium(north, 0) for _ in range(2)))
    assert await money(bench, north) == (1000, 280)


async def test_premium_adds_up_doubles_the_daily_coins_and_runs_out(bench):
    north, shop = await bench.person("North"), bench.core.money.shop
    await set_money(bench, north, coins=400)
    await shop.buy_premium(north, 0)
    await shop.buy_premium(north, bench.now + 30 * DAY)
    await bench.core.money.wallets.bonus(north)
    assert await money(bench, north) == (1300, 10)
    await pass_time(bench, 59 * DAY)
    assert not bench.told(north)
    await pass_time(bench, DAY + 1)
    assert bench.told(north) == ["premium-ended"]
    assert not (await fresh(bench, north)).premium


async def test_a_refund_of_coins_already_spent_takes_what_is_left(bench):
    north = await bench.person("North")
    await buy_coins(bench, north)
    await bench.core.money.shop.equip(north, "ocean", buying=True)
    await bench.core.money.payments.refunded(north.id, "charge", 50)
    assert await money(bench, north) == (1000, 0)
    assert bench.notices[-1][1] == {"kind": "paid", "coins": 100, "refunded": True, "spent": 10}
