"""Relatives in several time zones play games over days, for virtual weeks and through faults.

The bot's jobs and polls are slowed to minutes, or weeks would take hours.
"""

import asyncio
import math
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime
from unittest.mock import patch
from zoneinfo import ZoneInfo

from bot.operations.jobs import Jobs
from engine import Timeout
from engine.scoring.calendar import DAY
from tests.simulation import books
from tests.simulation.hands import Hand, is_hand, taps
from tests.simulation.host import Host
from tests.simulation.mishaps import EVERYTHING
from tests.simulation.people import ANSWER_SECONDS, Person, latest
from tests.simulation.secrecy import HAND
from tests.simulation.simulation import Simulation

HOUR, STEP_SECONDS = 3600, 300
ZONES = ["Europe/Lisbon", "Asia/Almaty", "America/Sao_Paulo", "Asia/Tokyo", "Europe/Kyiv"]
# The faults that leave a person able to hear the bot, and to play.
MISHAPS = {
    name: weight
    for name, weight in EVERYTHING.items()
    if name not in ("walking_away", "blocking", "leaving_a_group", "migration", "removal")
}
STORM_SECONDS = 40
LONGEST_WIND_DOWN_DAYS = 60
RUNNING = "SELECT id FROM tables WHERE phase = 'playing'"


class Relative(Person):
    """They look at their phone a few times a day, and now and then forget it for days."""

    plays_over_days = True
    zone = None
    acted_at = -math.inf

    @property
    def sleeps(self):
        return not 8 <= datetime.fromtimestamp(time.time(), self.zone).hour < 22

    def press(self, message, data):
        self.acted_at = time.time()
        return super().press(message, data)

    async def live(self):
        await self._say("/games")
        self.press(next(latest(self.user.chat, 1)), f"zone:{self.zone.key}")
        while True:
            await asyncio.sleep(self._rng.uniform(0.5, 3) * HOUR)
            if self._rng.random() < (0.05 if self.winding_down else 0.004):
                self.go_away(self._rng.uniform(1.5, 3) * DAY)
            if not (self.sleeps or time.time() < self.away_until):
                await self._make_my_moves()
                await self._find_a_game()

    async def _say(self, text, chat=None):
        self.acted_at = time.time()
        self._telegram.say(self.user, chat or self.user.chat, text)
        await asyncio.sleep(2 * ANSWER_SECONDS)

    async def _make_my_moves(self):
        await self._say("/games")
        listed = [(m, b) for m in latest(self.user.chat, 1) for b in taps(m) if "👉" in b.text]
        for message, button in listed:
            await self._tap(message, button)
            for _ in range(12):
                await asyncio.sleep(ANSWER_SECONDS)
                hand = next(latest(self.user.chat, 1), None)
                if not (hand and is_hand(hand)):
                    break
                if self._rng.random() < 0.1:
                    rank = self._rng.choice(["", 0, 10, 14])
                    self.press(hand, f"upto:{button.data.partition(':')[2]}:{rank}")
                elif " · " in next(line for line in hand.text.splitlines() if "🗓" in line):
                    choices = Hand(hand, self._rng)  # only "Your move" follows the game's name
                    if await self._tap(hand, choices.sensible()):
                        await self._tap(hand, choices.safe())
                else:
                    break

    async def _find_a_game(self):
        if not self.winding_down and self._rng.random() < 0.15:
            seats = self._rng.choice([2, 2, 3, 4])
            await self._say(f"/durak speed=days deck=24 seats={seats}", self.groups[0])
        if found := not self.winding_down and self._find(self.groups[0], "join:", among=4):
            await self._tap(*found)


class Patience:
    """Who may lose on time, and whose phone may sound. It goes by what was sent and done."""

    def __init__(self, witness, people):
        self.down = []
        """The long periods in which the bot could not serve."""
        self._witness, self._people = witness, {person.user.id: person for person in people}
        self._moved_at, self._reminded_at = {}, {}

    def called(self, call):
        person, markup = self._people.get(call.chat_id), str(call.params.get("reply_markup"))
        if not (person and call.method == "sendMessage" and (hand := HAND.search(markup))):
            return
        if "<b>⏰" in call.params["text"]:
            self._reminded_at[person, int(hand[1])] = time.time()
        if person.sleeps and time.time() > person.acted_at + HOUR:
            self._witness.counts["calls at night"] += 1
            if not call.params.get("disable_notification"):
                self._witness.note(f"{person.user} was woken by table {hand[1]}")

    def changed(self, old, table):
        if table.game.moves and isinstance(last := table.game.moves[-1], Timeout):
            return self._unfair(table, last.seat)
        for seat in table.game.awaited:
            if not hasattr(old, "game") or seat not in old.game.awaited:
                self._moved_at[table.id, seat] = time.time()
        return None

    def _unfair(self, table, seat):
        person, since = (
            self._witness._person_of(table.player_at(seat)),
            self._moved_at[table.id, seat],
        )
        lost = sum(max(0, end - max(start, since)) for start, end in self.down)
        # The bot takes a silence for an outage only once it has lasted a few polls.
        if time.time() - since - lost < DAY - HOUR:
            return f"{person.user} had less than a day, and lost table {table.id} by timeout"
        if self._reminded_at.get((person, table.id), -math.inf) < since:
            return f"{person.user} was not reminded, and lost table {table.id} by timeout"
        return None


class Weeks(Simulation):
    """The plan's `storms` are its days."""

    def __init__(self, plan, path, rng):
        with patch("tests.simulation.town.Person", Relative):
            super().__init__(plan, path, rng)
        for person, zone in zip(self._town.people, ZONES, strict=True):
            person.zone = ZoneInfo(zone)
        self._patience = self._witness.timeouts = Patience(self._witness, self._town.people)

    async def run(self):
        def slowly(*schedules):
            return Jobs(*(dict.fromkeys(jobs, STEP_SECONDS) for jobs in schedules))

        def patient(host, usual=Host._clocks):
            return replace(usual(host), longest_silence=3 * STEP_SECONDS)

        with ExitStack() as stack:
            stack.enter_context(patch("bot.app.Jobs", slowly))
            stack.enter_context(patch.object(Jobs, "_repeat", _no_oftener(Jobs._repeat)))
            polls = {"POLL_SECONDS": STEP_SECONDS, "REQUEST_SECONDS": STEP_SECONDS + 10}
            stack.enter_context(patch.multiple("bot.chat.updates.polling", **polls))
            stack.enter_context(patch.object(Host, "_clocks", patient))
            return await super().run()

    async def _script(self):
        await self._host.until_up()
        async with asyncio.TaskGroup() as group:
            lives = [group.create_task(person.live()) for person in self._town.people]
            for _ in range(self._plan.storms):
                await self._a_day()
            for person in self._town.people:
                person.winding_down = True
            ends_by = time.time() + LONGEST_WIND_DOWN_DAYS * DAY
            while running := self._disk.sql(RUNNING):
                if time.time() > ends_by:
                    self._witness.note(f"these never end: {running}")
                await asyncio.sleep(HOUR)
            for life in lives:
                life.cancel()
        await asyncio.sleep(HOUR)
        self._host.stop(for_seconds=4 * DAY)  # which closes the lobbies
        await asyncio.sleep(4 * DAY + HOUR)
        self._witness.check_endings()
        async for fault in books.faults(self._disk, self._telegram):
            self._witness.note(fault)

    async def _a_day(self):
        for _ in range(4):
            await asyncio.sleep(self._rng.uniform(0, 12) * HOUR)
            with suppress(TimeoutError):
                async with asyncio.timeout(STORM_SECONDS):
                    await self._mishaps.storm(MISHAPS)
            self._host.cancel_kill()
        if self._rng.random() < 0.3:
            await asyncio.sleep(STEP_SECONDS)
            await self._long_gap()

    async def _long_gap(self):
        seconds, began = self._rng.uniform(2, 40) * HOUR, time.time()
        kind = self._rng.choice(["stop", "kill", "outage"])
        self._witness.counts[f"long {kind}"] += 1
        self._patience.down.append((began, began + seconds))
        for person in self._town.people:
            person.go_away(seconds)
        if kind == "outage":
            fault = self._telegram.fail(502)
            await asyncio.sleep(seconds)
            fault.heal()
        else:
            self._host.stop(seconds) if kind == "stop" else self._host.kill(seconds, after_steps=0)
            await asyncio.sleep(seconds)


def _no_oftener(repeat):
    return lambda jobs, job, seconds: repeat(jobs, job, max(seconds, STEP_SECONDS))
