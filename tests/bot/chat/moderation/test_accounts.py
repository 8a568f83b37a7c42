"""A player's own data, and what follows them through a deletion."""

import json
import logging
import re
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256

from bot.commands.audit import faults_in
from bot.operations.backups import back_up
from engine import Record
from engine.scoring.boards import Board
from storage.schema import MIGRATIONS
from tests.bot.chat.shop.steps import dump, file_of, pay, selling
from tests.bot.story.people import from_bot, last_text, showing
from tests.bot.story.scripts import rated_win
from tests.bot.story.world import World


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


async def test_deleting_an_account_resets_neither_credits_nor_bonus_nor_ban(world):
    moderator = await world.moderator()
    (north,) = await world.gather(1)
    await north.say("/bonus")
    world.set_money(north, 40)
    await moderator.browse(file_of(world, north), "Ban for a week", "Other abuse")
    for _ in range(2):
        await north.browse("/privacy", "Delete my account", "Yes, delete it")
    await north.say("/profile")
    assert "Credits: 40 💰 · Coins: 50 🪙" in north.last
    await north.say("/bonus")
    assert "You have had today's bonus" in north.last
    assert "banned" in await north.browse("/play", "Quick game")


async def test_a_bar_and_a_later_ban_follow_a_person_into_a_new_account(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await north.say("/settings", world.group)
    for label in ("Barred players", "East"):
        await north.tap(label, world.group)
    await east.browse("/privacy", "Delete my account", "Yes, delete it")
    await east.say("/start")
    await north.say("/durak", world.group)
    assert "barred you" in await east.tap("Join", world.group)
    await moderator.send("modact:ban:18:abuse", from_bot(moderator.chat)[-1])
    assert "banned" in await east.browse("/play", "Quick game")


@selling
async def test_a_void_a_refund_the_file_and_the_download_all_find_one_who_came_back(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    charge = await pay(world, north)
    await rated_win(world, north, east)
    for person in (north, north, east):
        await delete_account(person)
        await person.say("/start")
    assert [await balance(person) for person in (north, east)] == [("1,000", "50"), ("900", "50")]

    await north.browse("/privacy", "Download my data")
    data = json.loads(from_bot(north.chat)[-1].document.data)
    assert [payment["charge_id"] for payment in data["payments"]] == [charge]
    assert [result["credits"] for result in data["results"]] == [100]

    await moderator.browse("/mod 17", "Void the game", "Losing on purpose")
    assert all("voided game №1" in person.last for person in (north, east))
    await moderator.browse("/mod North", "Refund", "The player's request")
    assert world.telegram.stars.charges[charge].refunded
    assert "Taken back: 100 🪙" in north.last
    assert [await balance(person) for person in (north, east)] == [("900", "0"), ("1,000", "50")]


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


async def test_a_deletion_warns_of_the_credits_and_frees_the_place_on_every_board(world):
    north, east, south = await world.gather(3)
    await rated_win(world, north, south, "stake=250")
    await rated_win(world, east, south)
    await north.say("/privacy")
    assert "a hash of your id under a secret key" in north.last
    await north.tap("Delete my account")
    assert "So do your credits and coins" in north.last
    await north.tap("Yes, delete it")
    for command, chat in [("/rating", east.chat), ("/season", east.chat), ("/rating", world.group)]:
        await east.say(command, chat)
        board = last_text(chat)
        assert "🥇 ⚪ East" in board
        assert "Former player" not in board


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


async def test_the_unkeyed_hashes_of_schema_5_are_wiped_and_their_owners_still_known(tmp_path):
    world = World(tmp_path)
    # So many that replacing their hashes frees whole pages of the index.
    gone = [world.person(f"P{n}") for n in range(3000)]
    with closing(sqlite3.connect(world.database_path)) as old, old:
        old.executescript("".join(file.read_text(encoding="utf-8") for file in MIGRATIONS[:5]))
        old.executescript("PRAGMA user_version = 5; PRAGMA secure_delete = FAST")
        old.executemany(
            """INSERT INTO players (name, client_language, reachable, preferences, trace)
               VALUES ('', '', FALSE, '{}', ?)""",
            [(unkeyed_hash(person),) for person in gone],
        )
        old.execute("UPDATE players SET banned_until = 1e12 WHERE id = 16")
        old.execute("INSERT INTO acts VALUES (NULL, 0, 17, 'ban', 16, 'abuse')")
        old.execute("INSERT INTO scores VALUES (?, 16, 100)", (Board("winnings").name_at(0),))
    async with world:
        files = b"".join(file.read_bytes() for file in tmp_path.glob("durak.db*"))
        hashes = set(re.findall("(?=([0-9a-f]{64}))", files.decode("latin-1")))
        assert hashes.isdisjoint(map(unkeyed_hash, gone))
        await world.restart()
        assert "Banned for good. Reason: Other abuse" in await gone[0].browse("/play", "Quick game")
        await gone[1].browse("/rating", "Winnings")
        assert "The first place is free" in gone[1].last
    assert not await faults_in(world.database_path)
