"""Many tables, played at a steady beat against a real process. It reads /proc, so needs Linux."""

import asyncio
import gc
import os
import re
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from bot.core.people import Group
from storage import groups
from storage.database import open_database
from storage.rows import to_row
from tests.bot.story.people import find_button, from_bot, showing

BEAT_SECONDS = int(os.environ.get("SECONDS_A_MOVE", 3))


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def spread(seconds):
    return " / ".join(f"{1000 * percentile(seconds, share):.0f}" for share in (0.5, 0.99))


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process, which="VmHWM"):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{which}:\s+(\d+)", status)[1]) * 1024 / 1e6


@dataclass
class Figures:
    answers: list = field(default_factory=list)
    redraws: list = field(default_factory=list)
    beats: int = 0
    refused: int = 0
    calls: int = 0
    floods: int = 0
    """Calls that met a flood limit: refused with a 429, or made to wait."""
    cpu: float = 0
    memory: float = 0

    @property
    def taps(self):
        return len(self.answers)

    @property
    def cpu_ms(self):
        return 1000 * self.cpu / self.taps

    def __str__(self):
        return (
            f"{self.taps} taps on {self.beats} beats, {self.refused} refused; "
            f"p50 / p99 ms: answer {spread(self.answers)}, redraw {spread(self.redraws)}; "
            f"a tap: {self.calls / self.taps:.1f} calls, "
            f"{self.cpu_ms:.1f} ms CPU; {self.memory:.0f} MB; flood waits: {self.floods}"
        )


async def open_tables(stage, count, *, pictures):
    """Starts the bot, and deals a game to four people in each of so many groups."""
    telegram, tables = stage.telegram, []
    async with open_database(stage.folder / "durak.db") as db, db.transaction() as tx:
        for _ in range(count):
            people = [stage.person(name) for name in ("North", "East", "South", "West")]
            chat = telegram.add_group("Cards", [p.user for p in people], admins=[people[0].user])
            telegram.add_bot(chat, by=people[0].user)
            await groups.add(
                tx, to_row(Group(0, chat.id, "Cards", "en", greeted=True, pictures=pictures))
            )
            tables.append((chat, people))
    await stage.start()
    # A few at a time, so that setting up is not itself the load.
    turns = asyncio.Semaphore(10)

    async def deal(chat, people):
        async with turns:
            for person in people:
                telegram.say(person.user, person.chat, "/start")
            await telegram.until(lambda: all(from_bot(p.chat) for p in people), 300)
            telegram.say(people[0].user, chat, "/durak@durak_bot speed=slow")
            lobby = await telegram.until(lambda: showing(chat, "Join"), 300)
            await asyncio.gather(*(person.press("Join", lobby) for person in people[1:]))
            await people[0].press("Start", lobby)
            await telegram.until(lambda: all(showing(p.chat, "More") for p in people), 300)

    await asyncio.gather(*(deal(*table) for table in tables))
    return [people for _, people in tables]


def next_tap(people):
    """Who taps which button next. After a game they all ask for another."""
    over = [p for p in people if find_button(from_bot(p.chat)[-1], "Rematch")]
    for person in over:
        person.press("Rematch")
    for person in () if over else people:
        if showing(person.chat, "More") and (label := person.idea()):
            return person, person.hand, find_button(person.hand, label)
    return None


async def measure(stage, tables, seconds, choose=next_tap):
    figures, rng, telegram = Figures(), Random(1), stage.telegram
    first_call, cpu, start = len(telegram.calls), cpu_seconds(stage.bot), time.monotonic()

    async def play(people):
        beat = start + rng.uniform(0, BEAT_SECONDS)
        while beat < start + seconds:
            await asyncio.sleep(beat - time.monotonic())
            figures.beats += 1
            if tap := choose(people):
                await _time(telegram, *tap, figures)
            beat = max(beat + BEAT_SECONDS, time.monotonic())

    # This process is the stopwatch, so its own pauses would count as the bot's.
    gc.disable()
    try:
        await asyncio.gather(*map(play, tables))
    finally:
        gc.enable()
    calls = [call for call in telegram.calls[first_call:] if call.method != "getUpdates"]
    figures.calls = len(calls)
    figures.floods = sum(call.status == 429 or call.waited > 0 for call in calls)
    figures.cpu, figures.memory = cpu_seconds(stage.bot) - cpu, megabytes(stage.bot)
    return figures


async def _time(telegram, person, hand, button, figures):
    began, text = time.monotonic(), hand.text
    answer = telegram.tap(person.user, hand, button.data)

    def refused():
        return answer.done() and bool(answer.result().text)

    def redrawn():
        # A tap on an outdated hand is refused, and the card stays in the new one.
        gone = hand.deleted or not any(button in row for row in hand.buttons)
        return gone or (refused() and hand.text != text)

    async def note(times, event):
        await event
        times.append(time.monotonic() - began)

    await asyncio.gather(
        note(figures.answers, asyncio.wait_for(answer, 60)),
        note(figures.redraws, telegram.until(redrawn, 60)),
    )
    figures.refused += refused()
