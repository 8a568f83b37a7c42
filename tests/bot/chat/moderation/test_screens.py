"""What players read of a ban, a bar and a refund."""

import re

import pytest

from bot.core.moderation.values import Action
from tests.bot.chat.reading import notices, toast
from tests.bot.core.shortcuts import buy_coins, fresh, moderate


async def test_a_ban_gives_its_end_and_its_reason(bench):
    north = await bench.person("North")
    await moderate(bench, Action.BAN_A_DAY, north.id)
    text = await toast(bench.tables.matchmaking.quick(await fresh(bench, north)))
    assert re.search(r"Banned until 16 \w+, 12:00 UTC. Reason: Other abuse", text)


async def test_whoever_is_barred_is_told_so(bench):
    north, east = await bench.people(2)
    await bench.lobby([north])
    await bench.tables.hosting.bar(bench.group, east.id, barred=True)
    assert "barred you" in await toast(bench.lobby([north, east]))


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        (None, "Taken back: 100 🪙"),
        ("ocean", "Taken back: 90 🪙\nAlready spent, and not taken back: 10 🪙"),
    ],
)
async def test_a_refund_names_only_the_coins_that_it_took_back(bench, theme, words):
    north = await bench.person("North")
    await buy_coins(bench, north)
    if theme:
        await bench.core.money.shop.equip(north, theme, buying=True)
    await moderate(bench, Action.REFUND, 1)
    assert (await notices(bench, north)).endswith(words)
