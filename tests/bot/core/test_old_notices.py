"""Notices that an earlier release left unsent are converted by the upgrade."""

import json
import sqlite3
from contextlib import closing

from bot.core.moderation.values import Action
from storage.schema import MIGRATIONS
from tests.bot.chat.reading import notices
from tests.bot.core.championships.test_championships import close, day
from tests.bot.core.shortcuts import early_win, moderate


async def upgrade(bench, topic, chat, *waiting):
    await bench.wait(0)
    bench.notices.clear()
    for notice in waiting:
        bench.sql("INSERT INTO outbox VALUES (NULL, ?, ?, NULL, ?)", *chat, json.dumps(notice))
    (script,) = (file for file in MIGRATIONS if topic in file.name)
    with closing(sqlite3.connect(bench.path)) as db:
        db.executescript(script.read_text(encoding="utf-8"))
    await bench.restart()


async def test_the_close_of_a_league_is_announced_as_a_championships(bench):
    await early_win(bench, *await bench.people(2))
    (final,) = await close(bench, day(2, 1))
    old = {"kind": "league-closed", "league_id": final.championship.id}
    await upgrade(bench, "championships", bench.group.chat, old)
    assert "The championship is over!\nJanuary 2027" in await notices(bench, bench.group)


async def test_notices_of_void_games_are_given_their_games(bench):
    north, east, south = await bench.people(3)
    for pair in ((north, east), (east, north), (north, east), (east, south)):
        await early_win(bench, *pair)
        await moderate(bench, Action.VOID, bench.table_id)
    old = {"kind": "moderated", "deed": "void", "why": "abuse"}
    await upgrade(bench, "voids", north.chat, old, old)
    assert [notice["table_id"] for _, notice in bench.notices] == [2, 3]
    assert "has voided game №2 of" in await notices(bench, north)
