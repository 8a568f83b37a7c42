"""Keeps a lobby's messages current, and remembers which of its menus is open."""

from cachetools import LRUCache

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.sender import ChatSender
from bot.chat.delivery.tables import TableMessages, own_key
from bot.chat.lobby import screens
from bot.chat.lobby.buttons import LobbyMenu
from bot.core.clocks import Clocks
from bot.core.messages import MessageKey
from bot.core.people.players import Players
from bot.core.tables.changes import Change
from bot.core.tables.snapshots import LobbySnapshot
from bot.core.tables.wiring import TableServices
from bot.core.token_bucket import TokenBucket
from engine.table import Kind, Lobby

# Joins come in bursts, so wait this long and show them all in one edit.
GATHERS_SECONDS = 1
# Past this rate, one person's changes are redrawn only after the group's running games.
BURST, REFILL_SECONDS = 8, 60
# A host who tapped within this time is looking at the group, and sees who comes.
RING_AFTER_SECONDS = 20


class LiveLobbies:
    def __init__(
        self, messages: TableMessages, tables: TableServices, players: Players, clocks: Clocks
    ) -> None:
        self._messages = messages
        self._players = players
        self._clocks = clocks
        self._menus: dict[int, LobbyMenu] = {}
        self._shares: LRUCache[int, TokenBucket] = LRUCache(5_000)
        messages.draw_lobby = self._draw
        tables.snapshots.watchers.add(self._changed)
        for lobby in tables.directory.lobbies:
            self._changed(Change(lobby, lobby, None))

    def open_menu(self, table_id: int, menu: LobbyMenu) -> None:
        """Open a menu. It stays open for as long as the lobby is being edited."""
        self._menus[table_id] = menu
        self._messages.redraw_subject(table_id, Urgency.SPARE)

    def _urgency(self, change: Change) -> Urgency:
        if not change.by or not change.old:
            return Urgency.REPLY
        share = self._shares.setdefault(
            change.by, TokenBucket(self._clocks.scaled(REFILL_SECONDS), BURST)
        )
        return Urgency.REPLY if share.take() else Urgency.SPARE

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
            delay, urgency = (
                self._clocks.scaled(GATHERS_SECONDS) if joining else 0,
                self._urgency(change),
            )
            self._messages.redraw_group(lobby, urgency, delay)
            self._redraw_own(old, lobby, change.by, may_ring=urgency is not Urgency.SPARE)

    def _redraw_own(
        self, old: Lobby | None, lobby: Lobby, by: int | None, *, may_ring: bool
    ) -> None:
        just_starting = lobby.starting and not (old and old.starting)
        offering = lobby.long_wait and not (old and old.long_wait)
        for player_id in lobby.people:
            key, seat = own_key(lobby.id, player_id), lobby.live and lobby.seat(player_id)
            needed = old and player_id == lobby.host_id != by and _needs_its_host(old, lobby)
            if seat and not seat.ready:
                self._messages.redraw(key, Urgency.PROMPT, anew=just_starting)
            elif seat and needed and may_ring and not self._looks_at_group(lobby, player_id):
                self._messages.redraw(key, Urgency.PROMPT, anew=True)
            elif self._messages.has(key) or (seat and lobby.kind is not Kind.GROUP):
                urgency = Urgency.PROMPT if player_id == by else Urgency.BYSTANDER
                self._messages.redraw(key, urgency, anew=offering)
        for player_id in lobby.absent if lobby.live and lobby.people else ():
            self._messages.redraw_own(lobby.id, player_id, Urgency.REPLY)

    def _looks_at_group(self, lobby: Lobby, player_id: int) -> bool:
        quiet_for = self._clocks.steady() - (self._players.heard_at(player_id) or 0)
        return bool(lobby.shown_in) and quiet_for < RING_AFTER_SECONDS

    async def _draw(self, sender: ChatSender, key: MessageKey, snapshot: LobbySnapshot) -> None:
        lobby = snapshot.table
        menu = self._menus.get(lobby.id, LobbyMenu.COMPUTERS if lobby.long_wait else None)
        screen = screens.lobby_screen(sender.locale, snapshot, sender.owner, menu)
        await self._messages.show_table(sender, key, lobby, screen)


def _needs_its_host(old: Lobby, lobby: Lobby) -> bool:
    """Whether a guest has come, or the game has begun to wait for this host's Start."""
    if lobby.short - old.short:  # they have come, and only the host can lower the stake for them
        return True
    if lobby.kind is Kind.QUICK or lobby.absent or lobby.starting:
        return False
    # If a rematch can start because somebody declined, the host has had a notice of that.
    newly = old.host_id != lobby.host_id or not (old.waits_for_start or old.absent)
    return len(lobby.people) > len(old.people) or (lobby.waits_for_start and newly)
