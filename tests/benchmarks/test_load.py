"""The real process under load. The variables TABLES and SECONDS_A_RUN set the size of a run."""

import asyncio
import os
import sys
from pathlib import Path
from random import Random

import pytest

from tests.benchmarks.load import measure, megabytes, open_tables
from tests.bot.story.people import from_bot, showing
from tests.bot.story.process import Process

pytestmark = pytest.mark.benchmark

TABLES = int(os.environ.get("TABLES", 100))
SECONDS = int(os.environ.get("SECONDS_A_RUN", 60))


async def floor(folder, hand, figures):
    (folder / "hand").write_text(hand, encoding="utf-8")
    rng, edits = Random(1), figures.calls / figures.taps - 1

    def any_tap(people):
        person = rng.choice(people)
        message = from_bot(person.chat)[-1]
        return person, message, message.buttons[0][0]

    async with Process(folder, speedup=1) as stage:
        stage.command = (sys.executable, Path(__file__).with_name("floor.py"), "hand", str(edits))
        await stage.start()
        tables = [[stage.person("North") for _ in range(4)] for _ in range(TABLES)]
        for person in (person for people in tables for person in people):
            stage.telegram.say(person.user, person.chat, "/start")
        await stage.settle()
        return await measure(stage, tables, min(SECONDS, 60), any_tap)


async def test_text_tables_beside_the_floor(tmp_path):
    async with Process(tmp_path, speedup=1) as stage:
        tables = await open_tables(stage, TABLES, pictures=False)
        figures = await measure(stage, tables, SECONDS)
        hand = tables[0][0].hand.html
    print(f"\n{TABLES} text tables: {figures}")
    bare = await floor(tmp_path, hand, figures)
    print(f"the floor: {bare}\nCPU against the floor: {figures.cpu_ms / bare.cpu_ms:.2f}")
    assert not figures.floods


@pytest.mark.parametrize("pictures", [False, True])
async def test_tables(tmp_path, pictures):
    async with Process(tmp_path, speedup=1) as stage:
        figures = await measure(stage, await open_tables(stage, TABLES, pictures=pictures), SECONDS)
    print(f"\n{TABLES} {'picture' if pictures else 'text'} tables: {figures}")
    assert not figures.floods


async def test_by_webhook(tmp_path, port):
    async with Process(tmp_path, speedup=1) as stage:
        stage.environment |= {"WEBHOOK_URL": f"http://127.0.0.1:{port}", "WEBHOOK_PORT": str(port)}
        figures = await measure(stage, await open_tables(stage, TABLES, pictures=False), SECONDS)
    print(f"\n{TABLES} text tables by webhook: {figures}")
    assert not figures.floods
    assert "clocks paused" not in stage.log.read_text()


async def test_thirty_messages_a_second_over_all_chats(tmp_path):
    async with Process(tmp_path, speedup=1, overall_per_second=30) as stage:
        stage.environment["OVERALL_MESSAGES_PER_SECOND"] = "30"
        figures = await measure(stage, await open_tables(stage, TABLES, pictures=False), SECONDS)
    print(f"\n{TABLES} text tables at 30 messages a second: {figures}")
    assert not figures.floods


async def test_memory_over_thousands_of_games(tmp_path):
    async with Process(tmp_path, speedup=5000, keep_calls=False) as stage:
        telegram, sizes = stage.telegram, []
        await stage.start()
        people = [stage.person(f"P{n}") for n in range(20)]

        async def play(person, games):
            for _ in range(games):
                person.chat.messages.clear()
                telegram.say(person.user, person.chat, "/play")
                for label in (
                    "Against the computer",
                    "Free game",
                    "Deal",
                    "More",
                    "Surrender",
                    "Yes, surr",
                ):
                    await telegram.until(lambda label=label: showing(person.chat, label), 60)
                    await person.press(label)
                await telegram.until(lambda: showing(person.chat, "Rematch"), 60)

        for _ in range(5):
            await asyncio.gather(*(play(person, 50) for person in people))
            sizes.append(round(megabytes(stage.bot, "VmRSS")))
    print(f"\nMB after each thousand games: {sizes}")
    assert stage.sql("SELECT count(*) FROM results") == [(5000,)]
