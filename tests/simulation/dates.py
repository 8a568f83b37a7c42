"""Nothing is done by a wrong date. The database is held against the true time, from outside."""

import time

from engine.scoring.boards import Period

# Less than the least error of a clock, and more than a change waits for a slow disk.
SLACK_SECONDS = 45
# Each finds what has happened, though its time has not come.
EARLY = {
    "season closed": "seasons WHERE closed AND ends_at",
    "season begun": "seasons WHERE starts_at",
    "championship closed": "group_leagues WHERE games NOTNULL AND ends_at",
    "tournament dealt": (
        "events WHERE kind = 'tournament' AND stage IN ('running', 'finished') AND starts_at"
    ),
    "night dealt": "events WHERE kind = 'night' AND stage = 'running' AND starts_at",
    "Premium ended": "players WHERE NOT premium AND premium_until",
}
# Each is set to the present. Periods, bonuses and the ends of bans are counted from them.
STAMPS = {
    "transfers": "at",
    "results": "at",
    "acts": "at",
    "journal": "at",
    "players": "bonus_at",
    "tables": "touched_at",
}
TOO_EARLY = " UNION ALL ".join(
    f"SELECT '{what}', id FROM {rows} > ?1" for what, rows in EARLY.items()
)
STAMPED = " UNION ".join(
    f"SELECT '{table}.{column}', {column} FROM {table} WHERE {column}"
    for table, column in STAMPS.items()
)
SCORES = "SELECT board, player_id FROM scores"
DELETED = "SELECT id FROM players WHERE telegram_id IS NULL"


class Dates:
    def __init__(self, disk):
        self._disk = disk
        self._looked_at = time.time()
        self._stamps, self._scores = set(), set()

    def restored(self):
        self._scores.clear()

    def faults(self):
        """Those since the last look."""
        now = time.time()
        for what, row_id in self._disk.sql(TOO_EARLY, now + SLACK_SECONDS):
            yield f"{what} before its time: {row_id}"
        for where, at in sorted(set(self._disk.sql(STAMPED)) - self._stamps):
            self._stamps.add((where, at))
            if not self._looked_at - SLACK_SECONDS < at < now + SLACK_SECONDS:
                yield f"{where} has a date that is wrong by {at - now:+.0f} s"
        yield from self._erased_scores(now)
        self._looked_at = now

    def _erased_scores(self, now):
        before, self._scores = self._scores, set(self._disk.sql(SCORES))
        running = tuple(period.name_at(now + SLACK_SECONDS) for period in Period)
        for board, player_id in sorted(before - self._scores):
            if board.startswith(running) and (player_id,) not in self._disk.sql(DELETED):
                yield f"the board {board} was erased before its time"
