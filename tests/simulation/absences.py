"""After a long gap, a game waits for all its players: no timeout until each has come back.

Who has come back is judged by the taps that people made, not by the bot's own record.
"""

import math
import time

from engine import Timeout
from engine.table.lobby import Lobby
from engine.table.setup import Speed
from engine.table.table import Phase, Table


class Absences:
    def __init__(self, person_of, counts):
        self._person_of = person_of
        self._counts = counts
        self._began = self._ended = -math.inf
        self._dealt_at = {}

    def gap(self, began, ended):
        self._began, self._ended = began, ended

    def missing(self, table):
        """Those still in the game who have tapped none of its buttons since the gap began."""
        if not self._interrupted(table):
            return []
        people = map(self._person_of, table.occupants)
        return [p.user for p in people if not p.has_tapped(table.id, since=self._began)]

    def overdue(self, table, calm_since):
        """Those who are missing from a game that should have been given up by now."""
        minutes = 20 if table.setup.speed is Speed.SLOW else 10
        return self.missing(table) if time.time() > calm_since + (minutes + 2) * 60 else []

    def changed(self, old, table):
        """The fault in this change of a dealt table, if there is one."""
        if isinstance(old, Lobby) or table.token not in self._dealt_at:
            self._dealt_at[table.token] = time.time()
        if table.live or not isinstance(old, Table) or not self._interrupted(table):
            return None
        missing = self.missing(old)
        abandoned = missing and table.phase is Phase.STOPPED
        self._counts["games abandoned" if abandoned else "games played on after a gap"] += 1
        if missing and table.game.moves and isinstance(table.game.moves[-1], Timeout):
            return f"table {table.id} ended in a timeout, though {missing} had not come back"
        return None

    def _interrupted(self, table):
        """A game against computers has no clock, and waits as it always does."""
        return not table.solo and self._dealt_at[table.token] < self._ended
