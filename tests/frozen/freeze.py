"""Freezes a new release: `uv run python -m tests.frozen.freeze FOLDER`."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.operations.backups import back_up
from engine.scoring.calendar import DAY
from tests.bot.chat.coach.test_ladder import let_the_player_win
from tests.bot.story.cups import announce, start
from tests.bot.story.people import from_bot, plain, showing
from tests.bot.story.puzzles import solve
from tests.bot.story.scripts import PAIR, rated_win
from tests.bot.story.world import World

NAMES = ["North", "East", "South", "West", "Fifth", "Sixth", "Seventh", "Eighth"]


def buttons(message):
    return {plain(button.text): button.data for row in message.buttons for button in row}


async def live_a_little(world):
    """A closed season, a tournament under way, three running games and a lobby.

    Also a game over days, a weekly night, a solved puzzle and a beaten rung.
    """
    north, east, south, west, fifth, sixth, seventh, eighth = await world.gather(NAMES)
    await rated_win(world, north, east)
    await world.seat([north, east])
    await east.say("/cut lucky")
    await north.tap("Start", world.group)
    await world.play_out([north, east])
    await north.tap("Verify deal")
    record = from_bot(north.chat)[-1].document.data
    await world.wait(32 * DAY)

    await world.deal([seventh, eighth], PAIR, "speed=days")
    await north.say("/daily")
    await solve(world, north)
    world.hands = "6S 6C | 7S"
    with pytest.MonkeyPatch.context() as monkeypatch:
        let_the_player_win(monkeypatch)
        await east.browse("/ladder", "Deal")
        await east.play("6♠")

    await announce(world, north)
    for entrant in (south, west, fifth):
        await entrant.tap("Register", world.group)
    await start(world)
    await sixth.browse("/play", "Against the computer", "Deal")
    await world.deal([north, east], PAIR, "cheating=on")
    await north.play("6♠")
    await east.tap("9♦")
    await north.say("/night", world.group)
    for label in ("New game night", "Every week", "Announce"):
        await north.tap(label, world.group)
    await world.seat([seventh, eighth], "cheating=off")
    return record, {"hand": buttons(north.hand), "lobby": buttons(showing(world.group, "Join"))}


async def freeze(folder):
    with TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            record, shown = await live_a_little(world)
            facts = {
                "at": world.clocks.now(),
                "names": NAMES,
                "money": world.sql("SELECT * FROM balances ORDER BY account, currency"),
                **shown,
            }
            back_up(world.database_path, folder / "database.sqlite3")
    with closing(sqlite3.connect(folder / "database.sqlite3")) as db:
        db.execute("PRAGMA application_id = 0")  # it stands for the database, not for a backup
    (folder / "game.txt").write_bytes(record)
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    (target := Path(sys.argv[1])).mkdir()
    asyncio.run(freeze(target))
