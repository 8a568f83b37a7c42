"""An invitation card opens its sender's table once, and only if it is genuine."""

import asyncio

from bot.core.refusals import Reason
from tests.bot.core.shortcuts import refused


async def test_a_card_outlives_a_restart_and_opens_one_table_once(bench):
    north, east, south = await bench.people(3)
    token = bench.core.cards.token_for(north)
    await bench.restart(after=3600)
    cards = bench.core.cards
    one, other = await asyncio.gather(cards.table_for(east, token), cards.table_for(south, token))
    assert (one.id, one.host_id, one.kind) == (other.id, north.id, "private")
    assert cards.token_for(north) == token
    await bench.tables.lobbies.leave(north, one.id)
    with refused(Reason.LOBBY_CLOSED):
        await cards.table_for(east, token)
    assert (await cards.table_for(east, cards.token_for(north))).id != one.id


async def test_an_altered_or_expired_card_seats_nobody(bench):
    north, east = await bench.people(2)
    token = bench.core.cards.token_for(north)
    for wrong in ("", "я", "abc", token[:-1], token + "AAAA", "B" + token[1:]):
        with refused(Reason.LOBBY_CLOSED):
            await bench.core.cards.table_for(east, wrong)
    await bench.wait(24 * 3600 + 1)
    with refused(Reason.INVITATION_EXPIRED):
        await bench.core.cards.table_for(east, token)
    assert not bench.sql("SELECT * FROM tables")


async def test_a_busy_sender_hears_of_a_guest_once(bench):
    north, _ = await bench.game("6S | 7S")
    token, guest = bench.core.cards.token_for(north), await bench.person("Guest")
    for _ in range(2):
        with refused(Reason.HOST_IS_BUSY):
            await bench.core.cards.table_for(guest, token)
    assert bench.told(north) == ["card-missed"]
