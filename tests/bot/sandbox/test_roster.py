"""What a room brings from one run to the next."""

import asyncio

from bot.sandbox import Telegram
from bot.sandbox.page import Room, Roster


def describe(room):
    return room.group.id, [(p.id, p.name, p.language, p.chat.has_bot) for p in room.people]


async def test_people_come_back_with_their_ids_and_no_message_id_is_used_again(room, tmp_path):
    file = tmp_path / "roster.json"
    keeping = asyncio.create_task(room.keep_roster(file))
    await asyncio.sleep(0)
    carmen = room.add_person("Кармен", "es")
    room.set_language(room.admin, "ru")
    old = room.telegram.say(carmen, carmen.chat, "/start")
    await asyncio.sleep(0)
    keeping.cancel()

    again = Room(Telegram(), Roster.read(file))
    assert describe(again) == describe(room)
    carmen = again.people[2]
    assert not carmen.chat.messages
    assert again.telegram.say(carmen, carmen.chat, "/start").id > old.id
    assert min(again.group.messages) > max(room.group.messages)
