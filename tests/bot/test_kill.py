"""SIGKILL under load: every move that the bot has answered is in the database."""

import asyncio
from contextlib import suppress
from random import Random

import pytest
from aiohttp import ClientError, ClientSession

from bot.commands.audit import faults_in
from engine import Game
from storage import tables
from storage.database import snapshot
from tests.bot.story.people import find_button, from_bot, showing
from tests.bot.story.process import Process

TABLES = 4
"""So many in the chat, and as many in the Mini App."""


class Load:
    """Pairs who play on and on, as fast as the bot lets them."""

    def __init__(self, process):
        self.answered = set()
        """Each move as its table, its bout, and a card or "take" or "pass"."""
        self._process = process
        self._telegram = process.telegram

    async def deal(self):
        people = await self._process.gather(2)
        group, until = self._process.group, self._telegram.until
        self._telegram.say(people[0].user, group, "/durak stake=0 speed=slow")
        await until(lambda: showing(group, "Join"), 60)
        await people[1].press("Join", group)
        await people[0].press("Start", group)
        await until(lambda: all(showing(person.chat, "More") for person in people), 60)
        return people

    async def play(self, person):
        while True:
            await asyncio.sleep(0.02)
            last = from_bot(person.chat)[-1]
            if label := next(
                (x for x in ("Rematch", "Join", "Ready") if find_button(last, x)), None
            ):
                await asyncio.wait([person.press(label, last)], timeout=1)
            elif _has_a_plain_move(person):
                await self._move(person)

    async def _move(self, person):
        hand, label = person.hand, person.idea()
        kind, table_id, bout, card, *_ = find_button(hand, label).data.split(":")
        move = int(table_id), int(bout), card if kind == "c" else kind
        answer = person.press(label, hand)
        # A refusal has words, and a move that was made has none.
        answer.add_done_callback(lambda _: answer.result().text or self.answered.add(move))
        await asyncio.wait([answer], timeout=1)


class AppLoad:
    """Pairs in the Mini App, whose moves share commits. They reconnect after each kill."""

    def __init__(self, process):
        self.answered = set()
        self.shown = set()
        """The attacks that any page has been shown, in the same form."""
        self._process = process

    async def deal(self):
        pages = []
        for name in "North", "East":
            user, token = self._process.person(name).user, pages[0]["token"] if pages else None
            page = await self._process.connect(self._process.telegram.init_data(user, token))
            pages.append(page)
            await page.until(lambda page=page: page.frames)
            if not token:
                assert not await page.request("open")
            await page.until(lambda page=page: page["type"] == "lobby")
        assert not await pages[0].request("start")
        return pages

    async def play(self, page):
        while True:
            await asyncio.sleep(0.02)
            with suppress(ClientError, ConnectionError):
                if page.close_code:
                    await asyncio.sleep(0.2)
                    page = await self._process.connect(page.init_data)
                elif page.frames:
                    await self._act(page)

    def note_what_was_shown(self):
        for page in self._process.pages:
            for frame in (frame for frame in page.frames if frame["type"] == "table"):
                self.shown |= {(frame["table"], frame["bout"], p["attack"]) for p in frame["pairs"]}
            del page.frames[:-1]

    async def _act(self, page):
        frame, number = page.frames[-1], len(page.answers) + 1000
        if move := page.idea():
            await page.send("move", id=number, seq=frame["seq"], move=move)
        elif frame.get("over"):
            await page.send("rematch", id=number)
        elif frame["type"] == "home":  # a kill has come between the game and its rematch
            await page.send("quick", id=number)
        else:
            return
        await page.until(lambda: number in page.answers or page.close_code)
        if move and number in page.answers and page.answers[number]["ok"]:
            self.answered.add((frame["table"], frame["bout"], move.split()[-1]))


def _has_a_plain_move(person):
    """With one unbeaten card at a time, no tap is a mere choice of the card to cover."""
    return person.idea() and ("← ?" not in person.sees or find_button(person.hand, "Take"))


async def stored_moves(path, table_ids):
    moves = set()
    async with snapshot(path) as db:
        for table_id in table_ids:
            stored = (await tables.get(db, table_id)).game
            game = Game(stored.deal)
            for move in stored.moves:
                moves.add((table_id, game.view().bout, str(move).split()[-1]))
                game = game.play(move)
    return moves


@pytest.mark.parametrize("kills", [2, pytest.param(50, marks=pytest.mark.soak)])
@pytest.mark.slow
async def test_a_process_killed_under_load_loses_no_move_that_it_had_answered_or_shown(
    tmp_path, port, kills
):
    rng, path = Random(1), tmp_path / "durak.db"
    async with (
        Process(tmp_path) as process,
        ClientSession() as process.http,
        asyncio.TaskGroup() as tasks,
    ):
        chat, app = Load(process), AppLoad(process)
        process.app_url = f"http://127.0.0.1:{port}/"
        process.environment |= {"APP_URL": process.app_url, "APP_PORT": str(port)}
        await process.start()
        dealt = [(load, await load.deal()) for load in (chat, app) for _ in range(TABLES)]
        players = [tasks.create_task(load.play(each)) for load, pair in dealt for each in pair]
        for kill in range(kills):
            if kill:
                process.bot = await process.launch()
            # The blow follows an answer at once, when a late commit would be lost.
            enough = {load: len(load.answered) + rng.randint(10, 50) for load in (chat, app)}
            async with asyncio.timeout(120):
                while any(len(load.answered) < n for load, n in enough.items()):  # noqa: ASYNC110
                    await asyncio.sleep(0.001)
            await process.kill()
            # Before the next start, which hears unconfirmed taps again and would hide a loss.
            app.note_what_was_shown()
            known = chat.answered | app.answered | app.shown
            assert not known - await stored_moves(path, {table_id for table_id, *_ in known})
        for player in players:
            player.cancel()
    print(f"{kills} kills; moves answered: {len(chat.answered)} chat, {len(app.answered)} app")
    assert not await faults_in(path)
    assert "ERROR" not in process.log.read_text()
