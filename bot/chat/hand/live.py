"""Keeps a game's messages current: which of them a change makes stale, and how urgently."""

from operator import attrgetter

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.sender import ChatSender
from bot.chat.delivery.tables import TableMessages, own_key
from bot.chat.hand.buttons import Opened
from bot.chat.hand.calls import Call, Calls
from bot.chat.hand.screens import dropped_game, hand_screen
from bot.chat.hand.table_screens import table_screen
from bot.chat.lobby import screens as lobby_screens
from bot.chat.updates.double_taps import DoubleTaps
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.people import Group
from bot.core.refusals import Refused
from bot.core.tables.changes import Change
from bot.core.tables.snapshots import GameSnapshot
from engine import Card
from engine.events import BoutClosed
from engine.table import Lobby, Phase, PublicTable, Seat
from engine.table.base import fields_except

_shown_of_seat = fields_except(Seat, "clock", "mentioned", "hurried", "utc_offset")
_shown_of_clock = attrgetter("duty", "warned", "graced", "has_reserve")


class LiveGames:
    def __init__(self, messages: TableMessages, core: Core, taps: DoubleTaps) -> None:
        tables = core.tables
        self._messages = messages
        self._contacts = tables.contacts
        self._hints = core.coach.hints
        self._calls = Calls(messages, core)
        self._taps = taps
        self._has_app = bool(core.infra.settings.app_url)
        self._opened: dict[MessageKey, Opened] = {}
        self._unsaid: dict[MessageKey, Refused] = {}
        messages.draw_game = self._draw
        tables.talk.watchers.add(self._heard)
        tables.snapshots.watchers.add(self._changed)
        for table in tables.directory.games:
            self._changed(Change(table, table, None))
            self._redraw_all(table, Urgency.BULK if table.solo else Urgency.BYSTANDER)
            for player_id in table.away:
                messages.redraw_own(table.id, player_id, anew=True)

    def opened(self, table_id: int, player_id: int) -> Opened:
        return self._opened.get(own_key(table_id, player_id))

    def open(self, table_id: int, player_id: int, opened: Opened, *, anew: bool = False) -> None:
        self._opened[own_key(table_id, player_id)] = opened
        self._messages.redraw_own(table_id, player_id, anew=anew)

    def explain_unsaid(self, table_id: int, player_id: int, why: Refused | None) -> None:
        """Have the hand say why a message was not passed on, until the player next acts."""
        self._unsaid.pop(key := own_key(table_id, player_id), None)
        if why:
            self._unsaid[key] = why

    def _heard(self, table: PublicTable, reader_id: int) -> None:
        if table.live:  # after the game, talk goes on only in the Mini App
            self._messages.redraw_own(table.id, reader_id, Urgency.BYSTANDER)

    def _changed(self, change: Change) -> None:
        old, table = change.old, change.new
        if isinstance(table, Lobby):
            return
        if not isinstance(old, PublicTable):  # the deal
            self._messages.redraw_group(table, Urgency.REPLY)
            for player_id in table.people:
                self._messages.redraw_own(table.id, player_id, anew=True)
            return
        if change.only_play and self._messages.hold_back_all(table):
            for player_id in table.people if self._opened or self._unsaid else ():
                self._forget(own_key(table.id, player_id))
            if table.shown_in and (change.events or _time_moved(old, table)):
                self._messages.redraw_group(table, Urgency.BYSTANDER)
            return
        if table.over_days and not (table.live or change.by):  # many may run out together
            self._redraw_all(table, Urgency.BULK)
            for player_id in table.people:
                self._forget(own_key(table.id, player_id))
            return
        # The last cards go out before the result does.
        for player_id in () if table.live else table.people:
            self._messages.redraw_own(table.id, player_id)
        if old.shown_in != table.shown_in:
            self._messages.redraw_group(old, Urgency.REPLY)
        if (
            change.events
            or not table.live
            or _public(old) != _public(table)
            or _time_moved(old, table)
        ):
            self._redraw_all(table, Urgency.BYSTANDER)
        for before, seat in zip(old.seats, table.seats, strict=True):
            if not seat.computer:
                self._seat_changed(change, table, before, seat)

    def _seat_changed(self, change: Change, table: PublicTable, before: Seat, seat: Seat) -> None:
        key, own = own_key(table.id, seat.player_id), seat.player_id == change.by
        closed = any(isinstance(event, BoutClosed) for event in change.events)
        if not table.live or (own and before.orders == seat.orders):
            self._forget(key)
        elif _just_warned(before, seat) or (closed and isinstance(self._opened.get(key), Card)):
            self._opened.pop(key, None)
        if own or (seat.clock and seat.clock.awaits_delivery):
            # In a game over days, `Calls` decides as the hand is drawn.
            notify = not (table.solo or table.over_days) and self._should_notify(before, seat)
            reminder = table.over_days and not own and seat.clock and seat.clock.warned
            self._messages.redraw(key, Urgency.BULK if reminder else Urgency.PROMPT, anew=notify)
        elif seat.player_id in change.lost_undo or _looks_different(before, seat):
            self._messages.redraw(key, Urgency.BYSTANDER)

    def _forget(self, key: MessageKey) -> None:
        self._opened.pop(key, None)
        self._unsaid.pop(key, None)

    def _redraw_all(self, table: PublicTable, urgency: Urgency) -> None:
        self._messages.redraw_group(table, urgency)
        for player_id in table.people:
            self._messages.redraw_own(table.id, player_id, urgency)

    def _should_notify(self, before: Seat, seat: Seat) -> bool:
        """Whether to send the hand as a new message, since an edit causes no notification."""
        if seat.is_away and not before.is_away:
            return True
        if not seat.clock or not seat.clock.duty.is_turn:
            return False
        if before.clock and before.clock.duty is seat.clock.duty:
            return _just_warned(before, seat)
        return not self._messages.is_looking(seat.player_id)

    async def _draw(self, sender: ChatSender, key: MessageKey, snapshot: GameSnapshot) -> None:
        table, seat, _, reader = snapshot.table, snapshot.seat, sender.locale, sender.owner
        call = Call.NOT_NEEDED
        if seat and table.dormant and not table.solo:
            call = self._calls.due(key, seat.clock)
        if call is Call.RING:
            self._messages.send_anew(key)
            self._opened.pop(key, None)
        if table.phase is Phase.CLOSED:
            screen = dropped_game(_)
        elif isinstance(reader, Group):
            screen = table_screen(_, snapshot, reader)
        elif seat:
            advice, finger = self._hints.shown(snapshot), self._taps.finger(seat.player_id)
            opened, unsaid = self._opened.get(key), self._unsaid.get(key)
            screen = hand_screen(_, snapshot, seat, opened, advice, unsaid, finger, self._has_app)
        else:  # it was dealt without them
            screen = lobby_screens.not_in_lobby(_)
        # If this raises, the player is not at fault, so their clock stays paused.
        reached = await self._messages.show_table(sender, key, table, screen)
        if not seat or not table.live:  # a last screen may need no call, and then proves nothing
            return
        if call is Call.LATER:
            return
        if reached and sender.is_open:
            if table.dormant:
                self._calls.made(key, seat.clock)
            self._contacts.hand_delivered(seat.player_id, table.id, seat.clock, snapshot.steady)
        else:
            self._contacts.hand_refused(seat.player_id, table.id, seat.clock)


def _just_warned(before: Seat, seat: Seat) -> bool:
    return bool(seat.clock and seat.clock.warned and not (before.clock and before.clock.warned))


def _public(table: PublicTable) -> object:
    """The seat details that everyone sees. A change in them redraws all of a game's screens."""
    return [(s.reactions_sent, s.is_away) for s in table.seats]


def _time_moved(old: PublicTable, new: PublicTable) -> bool:
    """Whether the awaited player's countdown, which everyone sees, has become wrong."""
    for before, seat in zip(old.seats, new.seats, strict=True):
        if (was := before.turn_clock) and (clock := seat.turn_clock):
            late = clock.since and was.start_by and clock.since > was.start_by
            if late or clock.left > was.left or clock.warned != was.warned:
                return True
    return False


def _looks_different(before: Seat, seat: Seat) -> bool:
    return before is not seat and _visible(before) != _visible(seat)


def _visible(seat: Seat) -> object:
    return _shown_of_seat(seat), seat.clock and _shown_of_clock(seat.clock)
