"""Each championship closes once, its group hears of it, and its table agrees with the games."""

import re
import time

from storage.database import open_database

ANNOUNCEMENT = re.compile(r"'league:(\d+):0:1'")
# The outbox forgets what it has sent. This copy is committed, lost and restored along with it.
COPY_OF_THE_OUTBOX = (
    "CREATE TABLE closes (championship_id INTEGER)",
    """CREATE TRIGGER note_close AFTER INSERT ON outbox WHEN new.notice LIKE '%championship-closed%'
       BEGIN INSERT INTO closes
           SELECT atom FROM json_tree(new.notice) WHERE key = 'championship_id'; END
    """,
)
CHAMPIONSHIPS = """
    SELECT group_leagues.id, telegram_id, ends_at, games,
        (SELECT count(*) FROM closes WHERE championship_id = group_leagues.id)
    FROM group_leagues JOIN groups ON groups.id = group_id
"""
RESULTS = """
    SELECT table_id, player_id, voided FROM group_leagues
    JOIN tables USING (group_id) JOIN results ON table_id = tables.id
    WHERE group_leagues.id = ? AND touched_at >= starts_at AND touched_at < ends_at
    AND table_id NOT IN (SELECT table_id FROM seats WHERE computer NOTNULL)
"""


class Championships:
    def __init__(self, telegram, disk, counts):
        self._telegram = telegram
        self._disk = disk
        self._counts = counts
        self._announced = set()

    async def prepare(self):
        async with open_database(self._disk.path):
            pass
        for statement in COPY_OF_THE_OUTBOX:
            self._disk.sql(statement)

    def called(self, call):
        if call.method.startswith("send") and call.status == 200:
            found = ANNOUNCEMENT.findall(str(call.params.get("reply_markup")))
            self._announced.update(map(int, found))

    def faults(self, silenced_until):
        """`silenced_until` has, by group, the last moment at which the bot could not write."""
        for championship_id, chat_id, ends_at, games, closes in self._disk.sql(CHAMPIONSHIPS):
            if closes != (ends_at < time.time()) or closes != (games is not None):
                yield f"championship {championship_id} ({games} games) was closed {closes} times"
            if games is None:
                continue
            self._counts["championships closed"] += 1
            could_hear = silenced_until.get(self._telegram.chats[chat_id], 0) < ends_at
            if could_hear and championship_id not in self._announced:
                yield f"the close of championship {championship_id} was never announced"
            yield from self._miscounts(championship_id, games)

    def _miscounts(self, championship_id, games):
        """A game that is void now may have been voided before the close or after it."""
        results = self._disk.sql(RESULTS, championship_id)
        sql = "SELECT player_id, games FROM league_entrants WHERE league_id = ?"
        for player_id, counted in [(None, games), *self._disk.sql(sql, championship_id)]:
            played = {table: void for table, player, void in results if player_id in (None, player)}
            if not len(played) - sum(played.values()) <= counted <= len(played):
                whose = f"player {player_id}" if player_id else "the group"
                count = f"{counted} of {len(played)} games of {whose}"
                yield f"championship {championship_id} counts {count}"
