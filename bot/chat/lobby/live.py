"""Keeps a lobby's messages current, and remembers which of its menus is open."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.sender import ChatSender
from bot.chat.delivery.tables import TableMessages, own_key
from bot.chat.lobby import screens
from bot.chat.lobby.buttons import LobbyMenu
from bot.core.pacing import Pace
from bot.core.tables.snapshots import Change, LobbySnapshot
from bot.core.tables.wiring import TableServices
from engine.table.base import Kind
from engine.table.lobby import Lobby
from engine.table.people import Player
from storage.messages import MessageKey

# People join in bursts; one edit shows them all.
GATHERS_SECONDS = 1


class LiveLobbies:
    def __init__(self, messages: TableMessages, tables: TableServices, pace: Pace) -> None:
        self._messages = messages
        self._hosting = tables.hosting
        self._pace = pace
        self._menus: dict[int, LobbyMenu] = {}
        self._asked_in: dict[int, int | None] = {}
        messages.draw_lobby = self._draw
        tables.snapshots.watchers.add(self._changed)
        for lobby in tables.store.lobbies:
            self._changed(Change(lobby, lobby, None))

    def open_menu(self, table_id: int, menu: LobbyMenu) -> None:
        """It stays open for as long as the lobby is being edited."""
        self._menus[table_id] = menu
        self._messages.redraw_subject(table_id, Urgency.BYSTANDER)

    def asked_elsewhere(self, table_id: int, topic: int | None) -> None:
        """Once it is shown, tell that topic where the lobby is. If it cannot be, move it there."""
        self._asked_in[table_id] = topic

    def _changed(self, change: Change) -> None:
        old, lobby = change.old if isinstance(change.old, Lobby) else None, change.new
        if not (isinstance(lobby, Lobby) and lobby.editing and lobby.live):
            self._menus.pop(lobby.id, None)
        if not isinstance(lobby, Lobby):
            return
        joining = old and lobby.live and old.player_ids != lobby.player_ids
        delay = self._pace.pause(GATHERS_SECONDS) if joining else 0
        self._messages.redraw_group(lobby, Urgency.REPLY, delay)
        just_starting = lobby.starting and not (old and old.starting)
        offering = lobby.long_wait and not (old and old.long_wait)
        for player_id in {*lobby.people, *(old.people if old else ())}:
            key, seat = own_key(lobby.id, player_id), lobby.live and lobby.seat(player_id)
            if seat and not seat.ready:
                self._messages.redraw(key, Urgency.PROMPT, anew=just_starting)
            elif self._messages.has(key) or (seat and lobby.kind is not Kind.GROUP):
                urgency = Urgency.PROMPT if player_id == change.by else Urgency.BYSTANDER
                self._messages.redraw(key, urgency, anew=offering)

    async def _draw(self, sender: ChatSender, key: MessageKey, snapshot: LobbySnapshot) -> None:
        lobby, _, reader = snapshot.table, sender.locale, sender.owner
        menu = self._menus.get(lobby.id, LobbyMenu.COMPUTERS if lobby.long_wait else None)
        screen = screens.lobby_screen(_, snapshot, reader, menu)
        stays = (
            lobby.seat(reader.id) if isinstance(reader, Player) else key.chat == lobby.group_chat
        )
        last = not (lobby.live and stays)
        reached = await self._messages.show(sender, key, screen, lobby.topic, last=last)
        if key.chat.in_group and not last:
            asked_in = self._asked_in.pop(lobby.id, lobby.topic)
            if not reached:
                await self._hosting.cannot_be_shown(lobby, asked_in)
                self._messages.redraw_chat(key.chat)
            elif asked_in != lobby.topic:
                await sender.send(screens.lobby_is_elsewhere(_), asked_in)
