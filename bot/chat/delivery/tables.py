"""A table's live messages: one in its group, and one in each player's private chat.

Each shows the lobby and then the game. The `lobby` and `hand` packages draw and refresh them.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import lru_cache

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import NotPosted
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.ui.refusals import is_elsewhere
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat, forum_topic
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.people import Player
from bot.core.tables.snapshots import GameSnapshot, LobbySnapshot
from engine.table import AnyPublicTable, Lobby

# While all its players are in the Mini App, a group's table is only for spectators.
SPECTATORS_SECONDS = 15
# After a restart, Mini Apps have this long to reconnect before their players are notified.
RETURN_SECONDS = 20
# A player who tapped within this time is looking at the chat, and needs no notification.
RING_AFTER_SECONDS = 20


class TableMessages(LiveMessages):
    subject = "table"
    draw_lobby: Callable[[ChatSender, MessageKey, LobbySnapshot], Awaitable[None]]
    draw_game: Callable[[ChatSender, MessageKey, GameSnapshot], Awaitable[None]]

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        super().__init__(queues, core)
        self._tables = core.tables.directory
        self._snapshots = core.tables.snapshots
        self._hosting = core.tables.hosting
        self._players = core.people.players
        self._viewers = core.people.players.viewers
        self._held_back: dict[int, dict[MessageKey, None]] = {}
        """By player and in order, the redraws that wait until they leave the Mini App."""
        self._expected: set[int] = set()
        """Those who were in the Mini App when the bot stopped, and may be about to return."""
        self._pages = 0
        self._expected_until = self._clocks.steady() + self._clocks.scaled(RETURN_SECONDS)
        self._players.watchers.add(self._player_changed)
        self._viewers.watchers.add(self._left_the_app)

    async def start(self) -> None:
        await super().start()
        for table in self._tables.games if self._infra.settings.app_url else ():
            if not table.away:
                self._expected |= {p for p in table.people if not self.has(own_key(table.id, p))}

    async def stop_expecting(self) -> None:
        """Redraw in the chat for those whose Mini App has not reconnected after a restart."""
        # While pages are still coming back, the rest may be in our own queue behind them.
        before, self._pages = self._pages, self._viewers.pages
        if self._clocks.steady() >= self._expected_until and self._pages <= before:
            expected, self._expected = self._expected, set()
            for player_id in expected:
                if player_id not in self._viewers:
                    self._left_the_app(player_id)

    def redraw(
        self, key: MessageKey, urgency: Urgency, *, anew: bool = False, delay: float = 0
    ) -> None:
        in_app = not key.chat.in_group and self.in_app(key.chat.owner_id)
        if in_app and self._tables.is_in_memory(key.subject_id):
            self._held_back.setdefault(key.chat.owner_id, {})[key] = None
        else:
            super().redraw(key, urgency, anew=anew, delay=delay)

    def hold_back_all(self, table: AnyPublicTable) -> bool:
        """If all are in the Mini App, their hands will be redrawn when they leave it."""
        people = table.people
        if table.over_days or not all(map(self.in_app, people)):
            return False
        for player_id in people:
            self._held_back.setdefault(player_id, {})[own_key(table.id, player_id)] = None
        return True

    def is_looking(self, player_id: int) -> bool:
        heard_at = self._players.heard_at(player_id) or 0
        return self._clocks.steady() - heard_at < RING_AFTER_SECONDS

    def in_app(self, player_id: int) -> bool:
        return player_id in self._viewers or player_id in self._expected

    def catch_up(self, player_id: int) -> None:
        """The player is looking at their chat, so it is kept current until they touch the app."""
        self._viewers.turned_away(player_id)
        self._release(player_id)

    def _release(self, player_id: int) -> None:
        self._expected.discard(player_id)
        for key in self._held_back.pop(player_id, ()):
            super().redraw(key, Urgency.PROMPT)

    def _left_the_app(self, player_id: int) -> None:
        self._release(player_id)
        if (table := self._tables.game_of(player_id)) and not table.solo:
            clock = table.seat_of(player_id).clock
            self.redraw_own(table.id, player_id, anew=bool(clock and clock.duty.is_turn))

    def redraw_own(
        self,
        table_id: int,
        player_id: int,
        urgency: Urgency = Urgency.PROMPT,
        *,
        anew: bool = False,
    ) -> None:
        self.redraw(own_key(table_id, player_id), urgency, anew=anew)

    def redraw_group(self, table: AnyPublicTable, urgency: Urgency, delay: float = 0) -> None:
        if urgency is Urgency.BYSTANDER and table.live and all(map(self.in_app, table.people)):
            delay = self._clocks.scaled(SPECTATORS_SECONDS)
        if table.shown_in:
            self.redraw(MessageKey(table.id, Chat.of_group(table.shown_in)), urgency, delay=delay)

    def bring_down(self, table_id: int, player_id: int) -> None:
        """Send a player's own screen anew, after all other replies to them."""
        super().redraw(own_key(table_id, player_id), Urgency.REPLY, anew=True)

    def _player_changed(self, old: Player, new: Player) -> None:
        for table_id in self._tables.naming(new.id) if old.appearance != new.appearance else ():
            self.redraw_subject(table_id, Urgency.BYSTANDER)

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        viewer_id = None if key.chat.in_group else key.chat.owner_id
        snapshot = await self._snapshots.of(key.subject_id, viewer_id)
        if isinstance(snapshot, LobbySnapshot):
            await self.draw_lobby(sender, key, snapshot)
        else:
            if snapshot.table.over_days:
                await self.recall(key)
            await self.draw_game(sender, key, snapshot)

    async def show_table(
        self, sender: ChatSender, key: MessageKey, table: AnyPublicTable, screen: Screen
    ) -> bool:
        """Like `show`. Someone who asked for the table in another topic is answered there."""
        chat, is_lobby = key.chat, isinstance(table, Lobby)
        readers = [*table.people, *(table.absent if isinstance(table, Lobby) else ())]
        stays = chat.owner_id == table.shown_in if chat.in_group else chat.owner_id in readers
        screen = replace(screen, can_wait=True) if table.over_days else screen
        try:
            reached = await self.show(
                sender, key, screen, table.topic, last=not (table.live and stays)
            )
        except NotPosted:
            await self._not_posted(key, table)
            raise
        if table.live and chat.in_group and stays:
            asked_in = self._asked_in.pop(key, table.topic)
            elsewhere = forum_topic(asked_in) != forum_topic(table.topic)
            if not reached and (is_lobby or elsewhere):
                await self._hosting.cannot_be_shown(table, asked_in if elsewhere else table.topic)
                self.redraw_chat(chat)
            elif elsewhere:
                await sender.send(is_elsewhere(sender.locale, sender.owner, table), asked_in)
        return reached

    async def _not_posted(self, key: MessageKey, table: AnyPublicTable) -> None:
        """A player leaves a private lobby that cannot be sent to them. Anything else is retried."""
        if isinstance(table, Lobby) and not table.shown_in:
            await self._hosting.cannot_be_shown_to(table.id, key.chat.owner_id)
        else:
            self._retry(key)


@lru_cache(50_000)  # asked for each seat at every move
def own_key(table_id: int, player_id: int) -> MessageKey:
    return MessageKey(table_id, Chat.of_player(player_id))
