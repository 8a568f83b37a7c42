"""Keeps each table's live messages current: its lobby, its table in the group, and the hands."""

import time
from dataclasses import dataclass, replace

from bot.delivery.budgets import Urgency
from bot.delivery.failures import Gone, Rejected, Unusable
from bot.delivery.lanes import Lanes, Parcel
from bot.delivery.line import Line
from bot.pacing import Pace
from bot.screens.live import live_screen
from bot.screens.screen import Screen
from bot.services.players import Players
from bot.services.receipts import Receipts
from bot.services.scenes import Scenes
from bot.services.tables import Tables
from storage.messages import Sent, Spot
from storage.model.people import Chat
from storage.model.table import Phase, Seat, Table

RING_AFTER_SECONDS = 20
# People join in bursts; one edit shows them all.
LOBBY_GATHERS_SECONDS = 1
UNUSABLE_GROUP_SECONDS = 60
REJECTED_SECONDS = 10


@dataclass(slots=True)
class _Message:
    sent: Sent | None = None
    shown: Screen | None = None
    anew: bool = False
    """Whether to send it again at the bottom of the chat, which also rings the phone."""


class Spots:
    def __init__(
        self,
        lanes: Lanes,
        tables: Tables,
        players: Players,
        scenes: Scenes,
        receipts: Receipts,
        pace: Pace,
    ) -> None:
        self._lanes = lanes
        self._tables = tables
        self._players = players
        self._scenes = scenes
        self._receipts = receipts
        self._pace = pace
        self._messages: dict[Spot, _Message] = {}
        self._unusable_until: dict[Spot, float] = {}

    async def start(self) -> None:
        """Redraw all that was live when the bot stopped, and follow every change from now on."""
        for spot, sent in (await self._receipts.screens()).items():
            self._messages[spot] = _Message(sent)
            self.redraw(spot, Urgency.BYSTANDER)
        for table in self._tables.live:
            self._changed(table, table, None)
            self._redraw_all(table)
        self._tables.watch(self._changed)

    def redraw(self, spot: Spot, urgency: Urgency, *, anew: bool = False, delay: float = 0) -> None:
        message = self._messages.setdefault(spot, _Message())
        message.anew |= anew
        not_before = 0 if anew else self._unusable_until.get(spot, time.monotonic() + delay)
        parcel = Parcel(lambda line: self._draw(line, spot), urgency, not_before)
        self._lanes.put(spot.chat, spot, parcel)

    def redraw_chat(self, chat: Chat) -> None:
        """After a change of language, preferences or reach."""
        for spot in [spot for spot in self._messages if spot.chat == chat]:
            self._unusable_until.pop(spot, None)
            self.redraw(spot, Urgency.REPLY)

    def table_at(self, chat: Chat, message_id: int) -> int | None:
        for spot, message in self._messages.items():
            if spot.chat == chat and message.sent and message.sent.message_id == message_id:
                return spot.table_id
        return None

    def _redraw_all(self, table: Table) -> None:
        if table.group_id:
            self.redraw(Spot(table.id, Chat.of_group(table.group_id)), Urgency.BYSTANDER)
        if table.dealt:
            for player_id in table.player_ids:
                self.redraw(Spot(table.id, Chat.of_player(player_id)), Urgency.BYSTANDER)

    def _changed(self, old: Table | None, table: Table, by: int | None) -> None:
        if not table.dealt:
            self._lobby_changed(old, table, by)
        elif not old or not old.dealt:
            self._dealt(table)
        else:
            self._game_changed(old, table, by)

    def _lobby_changed(self, old: Table | None, table: Table, by: int | None) -> None:
        if table.group_id:
            joining = old and table.live and old.player_ids != table.player_ids
            delay = self._pace.pause(LOBBY_GATHERS_SECONDS) if joining else 0
            self.redraw(Spot(table.id, Chat.of_group(table.group_id)), Urgency.REPLY, delay=delay)
        just_starting = table.starting and not (old and old.starting)
        for player_id in {*table.player_ids, *(old.player_ids if old else ())}:
            spot, seat = Spot(table.id, Chat.of_player(player_id)), table.seat(player_id)
            if table.live and seat and not seat.ready:
                self.redraw(spot, Urgency.PROMPT, anew=just_starting)
            elif spot in self._messages or (table.live and seat and not table.group_id):
                self.redraw(spot, Urgency.PROMPT if player_id == by else Urgency.BYSTANDER)

    def _dealt(self, table: Table) -> None:
        if table.group_id:
            self.redraw(Spot(table.id, Chat.of_group(table.group_id)), Urgency.REPLY)
        for player_id in table.player_ids:
            self.redraw(Spot(table.id, Chat.of_player(player_id)), Urgency.PROMPT, anew=True)

    def _game_changed(self, old: Table, table: Table, by: int | None) -> None:
        if table.phase is not Phase.PLAYING:
            # The last cards go out before the result does.
            for player_id in table.player_ids:
                self.redraw(Spot(table.id, Chat.of_player(player_id)), Urgency.PROMPT)
        if not table.live or len(table.game.history) != len(old.game.history):
            self._redraw_all(table)
        for before, seat in zip(old.seats, table.seats, strict=True):
            spot = Spot(table.id, Chat.of_player(seat.player_id))
            if seat.player_id == by or (seat.clock and seat.clock.awaits_prompt):
                self.redraw(spot, Urgency.PROMPT, anew=self._rings(before, seat))
            elif _looks(before) != _looks(seat):
                self.redraw(spot, Urgency.BYSTANDER)

    def _rings(self, before: Seat, seat: Seat) -> bool:
        if not seat.clock or not seat.clock.duty.is_turn:
            return False
        if before.clock and before.clock.duty is seat.clock.duty:
            return seat.clock.warned and not before.clock.warned
        return (
            self._pace.now() - (self._players.heard_at(seat.player_id) or 0) >= RING_AFTER_SECONDS
        )

    async def _draw(self, line: Line, spot: Spot) -> None:
        scene = await self._scenes.of(spot.table_id)
        table, chat = scene.table, spot.chat
        seat = None if chat.in_group else table.seat(chat.owner_id)
        last = not table.live or not (chat.in_group or seat)
        message = self._messages.setdefault(spot, _Message())
        editable = message.sent and line.holds(message.sent)
        try:
            if editable and (last or not message.anew):
                await _edit(line, message, live_screen(line.locale, scene, line.owner))
            elif not last:
                await self._send(line, spot, live_screen(line.locale, scene, line.owner), table)
            self._unusable_until.pop(spot, None)
        except Unusable:
            self._out_of_reach(spot, seat)
        except Rejected as rejection:
            if not last:
                # This is no doing of the player's, so their clock goes on standing.
                self._try_anew(spot, rejection)
                raise
        if seat and seat.clock and seat.clock.awaits_prompt:
            self._receipts.prompted(table.id, seat.player_id, seat.clock)
        if last:
            self._forget(spot)

    async def _send(self, line: Line, spot: Spot, screen: Screen, table: Table) -> None:
        message = self._messages[spot]
        old = message.sent
        message.sent = await line.send(screen, table.topic if spot.chat.in_group else None)
        message.shown, message.anew = screen, False
        self._receipts.placed(spot, message.sent)
        if old:
            await line.delete(old)

    def _try_anew(self, spot: Spot, rejection: Rejected) -> None:
        message = self._messages[spot]
        delay = self._pace.pause(REJECTED_SECONDS) if message.anew else 0
        if isinstance(rejection, Gone):
            message.sent = None
        message.anew = True
        self.redraw(spot, Urgency.PROMPT, delay=delay)

    def _out_of_reach(self, spot: Spot, seat: Seat | None) -> None:
        if spot.chat.in_group:
            self._unusable_until[spot] = time.monotonic() + self._pace.pause(UNUSABLE_GROUP_SECONDS)
        elif seat and not seat.mentioned:
            self._receipts.unreachable(spot.table_id, seat.player_id)

    def _forget(self, spot: Spot) -> None:
        self._unusable_until.pop(spot, None)
        if self._messages.pop(spot).sent:
            self._receipts.placed(spot, None)


async def _edit(line: Line, message: _Message, screen: Screen) -> None:
    if message.sent and screen != message.shown:
        # If the call fails half-way, nobody knows what the message shows.
        message.shown = None
        await line.edit(message.sent, screen)
        message.shown = screen


def _looks(seat: Seat) -> Seat:
    """The seat without what changes no screen."""
    clock = seat.clock and replace(seat.clock, left=0, since=None, move=0)
    return replace(seat, clock=clock, mentioned=False)
