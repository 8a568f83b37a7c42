"""One open socket: sends its visitor's newest screen, and knows whether they are looking."""

import asyncio
import struct
from collections.abc import Callable, Set
from contextlib import suppress

import orjson
from aiohttp import web

from bot.core.tables.play import Precondition
from bot.core.tables.snapshots import AnySnapshot, GameSnapshot
from bot.miniapp.feed import Feed, Feeds
from bot.miniapp.frames import Answer, Clock, Countdown, Frame, GameEvent, Pong, Until
from bot.miniapp.replies import Reply
from bot.miniapp.screens import Screens
from bot.miniapp.table_frame import event_of
from bot.miniapp.visitor import PendingClock, SentFrame, Visitor

# A page that holds its acknowledgement back must not hold its clock back.
PROMPT_SECONDS = 2
# With a frame or a ping unanswered for so long, the player's chat takes over.
SILENT_SECONDS = 5
# A timeout waits for a ping's answer, so a player on the clock is pinged sooner than others.
PING_SECONDS = 3
DEAD_SECONDS = 30
CLOSING_SECONDS = 1
# A page that is further behind is redrawn rather than animated.
MOST_EVENTS = 40


class Session:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        visitor: Visitor,
        screens: Screens,
        feeds: Feeds,
        company_changed: Callable[[Set[int], Set[int]], None],
    ) -> None:
        """`company_changed` gets the ids of the players whom its table showed, and shows now."""
        self.socket, self._transport, self.visitor = socket, transport, visitor
        self._screens, self._company_changed = screens, company_changed
        self._contacts, self._clocks = feeds.core.tables.contacts, feeds.core.infra.clocks
        self.feed = Feed(feeds, visitor, self.send)
        self.company: Set[int] = frozenset()
        self._table_id: int | None = None
        self.over_days = False
        """Whether its client can show games over days."""
        self.visible = True
        self.handled_until = 0.0
        """All that the page sent before this moment has been handled. An answer proves it, so
        a page that acknowledges frames often enough is not pinged."""
        self._pinged_at: float | None = None
        """When the ping fell due that is not answered yet."""
        self._unsent_ping: float | None = None
        self._unseen: dict[int, float] = {}
        """When each frame was sent that is not acknowledged yet."""
        self._changed = self._sending = self._on_the_clock = False
        self._stale = asyncio.Event()
        self._last: Frame | None = None
        self._must_resend = False
        self._events_sent = 0

    @property
    def idle(self) -> bool:
        return self.feed.idle and not (self._stale.is_set() or self._sending)

    @property
    def shows_result(self) -> bool:
        return bool(self._last and self._last["type"] == "table" and self._last["over"])

    def is_due(self, now: float) -> bool:
        """False if time alone cannot have changed anything, so that a sweep may skip it."""
        return self._on_the_clock or now - self.handled_until >= SILENT_SECONDS

    def is_live(self, now: float) -> bool:
        """Whether the page is visible, and answers."""
        return self.visible and self.silence(now) < SILENT_SECONDS

    def silence(self, now: float) -> float:
        """For how long the page has owed an answer."""
        return now - min(next(iter(self._unseen.values()), now), self._pinged_at or now)

    def refresh(self, *, even_if_unchanged: bool = False) -> None:
        self._must_resend |= even_if_unchanged
        self._changed = True
        self._stale.set()

    def show_clock_again(self) -> None:
        self.refresh(even_if_unchanged=self._on_the_clock)

    def set_visible(self, visible: bool) -> None:
        self.visible = self.feed.visible = visible
        self._unseen.clear()
        self.refresh(even_if_unchanged=visible)

    def acknowledge(self, seq: int) -> bool:
        """False if no such frame was waiting for it."""
        awaited = seq in self._unseen
        if awaited:
            self.handled_until = max(self.handled_until, self._unseen[seq])
            self._unseen = {later: at for later, at in self._unseen.items() if later > seq}
            if (prompt := self.visitor.prompt) and prompt.seq <= seq:
                self._start_clock(prompt)
        return awaited

    def pong(self, payload: bytes) -> bool:
        """False if it answers no ping of ours."""
        if not self._pinged_at or payload != _stamp(self._pinged_at):
            return False
        self.handled_until, self._pinged_at = max(self.handled_until, self._pinged_at), None
        return True

    def tick(self, now: float) -> None:
        prompt = self.visitor.prompt
        if prompt and self._last and self.is_live(now) and now - prompt.sent_at >= PROMPT_SECONDS:
            self._start_clock(prompt)
        # It counts as asked from now, or a page that stops reading would never owe an answer.
        if not self._pinged_at and self.is_due(now) and now - self.handled_until >= PING_SECONDS:
            self._pinged_at = self._unsent_ping = now
            self._stale.set()

    async def keep_current(self) -> None:
        """While a slow reader holds up one frame, changes only mark the next as due."""
        while True:
            await self._stale.wait()
            self._stale.clear()
            self._sending = True
            if asked_at := self._unsent_ping:
                self._unsent_ping = None
                await self.socket.ping(_stamp(asked_at))
            if self._changed:
                self._changed = False
                frame, snapshot = await self._screens.of(self.visitor, over_days=self.over_days)
                self.note_company(snapshot)
                game = snapshot if isinstance(snapshot, GameSnapshot) else None
                moved = game and len(game.view.history) != self._events_sent
                if self._must_resend or frame != self._last or moved or self.visitor.alert:
                    await self._send_screen(frame, game)
            self._sending = False

    def note_company(self, snapshot: AnySnapshot | None) -> None:
        table_id = snapshot.table.id if snapshot else None
        company = snapshot.players.keys() if snapshot else frozenset[int]()
        if table_id != self._table_id or company != self.company:
            before, self.company, self._table_id = self.company, frozenset(company), table_id
            self._company_changed(before, self.company)

    async def close(self, code: int) -> None:
        """A page that has stopped reading would never take the closing frame, so it is cut off."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.socket.close(code=code, drain=False), CLOSING_SECONDS)
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    async def send(self, frame: Frame | Answer | Pong | Reply) -> None:
        encoded = orjson.dumps(frame, self._as_json, orjson.OPT_PASSTHROUGH_DATACLASS)
        await self.socket.send_str(encoded.decode())

    async def _send_screen(self, frame: Frame, game: GameSnapshot | None) -> None:
        visitor, now = self.visitor, self._clocks.steady()
        visitor.seq += 1
        sent = frame.copy()
        sent["seq"], sent["alert"], visitor.alert = visitor.seq, visitor.alert, None
        if game and sent["type"] == "table":
            sent["events"] = self._events(game)
            self._events_sent = len(game.view.history)
        clock = game.seat.clock if game and game.seat else None
        self._on_the_clock = bool(clock and clock.duty.is_timed)
        if game and game.view.seat:
            visitor.frames[visitor.seq] = SentFrame(
                game.table.id, game.view.seat, Precondition.of(game.view)
            )
            prompted = visitor.prompt and visitor.prompt.clock
            if clock and clock.awaits_delivery and clock != prompted:
                visitor.prompt = PendingClock(visitor.seq, now, game.table.id, clock)
        if self.visible:
            self._unseen[visitor.seq] = now
        self._last, self._must_resend = frame, False
        await self.send(sent)

    def _events(self, game: GameSnapshot) -> list[GameEvent]:
        last, history = self._last, game.view.history
        if not (last and last["type"] == "table" and last["table"] == game.table.id):
            return [] if history else [{"kind": "deal"}]
        events = history[self._events_sent :]
        return [event_of(event) for event in events] if len(events) <= MOST_EVENTS else []

    def _start_clock(self, prompt: PendingClock) -> None:
        self.visitor.prompt = None
        self._contacts.shown_on_page(self.visitor.player_id, prompt.table_id, prompt.clock)

    def _as_json(self, value: Countdown | Until) -> Clock | float:
        return value.at(self._clocks.steady())


def _stamp(moment: float) -> bytes:
    return struct.pack("d", moment)
