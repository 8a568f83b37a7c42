"""What follows a person through the deletion of their account."""

import json
import re
import sqlite3
from contextlib import closing
from hashlib import sha256

from bot.commands.audit import faults_in
from bot.core.moderation.values import Action, Why
from bot.core.refusals import Reason
from engine.scoring.boards import Board, Measure
from storage.key import key_path
from storage.schema import MIGRATIONS
from tests.bot.core.bench import Bench
from tests.bot.core.shortcuts import (
    board,
    buy_coins,
    early_win,
    fresh,
    moderate,
    moderator,
    money,
    rated_win,
    refused,
    season_page,
    set_money,
)


def unkeyed_hash(telegram_id):
    return sha256(f"durak account {telegram_id}".encode()).hexdigest()


async def come_back(bench, person):
    return await bench.core.people.players.meet(person.telegram_id, person.name, "en", private=True)


async def start_anew(bench, person):
    await bench.core.moderation.accounts.delete(person)
    return await come_back(bench, person)


async def test_deleting_an_account_resets_neither_credits_nor_bonus_nor_ban(bench):
    north = await bench.person("North")
    await bench.core.money.wallets.bonus(north)
    await set_money(bench, north, 40)
    await moderate(bench, Action.BAN_A_WEEK, north.id)
    for _ in range(2):
        north = await start_anew(bench, north)
    assert await money(bench, north) == (40, 50)
    with refused(Reason.BONUS_TAKEN):
        await bench.core.money.wallets.bonus(north)
    with refused(Reason.BANNED):
        await bench.tables.matchmaking.quick(north)


async def test_a_bar_and_a_later_ban_follow_a_person_into_a_new_account(bench):
    north, old = await bench.people(2)
    await early_win(bench, north, old)
    await bench.tables.hosting.bar(bench.group, old.id, barred=True)
    east = await start_anew(bench, old)
    with refused(Reason.BARRED):
        await bench.lobby([north, east])
    await moderate(bench, Action.BAN_FOR_GOOD, old.id)
    with refused(Reason.BANNED):
        await bench.tables.matchmaking.quick(await fresh(bench, east))


async def test_a_void_a_refund_the_file_and_the_download_all_find_one_who_came_back(bench):
    (first, east), services = await bench.people(2), bench.core.moderation
    await buy_coins(bench, first)
    await rated_win(bench, first, east)
    north = await start_anew(bench, await start_anew(bench, first))
    east = await start_anew(bench, east)
    assert [await money(bench, person) for person in (north, east)] == [(1000, 50), (900, 50)]

    data = json.loads(await services.accounts.everything(north))
    assert [payment["charge_id"] for payment in data["payments"]] == ["charge"]
    assert [result["credits"] for result in data["results"]] == [100]

    reader = await moderator(bench)
    assert await services.reports.search(reader, "North") == [north]
    file = await services.reports.player_file(reader, first.id, 0)
    assert (file.player, len(file.history.rows), len(file.payments)) == (north, 1, 1)
    await moderate(bench, Action.VOID, 1)
    assert bench.told(north) == bench.told(east) == ["moderated"]
    assert await moderate(bench, Action.REFUND, 1) == [(north.telegram_id, "charge")]
    paid = {"kind": "paid", "coins": 100, "refunded": True, "spent": 0}
    assert bench.notices[-1] == (north.chat, paid)
    assert [await money(bench, person) for person in (north, east)] == [(900, 0), (1000, 50)]


async def test_a_deletion_frees_the_place_on_every_board(bench):
    north, east, south = await bench.people(3)
    await rated_win(bench, north, south, "stake=250")
    await rated_win(bench, east, south, "stake=100")
    await bench.core.moderation.accounts.delete(north)
    assert await board(bench, east) == [("East", 66)]
    assert await board(bench, east, group_id=bench.group.id) == [("East", 66)]
    assert (await season_page(bench, east)).rows == ((1, east.id, 66),)


async def test_the_unkeyed_hashes_of_schema_5_are_wiped_and_their_owners_still_known(tmp_path):
    bench = Bench(tmp_path)
    key_path(bench.path).write_text("key")
    # So many that replacing their hashes frees whole pages of the index.
    gone = [unkeyed_hash(1001 + n) for n in range(3000)]
    with closing(sqlite3.connect(bench.path)) as old, old:
        old.executescript("".join(file.read_text(encoding="utf-8") for file in MIGRATIONS[:5]))
        old.executescript("PRAGMA user_version = 5; PRAGMA secure_delete = FAST")
        old.executemany(
            """INSERT INTO players (name, client_language, reachable, preferences, trace)
               VALUES ('', '', FALSE, '{}', ?)""",
            zip(gone),
        )
        old.execute("UPDATE players SET banned_until = 1e12 WHERE id = 16")
        old.execute("INSERT INTO acts VALUES (NULL, 0, 17, 'ban', 16, 'abuse')")
        old.execute("INSERT INTO scores VALUES (?, 16, 100)", (Board("winnings").name_at(0),))
    async with bench:
        # The copy for a rollback is the old database as it was, like any older backup.
        (tmp_path / "durak.db.schema-5").unlink()
        files = b"".join(file.read_bytes() for file in tmp_path.glob("durak.db*"))
        assert set(re.findall("(?=([0-9a-f]{64}))", files.decode("latin-1"))).isdisjoint(gone)
        await bench.restart()
        north, east = await bench.people(2)
        assert (north.banned_until, north.ban_reason) == (1e12, Why.ABUSE)
        assert not await board(bench, east, Measure.WINNINGS)
    assert not await faults_in(bench.path)
