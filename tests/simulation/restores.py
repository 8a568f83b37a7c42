"""A restore may take back play. It takes back no ban or deletion, and no secret that is out."""

import json
import time

from engine.table import Kind
from engine.table.table import Phase

PLAYERS = "SELECT id, telegram_id, banned_until FROM players WHERE computer IS NULL"
BARRED = "SELECT telegram_id, barred FROM groups"


class Secrets:
    """The end of a game reveals its secret, and with it the deck."""

    def __init__(self):
        self._revealed = set()

    def changed(self, old, table):
        """The fault in this change of a dealt table. With no `old`, it has only been loaded."""
        at_stake = table.setup.stake or table.kind is Kind.MATCH
        if old and table.live and at_stake and table.proof.secret in self._revealed:
            return f"table {table.id} is played for a stake, though its secret was revealed"
        if table.phase in (Phase.FINISHED, Phase.STOPPED):
            self._revealed.add(table.proof.secret)
        return None


class Sanctions:
    """The bans, bars and deletions that the database holds at one moment."""

    def __init__(self, disk):
        rows = disk.sql(PLAYERS)
        self.people = {player_id: person for player_id, person, _ in rows if person}
        """By account, its owner's Telegram id."""
        self.deleted = {player_id for player_id, person, _ in rows if not person}
        self.bans = {(person, until) for _, person, until in rows if person and until > time.time()}
        self.bars = {
            (self.people[player_id], group)
            for group, barred in disk.sql(BARRED)
            for player_id in json.loads(barred)
            if player_id in self.people
        }

    def undone(self, restored):
        """What `restored` lacks. A person who has no account in it gets theirs when they come."""
        for player_id in sorted(self.deleted & restored.people.keys()):
            yield f"the deletion of player {player_id} was undone"
        for what, lost in ("ban", self.bans - restored.bans), ("bar", self.bars - restored.bars):
            for person, _ in sorted(lost):
                if person in restored.people.values():
                    yield f"a {what} of {person} was undone"
