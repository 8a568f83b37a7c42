"""A player's own data, and what follows them through a deletion."""

import json
import re
from hashlib import sha256

from engine import Record
from tests.bot.chat.shop.steps import dump, pay, selling
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import rated_win


async def delete_account(person):
    await person.browse("/privacy", "Delete my account", "Yes, delete it")
    assert "is deleted" in person.last


async def balance(person):
    await person.say("/profile")
    return re.search("Credits: (.+) 💰 · Coins: (.+) 🪙", person.last).groups()


def unkeyed_hash(person):
    return sha256(f"durak account {person.user.id}".encode()).hexdigest()


async def test_a_player_downloads_their_own_data_and_nobody_elses(world):
    north, east = await world.gather()
    await rated_win(world, north, east)
    await north.browse("/privacy", "Download my data")
    text = from_bot(north.chat)[-1].document.data.decode()
    data = json.loads(text)
    assert data["player"][0]["telegram_id"] == north.user.id
    assert (data["results"][0]["credits"], len(data["transfers"])) == (100, 5)
    assert "East" not in text
    assert str(east.user.id) not in text


async def test_after_a_deletion_the_name_is_in_no_table_record_board_or_pending_message(world):
    gone, east = await world.gather(["Zanzibar", "East"])
    await world.seat([gone, east])
    await gone.say("/cut Zanzibar")
    await gone.tap("Start", world.group)
    assert "First finish your game" in await gone.browse("/privacy", "Delete my account", "Yes")
    world.faulty, outage = True, world.telegram.fail(502, chat=east.chat)
    await east.say("/leave")
    await east.send("resign:1", east.hand)
    await world.telegram.until(lambda: showing(gone.chat, "Rematch"))
    await gone.tap("Yes, delete it")
    await world.telegram.until(lambda: "is deleted" in gone.heard)
    outage.heal()
    world.faulty = False
    await world.settle()

    assert "Former player" in east.last
    await east.tap("Verify deal")
    record = Record.parse(from_bot(east.chat)[-1].document.data.decode())
    await east.browse("/rating", "Winnings")
    assert "Zanzibar" not in f"{east.heard} {record} {dump(world)}"
    assert str(gone.user.id) not in dump(world)


@selling
async def test_what_befalls_a_deleted_account_awaits_its_owner(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    charge = await pay(world, north)
    await rated_win(world, north, east)
    world.set_money(north, 600, 120)
    await delete_account(north)
    await moderator.browse("/mod 17", "Void the game", "Losing on purpose")
    await moderator.browse("/mod 17", "Ban for good", "Losing on purpose")
    assert "once they are back" in await moderator.browse("/mod 17", "Refund", "A mistake")
    world.telegram.refund(charge)
    await world.settle()
    assert north.heard.strip().endswith("starts a new one.")

    assert await balance(north) == ("500", "20")
    assert "for good. Reason: Losing on purpose" in await north.browse("/play", "Quick game")


async def test_a_deletion_says_what_goes_and_what_is_kept(world):
    (north,) = await world.gather(1)
    await north.say("/privacy")
    assert "a hash of your id under a secret key" in north.last
    await north.tap("Delete my account")
    assert "So do your credits and coins" in north.last
