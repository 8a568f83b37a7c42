"""The Mini App's socket, against the real process. MOVES sets how many moves are timed."""

import asyncio
import gc
import os
import time
from collections import Counter
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession

from tests.benchmarks.load import BEAT_SECONDS, cpu_seconds, percentile
from tests.bot.miniapp.steps import token_in
from tests.bot.story.people import showing
from tests.bot.story.process import Process

pytestmark = pytest.mark.benchmark

MOVES = int(os.environ.get("MOVES", 500))
# Long enough for the server to be idle again, and to keep within a person's rate.
REST_SECONDS = 0.12
SPEEDUP = 10


@asynccontextmanager
async def bot_with_the_app(folder, port, speedup):
    async with Process(folder, speedup) as stage, ClientSession() as stage.http:
        stage.app_url = stage.telegram.main_web_app = f"http://127.0.0.1:{port}/"
        await stage.start(APP_URL=stage.app_url, APP_PORT=str(port))
        yield stage


async def deal(stage, people, *, in_group):
    """Everybody comes to one table through the app. A group shows it as a picture."""

    async def open_app(person, token=None):
        page = await stage.connect(stage.telegram.init_data(person.user, token))
        await page.until(lambda: page.frames)
        return page

    if in_group:
        await people[0].say("/durak", stage.group)
        token = token_in(await stage.telegram.until(lambda: showing(stage.group, "Join")))
    host = await open_app(people[0])
    if not in_group:
        await host.do("open")
        token = host["token"]
    pages = [host, *[await open_app(person, token) for person in people[1:]]]
    await host.do("start")
    return pages


async def next_move(pages, rest):
    """Who moves next and how, or None once the game is over."""
    async with asyncio.timeout(60):
        while True:
            await asyncio.sleep(rest)
            if all(page["over"] for page in pages):
                return None
            for page in pages:
                if move := page.idea():
                    return page, move


async def time_to_the_last_socket(pages, mover, move):
    known = {page: len(page.frames) for page in pages if page is not mover}

    def told(page):
        return any(frame["events"] for frame in page.frames[known[page] :])

    began = time.perf_counter()
    answer = asyncio.create_task(mover.request("move", seq=mover["seq"], move=move))
    for page in known:
        await page.until(lambda page=page: told(page))
    took = time.perf_counter() - began
    assert not await answer
    return took


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_move_reaches_the_other_sockets(tmp_path, port, in_group):
    async with bot_with_the_app(tmp_path, port, speedup=1) as stage:
        pages = await deal(stage, await stage.gather(4), in_group=in_group)
        for page in pages:  # an automatic pass would wait for seconds
            await page.do("prefer", name="auto_pass", on=False)
        times, passes, cpu = [], 0, cpu_seconds(stage.bot)
        # This process is the stopwatch, so its own pauses would count as the bot's.
        gc.disable()
        try:
            while len(times) < MOVES:
                match await next_move(pages, REST_SECONDS):
                    case None:
                        for page in pages:
                            await page.do("rematch")
                    case page, "pass":  # the others are not told of it
                        assert not await page.request("move", seq=page["seq"], move="pass")
                        passes += 1
                    case page, move:
                        times.append(await time_to_the_last_socket(pages, page, move))
        finally:
            gc.enable()
        cpu = (cpu_seconds(stage.bot) - cpu) / (MOVES + passes)
    p50, p99, worst = (1000 * percentile(times, share) for share in (0.5, 0.99, 1))
    print(
        f"\n{MOVES} moves at a {'group' if in_group else 'public'} table of four, until the last "
        f"of three sockets: p50 {p50:.1f} ms, p99 {p99:.1f} ms (target 30), worst {worst:.1f} ms; "
        f"{1000 * cpu:.1f} ms CPU a move"
    )


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize("players", [2, 4])
async def test_calls_a_move(tmp_path, port, players, in_group):
    """From opening the lobby to the result. Automatic passes do not count as moves."""
    async with bot_with_the_app(tmp_path, port, SPEEDUP) as stage:
        people = await stage.gather(players)
        first, moves = len(stage.telegram.calls), 0
        pages = await deal(stage, people, in_group=in_group)
        while turn := await next_move(pages, BEAT_SECONDS / SPEEDUP):
            page, move = turn
            moves += not await page.request("move", seq=page["seq"], move=move)
        await asyncio.sleep(30 / SPEEDUP)
        calls = [call for call in stage.telegram.calls[first:] if call.method != "getUpdates"]
    to_group = sum(call.chat_id == stage.group.id for call in calls)
    print(
        f"\n{players} players at a {'group' if in_group else 'public'} table, a move each "
        f"{BEAT_SECONDS} s: {len(calls)} calls ({to_group} to the group) for {moves} moves, "
        f"{len(calls) / moves:.2f} a move (target 0.5); {dict(Counter(c.method for c in calls))}"
    )
    assert pages[0]["result"]["ending"] in ("played-out", "deadlock")
