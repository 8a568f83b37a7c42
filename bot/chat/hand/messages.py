"""Which of a table's live messages a change makes stale, and how urgently."""

from dataclasses import replace

from cachetools import LRUCache

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.hand.live import live_screen
from bot.chat.lobby.screens import lobby_is_elsewhere
from bot.chat.ui.screen import Screen, lines
from bot.core.core import Core
from bot.core.pacing import Budget
from engine import Undo
from engine.table.people import Chat
from engine.table.table import Kind, LobbyMenu, Phase, Presence, Seat, Table
from storage.messages import MessageKey

RING_AFTER_SECONDS = 20
# People join in bursts; one edit shows them all.
LOBBY_GATHERS_SECONDS = 1
# One person's changes to a lobby beyond these wait for the group's running games.
LOBBY_BURST, LOBBY_REFILL_SECONDS = 8, 60


class TableMessages(LiveMessages):
    """Lobbies, tables in groups, and hands."""

    subject = "table"

    def __init__(self, queues: ChatQueues, services: Core) -> None:
        super().__init__(queues, services.prompts, services.pace)
        self._tables = services.tables
        self._players = services.players
        self._snapshots = services.snapshots
        self._hosting = services.hosting
        self._asked_in: dict[int, int | None] = {}
        self._shares: LRUCache[int | None, Budget] = LRUCache(5_000)

    async def start(self) -> None:
        await super().start()
        for table in self._tables.live:
            self._changed(table, table, None)
            self._redraw_all(table, Urgency.BULK if table.solo else Urgency.BYSTANDER)
            for player_id in table.away:
                self.redraw(_hand(table, player_id), Urgency.PROMPT, anew=True)
        self._tables.watch(self._changed)
        self._players.watch_names(self._renamed)

    def asked_elsewhere(self, table: Table, topic: int | None) -> None:
        """Once it is shown, tell that topic where the table is. If it cannot be, move it there."""
        self._asked_in[table.id] = topic

    def bring_down(self, table: Table, player_id: int) -> None:
        """Send a player's own screen anew, after all else that their chat is owed."""
        self.redraw(_hand(table, player_id), Urgency.REPLY, anew=True)

    def _renamed(self, player_id: int) -> None:
        for table in self._tables.live:
            if player_id in table.named:
                self.redraw_subject(table.id, Urgency.BYSTANDER)

    def _redraw_all(self, table: Table, urgency: Urgency = Urgency.BYSTANDER) -> None:
        self._redraw_group(table, urgency)
        for player_id in table.people if table.dealt else ():
            self.redraw(_hand(table, player_id), urgency)

    def _redraw_group(self, table: Table, urgency: Urgency, delay: float = 0) -> None:
        if table.group_chat:
            self.redraw(MessageKey(table.id, table.group_chat), urgency, delay=delay)

    def _changed(self, old: Table | None, table: Table, by: int | None) -> None:
        if not table.dealt:
            self._lobby_changed(old, table, by)
        elif not old or not old.dealt:
            self._dealt(table)
        else:
            self._game_changed(old, table, by)

    def _lobby_changed(self, old: Table | None, table: Table, by: int | None) -> None:
        joining = old and table.live and old.player_ids != table.player_ids
        share = self._shares.get(by) or Budget(self._pace.pause(LOBBY_REFILL_SECONDS), LOBBY_BURST)
        self._shares[by] = share
        self._redraw_group(
            table,
            Urgency.REPLY if not (by and old) or share.take() else Urgency.SPARE,
            self._pace.pause(LOBBY_GATHERS_SECONDS) if joining else 0,
        )
        just_starting = table.starting and not (old and old.starting)
        offering = not by and table.menu is LobbyMenu.COMPUTERS and bool(old and not old.menu)
        for player_id in {*table.people, *(old.people if old else ())}:
            key, seat = _hand(table, player_id), table.seat(player_id)
            if table.live and seat and not seat.ready:
                self.redraw(key, Urgency.PROMPT, anew=just_starting)
            elif key in self._messages or (table.live and seat and table.kind is not Kind.GROUP):
                urgency = Urgency.PROMPT if player_id == by else Urgency.BYSTANDER
                self.redraw(key, urgency, anew=offering)

    def _dealt(self, table: Table) -> None:
        self._redraw_group(table, Urgency.REPLY)
        for player_id in table.people:
            self.redraw(_hand(table, player_id), Urgency.PROMPT, anew=True)

    def _game_changed(self, old: Table, table: Table, by: int | None) -> None:
        if table.phase is not Phase.PLAYING:
            # The last cards go out before the result does.
            for player_id in table.people:
                self.redraw(_hand(table, player_id), Urgency.PROMPT)
        if old.group_chat != table.group_chat:
            self._redraw_group(old, Urgency.REPLY)
        if not table.live or _public(old) != _public(table):
            self._redraw_all(table)
        for before, seat in zip(old.seats, table.seats, strict=True):
            if seat.computer:
                continue
            if seat.player_id == by or (seat.clock and seat.clock.awaits_prompt):
                rings = not table.solo and self._rings(before, seat)
                self.redraw(_hand(table, seat.player_id), Urgency.PROMPT, anew=rings)
            elif _looks(before) != _looks(seat) or _lost_undo(old, table, seat):
                self.redraw(_hand(table, seat.player_id), Urgency.BYSTANDER)

    def _rings(self, before: Seat, seat: Seat) -> bool:
        if seat.presence is Presence.AWAY and before.presence is not Presence.AWAY:
            return True
        if not seat.clock or not seat.clock.duty.is_turn:
            return False
        if before.clock and before.clock.duty is seat.clock.duty:
            return seat.clock.warned and not before.clock.warned
        return (
            self._pace.steady() - (self._players.heard_at(seat.player_id) or 0)
            >= RING_AFTER_SECONDS
        )

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        snapshot = await self._snapshots.of(key.subject_id)
        table, chat = snapshot.table, key.chat
        seat = None if chat.in_group else table.seat(chat.owner_id)
        last = not table.live or not (seat or chat == table.group_chat)
        screen = live_screen(sender.locale, snapshot, sender.owner)
        # If this raises, it is no doing of the player's, and their clock goes on standing.
        reached = await self._show(sender, key, screen, table.topic, last=last)
        if chat == table.group_chat and table.live:
            asked_in = self._asked_in.pop(table.id, table.topic)
            if not reached and (not table.dealt or asked_in != table.topic):
                await self._hosting.unseen(table.id, asked_in)
                self.redraw_chat(chat)
            elif asked_in != table.topic:
                _ = sender.locale
                game_is_elsewhere = Screen(lines(_("That game is in another topic.")))
                await sender.send(
                    game_is_elsewhere if table.dealt else lobby_is_elsewhere(_), asked_in
                )
        if seat and not reached and not seat.mentioned:
            self._prompts.unreachable(table.id, seat.player_id)
        if seat and seat.clock and seat.clock.awaits_prompt:
            self._prompts.prompted(table.id, seat.player_id, seat.clock)


def _hand(table: Table, player_id: int) -> MessageKey:
    return MessageKey(table.id, Chat.of_player(player_id))


def _public(table: Table) -> object:
    """What changes every screen of a game."""
    return len(table.game.history), [
        (s.reaction, s.reacted, s.presence is Presence.AWAY) for s in table.seats
    ]


def _lost_undo(old: Table, table: Table, seat: Seat) -> bool:
    """Whether somebody's pass has just made it too late to take this seat's card back."""
    undo = Undo(table.number_of(seat.player_id))
    return old.game is not table.game and not old.game.refusal(undo)


def _looks(seat: Seat) -> Seat:
    """The seat without what changes no screen."""
    clock = seat.clock and replace(seat.clock, left=0, since=None, move=0, paused_at=None)
    return replace(seat, clock=clock, mentioned=False)
