"""SIGKILL under load: every move that the bot has answered is in the database."""

import asyncio
from random import Random

import pytest

from bot.commands.audit import faults_in
from engine import Game
from storage import tables
from storage.database import snapshot
from tests.bot.story.people import find_button, from_bot, showing
from tests.bot.story.process import Process

TABLES = 8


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
            if label := next((x for x in ("Rematch", "Ready") if find_button(last, x)), None):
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
async def test_a_process_killed_under_load_loses_no_move_that_it_had_answered(tmp_path, kills):
    rng, path = Random(1), tmp_path / "durak.db"
    async with Process(tmp_path) as process, asyncio.TaskGroup() as tasks:
        load = Load(process)
        await process.start()
        people = [person for _ in range(TABLES) for person in await load.deal()]
        players = [tasks.create_task(load.play(person)) for person in people]
        for kill in range(kills):
            if kill:
                process.bot = await process.launch()
            # The blow follows an answer at once, when a late commit would be lost.
            enough = len(load.answered) + rng.randint(20, 100)
            await process.telegram.until(lambda n=enough: len(load.answered) >= n, 120)
            await process.kill()
            # Before the next start, which hears unconfirmed taps again and would hide a loss.
            table_ids = {table_id for table_id, *_ in load.answered}
            stored = await stored_moves(path, table_ids)
            assert not load.answered - stored
        for player in players:
            player.cancel()
    print(f"{kills} kills, {len(load.answered)} answered moves in {len(table_ids)} games")
    assert not await faults_in(path)
    assert "ERROR" not in process.log.read_text()
