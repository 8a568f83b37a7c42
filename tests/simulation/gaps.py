"""Gaps in service too long to wait through. Everybody leaves, and not all come back."""

import asyncio
import math
import time

from storage.copies import copy_database
from tests.simulation import errands
from tests.simulation.restores import Sanctions

KINDS = ("hours_down", "long_outage", "restore")
HOUR = 3600
# A gap is long only if it is longer than a turn.
SLOWEST_TURN_SECONDS = 600
# Long enough for the taps that were already made to be handled.
SETTLING_SECONDS = 10
LATEST_RETURN_SECONDS = 90
PLAY_ON_SECONDS = (10, 400, 400)
PLAYING = """
    SELECT telegram_id FROM players JOIN seats ON player_id = id JOIN games USING (table_id)
    WHERE occupied
"""
RUNNING = """
    SELECT tables.id FROM tables JOIN transfers ON target = 'table:' || tables.id
    WHERE phase = 'playing'
"""


class Gaps:
    """Each of `KINDS` is a method, which returns when service resumes."""

    def __init__(self, telegram, disk, host, town, witness, rng):
        self._telegram = telegram
        self._disk = disk
        self._host = host
        self._people = town.people
        self._moderator = town.moderator
        self._witness = witness
        self._rng = rng

    async def hours_down(self):
        seconds = self._rng.uniform(1, 6) * HOUR
        if self._rng.random() < 0.5:
            self._host.stop(seconds)
        else:
            self._host.kill(seconds, after_steps=0)
        await self._everybody_leaves(seconds)

    async def long_outage(self):
        """The bot runs on, and cannot reach Telegram."""
        fault = self._telegram.fail(502) if self._rng.random() < 0.5 else self._telegram.stall()
        hold = self._telegram.webhook.hold(lambda _: True)
        await self._everybody_leaves(SLOWEST_TURN_SECONDS + self._rng.uniform(20, 120))
        fault.heal()
        hold.release()

    async def restore(self):
        """Play goes on after a backup. Then the database is lost, and the backup replaces it."""
        backup, backed_up_at = self._disk.path.with_suffix(".backup"), time.time()
        self._witness.check_dates()
        copy_database(self._disk.path, backup)
        backed_up = Sanctions(self._disk)
        for step in self._rng.sample([self._play_on, self._ban_and_delete], 2):
            await step()
        async with asyncio.TaskGroup() as group:
            group.create_task(self._everybody_leaves(60))
            await asyncio.sleep(SETTLING_SECONDS - 1)
            self._host.kill(60, after_steps=0)
            await asyncio.sleep(SETTLING_SECONDS)
            lost = Sanctions(self._disk)
            self._disk.restore(backup)
            self._witness.restored(backed_up_at)
        await self._host.until_up()
        self._witness.counts["bans since a backup"] += len(lost.bans - backed_up.bans)
        self._witness.counts["deletions since a backup"] += len(lost.deleted - backed_up.deleted)
        for fault in lost.undone(Sanctions(self._disk)):
            self._witness.note(fault)

    async def _play_on(self):
        """Until a game for a stake has ended, or for a while."""
        games = self._disk.sql(RUNNING)
        for _ in range(self._rng.choice(PLAY_ON_SECONDS)):
            if not set(games) <= set(self._disk.sql(RUNNING)):
                return
            await asyncio.sleep(1)

    async def _ban_and_delete(self):
        """Only someone who is in no game may delete their account."""
        player_id = self._rng.choice(list(Sanctions(self._disk).people))
        await self._moderator.insist_on(errands.ban(player_id))
        playing = {telegram_id for (telegram_id,) in self._disk.sql(PLAYING)}
        if free := [p for p in self._people if p.user.id not in playing and not p.has_no_chat]:
            await self._rng.choice(free).insist_on(["/leave", *errands.DELETING])

    async def _everybody_leaves(self, seconds):
        """One player of one game for a stake never returns, so that this game is abandoned."""
        began = time.time()
        for person in self._people:
            person.close_the_app()
            person.go_away(seconds + self._rng.uniform(0, LATEST_RETURN_SECONDS))
        if players := self._witness.players_for_a_stake():
            self._rng.choice(players).go_away(math.inf)
        await asyncio.sleep(SETTLING_SECONDS)
        self._witness.absences.gap(began, began + seconds)
        await asyncio.sleep(seconds - SETTLING_SECONDS)
