"""Who may lose on time, and who may be waited for.

It is judged by what people did and what was sent to them, not by the bot's clocks.
"""

import math
import time
from collections import defaultdict

from engine import Timeout
from engine.table.table import Table
from tests.simulation.secrecy import HAND

# What a page sends with nobody in front of it.
UNPROMPTED = ("hello", "seen", "ping")
# The time that the bot needs to notice a dead proxy.
NOTICING_SECONDS = 6
# After this, no back-off or queue is left of a mishap.
AFTERMATH_SECONDS = 60
NEVER = -math.inf


class Timeouts:
    def __init__(self, person_of, host, ports, counts):
        self._person_of = person_of
        self._host, self._ports = host, ports
        self._counts = counts
        self._moved_at = {}
        self._awaited_since = defaultdict(dict)
        """By table and seat, when the turn began."""
        self._rang_at, self._touched_at, self._drawn_at = {}, {}, {}

    def called(self, call):
        """Only a new message rings, and an edit does not."""
        params = call.params
        rings = call.method == "sendMessage" and not params.get("disable_notification")
        is_warning = rings and "<b>⏰" in params["text"]
        if is_warning and call.status == 200 and HAND.search(str(params.get("reply_markup"))):
            self._rang_at[call.chat_id] = time.time()

    def heard(self, user, request):
        """Something from this person's page has arrived."""
        by_hand = request["type"] not in UNPROMPTED and request.get("visible", True)
        if by_hand or request.get("fresh"):
            self._touched_at[user.id] = time.time()
        if request["type"] == "seen":
            self._drawn_at[user.id] = time.time()

    def changed(self, old, table):
        """The fault in this change of a dealt table, if there is one."""
        if table.game.moves and isinstance(table.game.moves[-1], Timeout):
            return self._unfair_timeout(table)
        if not isinstance(old, Table) or old.game is not table.game:
            self._moved_at[table.id], since = time.time(), self._awaited_since[table.id]
            turns = {seat: since.get(seat, time.time()) for seat in table.game.awaited}
            self._awaited_since[table.id] = turns
        return self._needless_wait(old, table) if isinstance(old, Table) else None

    def _unfair_timeout(self, table):
        seat = table.game.moves[-1].seat
        person = self._person_of(table.player_at(seat))
        if person.away_until < self._moved_at[table.id]:
            why = "was never away"
        elif person.has_no_chat:
            why = self._cut_off(person)
        else:
            why = self._unwarned(person, since=self._awaited_since[table.id][seat])
        return why and f"{person.user} {why}, and lost table {table.id} by timeout"

    def _cut_off(self, person):
        proxy_died_at = self._ports.proxy_died_at
        noticed = time.time() > proxy_died_at + NOTICING_SECONDS
        failed_at = max(self._host.started_at, proxy_died_at if noticed else NEVER)
        if self._drawn_at.get(person.user.id, NEVER) < failed_at:
            return "had not been reached since our failure"
        self._counts["timeouts with no chat"] += 1
        return None

    def _unwarned(self, person, since):
        user = person.user
        if not user.chat.has_bot or person.blocked_until > since:
            return None
        if self._rang_at.get(user.id, NEVER) >= since:
            self._counts["timeouts at an idle page"] += bool(person.page and person.page.works)
        elif self._touched_at.get(user.id, NEVER) < since:
            return "got no warning that rang"
        return None

    def _needless_wait(self, old, table):
        """Pulling one's own plug must not stop the game, and so save one's stake."""
        for person in map(self._person_of, sorted(set(table.away) - set(old.away))):
            drawn_at = self._drawn_at.get(person.user.id, NEVER)
            if person.has_no_chat and drawn_at > self._host.troubled_until + AFTERMATH_SECONDS:
                return f"table {table.id} waits for {person.user}, who pulled their own plug"
        return None
