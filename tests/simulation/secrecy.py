"""Nobody is shown a hidden card. Which cards each chat may see is worked out from the moves."""

import json
import math
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

from bot.core.chats import Chat
from bot.sandbox import File
from engine import Card
from engine.cards import full_deck
from engine.table.table import Table
from tests.bot.story.secrecy import IN_A_FRAME, SHOWN
from tests.simulation.hands import readable

HAND = re.compile(r"'hm:(\d+):")
# The pages of a finished game, which hides nothing, the shop's made-up table, and a puzzle.
OPEN_PAGES = re.compile(r"'(step|games|verify|shelf):|<b>🧩")
# A call may be drawn before a game ends, and arrive after.
IN_FLIGHT_SECONDS = 20


@dataclass
class _Game:
    table: Table
    public: set[Card] = field(default_factory=set)
    held: dict[Chat, set[Card]] = field(default_factory=lambda: defaultdict(set))
    moves_read: int = 0
    ended_at: float = math.inf


class Secrecy:
    def __init__(self, counts):
        self._counts = counts
        self._games = {}
        self._watched = defaultdict(dict)

    def changed(self, table):
        if not isinstance(table, Table):
            return
        game = self._games.setdefault(table.id, _Game(table, {table.game.deal.trump_card}))
        for move in table.game.moves[game.moves_read :]:
            game.public.update(map(Card.parse, str(move).split()[2:]))
        game.table, game.moves_read = table, len(table.game.moves)
        if not table.live:
            game.ended_at = min(game.ended_at, time.time())
        for seat, player_id in enumerate(table.player_ids, 1):
            game.held[Chat.of_player(player_id)] |= table.game.hand(seat)
        for chat in filter(None, [*game.held, table.shown_in and Chat.of_group(table.shown_in)]):
            self._watched[chat][table.id] = game

    def restored(self, backed_up_at):
        """Forget the games that the backup may hold differently, or not at all."""
        for games in (self._games, *self._watched.values()):
            for table_id in [id_ for id_, game in games.items() if game.ended_at > backed_up_at]:
                del games[table_id]

    def leak(self, call, reader):
        """What the call gives away to the chat `reader`, if anything."""
        content = _content(call)
        if self._has_a_secret(content):
            return "the secret of a running game"
        shown = set(map(Card.parse, SHOWN.findall(readable(content))))
        if not shown or call.method == "sendDocument" or OPEN_PAGES.search(content):
            return None
        self._counts["cards checked"] += len(shown)
        games = list(self._watched[reader].values())
        if hand := HAND.search(content):
            games = [game for game in games if game.table.id == int(hand[1])]
        elif "start=hand" in content or "startapp=" in content:
            games = [game for game in games if time.time() < game.ended_at + IN_FLIGHT_SECONDS]
        hidden = [shown - game.public - game.held.get(reader, set()) for game in games]
        return " ".join(sorted(card.label for card in min(hidden, key=len, default=shown)))

    def leak_in_frame(self, frame, text, table_id, reader):
        """What a frame of the Mini App gives away. A finished game hides nothing."""
        if self._has_a_secret(text):
            return "the secret of a running game"
        # JSON escapes the suits' signs, in which advice names a card.
        words = json.dumps(frame, ensure_ascii=False) if "\\u266" in text else text
        shown = set(map(Card.parse, IN_A_FRAME.findall(readable(words))))
        if frame.get("over"):
            return None
        if frame["type"] == "reply":
            shown -= self._open_to_a_reply(frame)
        self._counts["cards checked in frames"] += len(shown)
        if game := self._games.get(table_id):
            shown -= game.public | game.held.get(reader, set())
        return " ".join(sorted(card.label for card in shown))

    def _open_to_a_reply(self, reply):
        """A replay's key is its game's token. A list of games shows their trump cards."""
        running = [game.table for game in self._games.values() if game.table.live]
        if reply["key"] == "games":
            return {table.game.deal.trump_card for table in running if table.solo}
        is_replay = isinstance(reply["data"], dict) and "steps" in reply["data"]
        is_over = all(table.token != reply["key"] for table in running)
        return set(full_deck(52)) if is_replay and is_over else set()

    def _has_a_secret(self, text):
        return any(g.table.live and g.table.proof.secret in text for g in self._games.values())


def _content(call):
    params = call.params | call.params.get("media", {})
    files = [value.data.decode() for value in params.values() if isinstance(value, File)]
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    keys = [f"'{value}\"" for row in rows for button in row for value in button.values()]
    return " ".join([params.get("text", ""), params.get("caption", ""), *files, *keys])
