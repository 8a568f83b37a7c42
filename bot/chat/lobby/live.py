"""Keeps a lobby's messages current, and remembers which of its menus is open."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.sender import ChatSender
from bot.chat.delivery.tables import TableMessages, own_key
from bot.chat.lobby import screens
from bot.chat.lobby.buttons import LobbyMenu
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.tables.changes import Change
from bot.core.tables.snapshots import LobbySnapshot
from bot.core.token_bucket import TokenBuckets
from engine.table import Kind, Lobby

# Joins come in bursts, so wait this long and show them all in one edit.
GATHERS_SECONDS = 1
# Past this rate, one person's changes are redrawn only after the group's running games.
BURST, REFILL_SECONDS = 8, 60


class LiveLobbies:
    def __init__(self, messages: TableMessages, core: Core) -> None:
        self._messages = messages
        self._clocks = core.infra.clocks
        self._menus: dict[int, LobbyMenu] = {}
        self._shares = TokenBuckets(self._clocks.scaled(REFILL_SECONDS), BURST)
        messages.draw_lobby = self._draw
        core.tables.snapshots.watchers.add(self._changed)
        for lobby in core.tables.directory.lobbies:
            self._changed(Change(lobby, lobby, None))

    def open_menu(self, table_id: int, menu: LobbyMenu) -> None:
        """Open a menu. It stays open for as long as the lobby is being edited."""
        self._menus[table_id] = menu
        self._messages.redraw_subject(table_id, Urgency.SPARE)

    def _changed(self, change: Change) -> None:
        old, lobby = change.old if isinstance(change.old, Lobby) else None, change.new
        if not (isinstance(lobby, Lobby) and lobby.editing and lobby.live):
            self._menus.pop(lobby.id, None)
        # Those who no longer belong here must not be left with a lobby's buttons.
        for player_id in (*old.people, *old.absent) if old else ():
            if not lobby.seat(player_id) and self._messages.has(own_key(lobby.id, player_id)):
                self._messages.redraw_own(lobby.id, player_id)
        if isinstance(lobby, Lobby):
            joining = old and lobby.live and old.player_ids != lobby.player_ids
            delay = self._clocks.scaled(GATHERS_SECONDS) if joining else 0
            flooding = change.by and change.old and not self._shares.take(change.by)
            self._messages.redraw_group(lobby, Urgency.SPARE if flooding else Urgency.REPLY, delay)
            self._redraw_own(old, lobby, change.by, may_ring=not flooding)

    def _redraw_own(
        self, old: Lobby | None, lobby: Lobby, by: int | None, *, may_ring: bool
    ) -> None:
        just_starting = lobby.starting and not (old and old.starting)
        offering = lobby.long_wait and not (old and old.long_wait)
        for player_id in lobby.people:
            key, seat = own_key(lobby.id, player_id), lobby.live and lobby.seat(player_id)
            needed = old and player_id == lobby.host_id != by and _needs_its_host(old, lobby)
            sees_group = lobby.shown_in and self._messages.is_looking(player_id)
            if seat and not seat.ready:
                self._messages.redraw(key, Urgency.PROMPT, anew=just_starting)
            elif seat and needed and may_ring and not sees_group:
                self._messages.redraw(key, Urgency.PROMPT, anew=True)
            elif self._messages.has(key) or (seat and lobby.kind is not Kind.GROUP):
                urgency = Urgency.PROMPT if player_id == by else Urgency.BYSTANDER
                self._messages.redraw(key, urgency, anew=offering)
        for player_id in lobby.absent if lobby.live and lobby.people else ():
            self._messages.redraw_own(lobby.id, player_id, Urgency.REPLY)

    async def _draw(self, sender: ChatSender, key: MessageKey, snapshot: LobbySnapshot) -> None:
        lobby = snapshot.table
        menu = self._menus.get(lobby.id, LobbyMenu.COMPUTERS if lobby.long_wait else None)
        screen = screens.lobby_screen(sender.locale, snapshot, sender.owner, menu)
        await self._messages.show_table(sender, key, lobby, screen)


def _needs_its_host(old: Lobby, lobby: Lobby) -> bool:
    """Whether a guest has come, or the game has begun to wait for this host's Start."""
    if lobby.short - old.short:  # a guest cannot cover the stake, and only the host can lower it
        return True
    if lobby.kind is Kind.QUICK or lobby.absent or lobby.starting:
        return False
    # If a rematch can start because somebody declined, the host has had a notice of that.
    newly = old.host_id != lobby.host_id or not (old.waits_for_start or old.absent)
    return len(lobby.people) > len(old.people) or (lobby.waits_for_start and newly)
