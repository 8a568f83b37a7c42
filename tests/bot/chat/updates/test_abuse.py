"""Whatever one person sends costs nobody else anything."""

import asyncio
from itertools import product

import pytest
from aiogram.filters.callback_data import CallbackData

from bot.chat.lobby.buttons import NewGame
from bot.chat.updates.middleware import THROTTLE_BURST, THROTTLE_SECONDS
from tests.bot.story.people import from_bot

HANDS = "6S 7H | 9S"
KINDS = [kind for kind in CallbackData.__subclasses__() if kind.__module__.startswith("bot.")]


async def test_updates_that_aiogram_cannot_read_are_skipped(world):
    north, east = await world.game(HANDS)
    nested = "x"
    for _ in range(40):
        nested = {"type": "bold", "text": [nested]}
    message = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}}
    rich = {"rich_message": {"blocks": [{"type": "paragraph", "text": nested}]}}
    for update in (
        {"message": {"chat": 7}},
        {"hologram": {}},
        {"callback_query": []},
        {"message": message | rich | {"reply_to_message": message | rich}},
    ):
        world.telegram.push(update)
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees


async def test_a_repeated_update_counts_once(world):
    north, _ = await world.game(HANDS)
    await north.say("/rules")
    world.telegram.repeat_last_update()
    await world.settle()
    assert sum("Defence" in message.text for message in from_bot(north.chat)) == 1


async def test_forged_taps_are_answered_and_change_nobody_elses_game(world, monkeypatch):
    # Or taps that come together would be dropped as double taps, and reach no handler.
    monkeypatch.setattr("bot.chat.updates.double_taps.DOUBLE_TAP_SECONDS", 0)
    north, east, forger = await world.gather(3)
    await world.deal([north, east], HANDS)
    game = "SELECT * FROM tables, seats, groups WHERE tables.id = 1 AND seats.table_id = 1"
    before = world.sql(game), len(world.calls_to(world.group))
    forged = ["", "junk", "c:1", "\0"]
    for kind in KINDS:
        for value in ("1", "0", "-1", "9" * 19, "6S", "<b>", ""):
            forged.append(":".join([kind.__prefix__, *[value] * len(kind.model_fields)])[:64])
    messages = world.table, from_bot(forger.chat)[0]
    taps = list(product(sorted(set(forged) - {NewGame().pack()}), messages))
    for first in range(0, len(taps), THROTTLE_BURST):
        burst = taps[first : first + THROTTLE_BURST]
        answers = await asyncio.gather(
            *(world.telegram.tap(forger.user, message, data) for data, message in burst)
        )
        assert all(answer and "so fast" not in answer.text for answer in answers)
        await asyncio.sleep(world.clocks.scaled(THROTTLE_BURST * THROTTLE_SECONDS))
    await world.settle()
    assert (world.sql(game), len(world.calls_to(world.group))) == before


async def test_any_text_gets_a_sane_reply(world):
    (north,) = await world.gather(1)
    texts = [
        "<a href=",
        "{name} %s",
        "'; DROP TABLE seats",
        "/durak " + "= " * 2000,
        "/start join-\0",
    ]
    for text in texts:
        world.telegram.clear(north.chat)
        await north.say(text)
        await north.say(text, world.group)
        assert len(from_bot(north.chat)) == 1, text


@pytest.mark.world(speedup=2)
async def test_fifty_taps_a_second_are_throttled_and_hold_up_nobody(world):
    north, east = await world.game(HANDS)
    frantic = [east.press("More") for _ in range(50)]
    move = north.press("6♠")
    toasts = [answer.text for answer in await asyncio.gather(*frantic)]
    assert toasts.count("Not so fast, please.") >= 30
    assert not (await move).text
    assert world.sql("SELECT move FROM moves") == [("1 attack 6S",)]


@pytest.mark.world(speedup=30)
async def test_of_one_members_flood_of_commands_only_the_first_few_and_the_last_are_answered(world):
    north, east, spammer = await world.gather(3)
    await world.deal([north, east], HANDS)
    calls, world.faulty = len(world.telegram.calls), True
    jam = world.telegram.stall("sendMessage", world.group)
    for command in [
        "/help",
        "/terms",
        "/privacy",
        "/shop",
        "/play",
        "/cut",
        "/join",
        "/leave",
    ]:
        world.telegram.say(spammer.user, world.group, command)
    await world.settle()  # commands that come together are handled side by side
    await spammer.say("/rules", world.group)
    await north.play("6♠")
    jam.heal()
    world.faulty = False
    await world.settle()
    assert sum(call.method == "sendMessage" for call in world.calls_to(world.group, calls)) < 8
    assert "6♠ ← ?" in world.shows
    assert "Defence" in world.last


async def test_a_move_that_cannot_be_stored_is_not_made_and_can_be_tapped_again(
    world, refuse_commits
):
    north, east = await world.game(HANDS)
    refuse_commits(1)
    assert "on my side" in await north.tap("6♠")
    assert "6♠" not in east.sees
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees
