"""Checks that no call ever showed a card to someone who may not see it."""

import json
import re
from collections import defaultdict

from engine import Card
from engine.table.table import Table

# As people read it, and as a button's data names it.
SHOWN = re.compile(r"(?:10|[2-9JQKA])[♠♥♣♦]|(?<=:)(?:10|[2-9JQKA])[SHCD](?=[:\"\\])")


class Secrecy:
    """Works out what each reader may know from the moves alone, not from the engine's views."""

    def __init__(self, telegram, player_id):
        self._telegram = telegram
        self._player_id = player_id
        self._checked = 0
        self._tables = {}
        self._held = defaultdict(set)
        self.leaks = []
        self.cards_seen = 0

    def changed(self, _old, table, _by):
        self.check()
        self.note(table)

    def note(self, table):
        if isinstance(table, Table):
            self._tables[table.id] = table
            for seat, player_id in enumerate(table.player_ids, 1):
                self._held[table.id, player_id] |= table.game.hand(seat)

    def settled(self):
        """Nothing more is on its way, so cards of ended games excuse nothing from now on."""
        self.check()
        self._tables = {i: table for i, table in self._tables.items() if table.live}

    def check(self):
        calls, self._checked = self._telegram.calls[self._checked :], len(self._telegram.calls)
        for call in calls if self._tables else ():
            faces = SHOWN.findall(json.dumps(call.params, ensure_ascii=False, default=lambda _: ""))
            shown, reader = set(map(Card.parse, faces)), call.user_id or call.chat_id
            self.cards_seen += len(shown)
            if not any(shown <= self._known(table, reader) for table in self._tables.values()):
                self.leaks.append(call)

    def _known(self, table, reader):
        played = {Card.parse(name) for move in table.game.moves for name in str(move).split()[2:]}
        return {table.game.deal.trump_card} | played | self._held[table.id, self._player_id(reader)]
