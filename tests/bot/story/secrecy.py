"""Checks that no call and no frame ever showed a card to someone who may not see it."""

import html
import json
import re
from collections import defaultdict

from bot.wording.names import tidy
from engine import Card
from engine.table.table import Table

# As people read it, and as a button's data names it.
SHOWN = re.compile(r"(?:10|[2-9JQKA])[♠♥♣♦]|(?<=:)(?:10|[2-9JQKA])[SHCD](?=[:\"\\])")
# As a frame names it. A table's token may hold the same letters, between others.
IN_A_FRAME = re.compile(r"(?<![\w-])(?:10|[2-9JQKA])[SHCD♠♥♣♦](?![\w-])")


class Secrecy:
    """Works out what each reader may know from the moves alone, not from the engine's views."""

    def __init__(self, telegram, player_id):
        self._telegram = telegram
        self._player_id = player_id
        self._checked = 0
        self._tables = {}
        self._all_tables = {}
        self._held = defaultdict(set)
        self._said = defaultdict(set)
        self.leaks = []
        self.cards_seen = self.frames_read = 0

    def changed(self, _old, table, _by):
        self.check()
        self.note(table)

    def note(self, table):
        if isinstance(table, Table):
            self._tables[table.id] = self._all_tables[table.id] = table
            for seat, player_id in enumerate(table.player_ids, 1):
                self._held[table.id, player_id] |= table.game.hand(seat)

    def typed(self, table, text):
        """A card that a player names is no leak, but only within their words, at their table."""
        for player_id in table.people:
            self._said[player_id].add(tidy(text, len(text)))

    def settled(self):
        """Nothing more is on its way, so cards of ended games excuse nothing from now on."""
        self.check()
        self._tables = {i: table for i, table in self._tables.items() if table.live}

    def check(self):
        calls, self._checked = self._telegram.calls[self._checked :], len(self._telegram.calls)
        for call in calls if self._tables else ():
            if call.params.get("text", call.params.get("caption", "")).startswith("<b>🧩"):
                continue  # a puzzle's cards are those of no table
            reader, text = (
                self._player_id(call.user_id or call.chat_id),
                call.params.get("text", ""),
            )
            for said in self._said[reader]:
                text = text.replace(f":</b> <code>{html.escape(said)}</code>", "")
            params = json.dumps(
                call.params | {"text": text}, ensure_ascii=False, default=lambda _: ""
            )
            shown = set(map(Card.parse, SHOWN.findall(params)))
            self.cards_seen += len(shown)
            if not any(shown <= self._known(table, reader) for table in self._tables.values()):
                self.leaks.append(call)

    def read_frame(self, frame, player_id):
        text = json.dumps(frame, ensure_ascii=False, default=repr)
        for remark in (frame.get("talk") or {}).get("said", ()):
            if remark["text"] in self._said[player_id]:
                text = text.replace(json.dumps(remark, ensure_ascii=False), "")
        shown = set(map(Card.parse, IN_A_FRAME.findall(text)))
        if isinstance(data := frame.get("data"), dict):
            shown = set() if "stars" in data and "steps" in data else shown  # a puzzle
            set_aside = (self._all_tables[game["table"]] for game in data.get("set_aside", ()))
            shown -= {table.game.deal.trump_card for table in set_aside}
        own = self._all_tables.get(frame.get("table"))
        tables = [own] if own else self._all_tables.values()
        self.frames_read += 1
        if any(self._is_about(frame, table) for table in tables if not table.live):
            return
        hidden = shown and not any(shown <= self._known(table, player_id) for table in tables)
        if hidden or any(table.live and table.proof.secret in text for table in tables):
            self.leaks.append(frame)

    def _is_about(self, frame, table):
        """Whether it is the replay or the review of this game."""
        data = frame.get("data")
        if not isinstance(data, dict) or "steps" not in data:
            return isinstance(data, dict) and "moments" in data
        hands = [set(map(Card.parse, hand)) for hand in data["steps"][-1]["hands"]]
        return hands == [table.game.hand(seat) for seat in range(1, len(table.seats) + 1)]

    def _known(self, table, player_id):
        played = {Card.parse(name) for move in table.game.moves for name in str(move).split()[2:]}
        return {table.game.deal.trump_card} | played | self._held[table.id, player_id]
