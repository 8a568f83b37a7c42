"""A player's own data, and what follows them through a deletion."""

import json
import logging
import re
import shutil
from hashlib import sha256

from bot.operations.backups import back_up
from engine import Record
from tests.bot.chat.shop.steps import dump, file_of, pay, selling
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


async def test_a_ban_outlasts_a_deletion_a_new_token_and_a_restore_with_the_key(
    world, tmp_path, caplog
):
    moderator = await world.moderator()
    north, east = await world.gather()
    for person in (north, east):
        await moderator.browse(file_of(world, person), "Ban for good", "Other abuse")
        await delete_account(person)
    back_up(world.database_path, backup := tmp_path / "backup.db")
    key = tmp_path / "durak.db.key"
    assert key.stat().st_mode & 0o777 == 0o600
    for secret in (key.read_text().strip(), unkeyed_hash(north)):
        assert secret.encode() not in backup.read_bytes()

    async def restore():
        await world.stop()
        for file in tmp_path.glob("durak.db-*"):
            file.unlink()
        shutil.copy(backup, world.database_path)
        world.restarted = True
        await world.start()

    caplog.set_level(logging.WARNING)
    kept = key.rename(tmp_path / "kept.key")
    await restore()
    assert "the .key file is not the one" in caplog.text
    assert not await north.browse("/play", "Private table")

    kept.replace(key)
    await world.stop()
    world.telegram.token = "123456:REVOKED-AND-REPLACED"
    await restore()
    assert "Banned for good" in await east.browse("/play", "Private table")


async def test_a_deletion_says_what_goes_and_what_is_kept(world):
    (north,) = await world.gather(1)
    await north.say("/privacy")
    assert "a hash of your id under a secret key" in north.last
    await north.tap("Delete my account")
    assert "So do your credits and coins" in north.last
