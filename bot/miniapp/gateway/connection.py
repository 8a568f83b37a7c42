"""One open socket: writes its newest frame, and knows whether its page is looking."""

import asyncio
import math
import struct
from collections.abc import Callable, Mapping
from contextlib import suppress

import orjson
from aiohttp import web

from bot.miniapp.frames import Reply
from bot.miniapp.gateway.screen import Screen
from bot.miniapp.link import Owner, Public, Update

# With a frame or a ping unanswered for so long, the player's chat takes over.
SILENT_SECONDS = 5
# A timeout waits for a ping's answer, so a player on the clock is pinged sooner than others.
PING_SECONDS = 3
DEAD_SECONDS = 30
CLOSING_SECONDS = 1


class Connection:
    """The owner hears of an acknowledgement at once only if a clock may wait for it."""

    def __init__(
        self,
        number: int,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        owner: Owner,
        now: Callable[[], float],
    ) -> None:
        self.number, self.socket, self._transport = number, socket, transport
        self._owner, self._now = owner, now
        self.screen = Screen()
        self._replies: dict[str, Reply] = {}
        self._on_the_clock = False
        self._visible = self._told_live = True
        self._told_at = -math.inf
        self._seen = 0
        self._handled_until = 0.0
        """All that the page sent before this moment has been handled. An answer proves it, so
        a page that acknowledges frames often enough is not pinged."""
        self._pinged_at: float | None = None
        """When the ping fell due that is not answered yet."""
        self._unsent_ping: float | None = None
        self._unseen: dict[int, float] = {}
        """When each frame was sent that is not acknowledged yet."""

    @property
    def has_unsent(self) -> bool:
        return bool(self.screen.is_stale or self._replies or self._unsent_ping)

    @property
    def is_clogged(self) -> bool:
        """Whether the network has not yet taken all that was sent."""
        return bool(self._transport.get_write_buffer_size())

    def silence(self, now: float) -> float:
        """For how long the page has owed an answer."""
        return now - min(next(iter(self._unseen.values()), now), self._pinged_at or now)

    # From the owner

    def show(self, public: Public | None, update: Update) -> None:
        self.screen.update(public, update)
        self._on_the_clock = update["on_the_clock"]

    def reply(self, reply: Reply) -> None:
        self._replies[reply["key"]] = reply

    # From the page

    def set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            self._unseen.clear()
            self._tell_owner()
            if visible:  # only a person brings a page back into sight
                self._owner.touched(self.number)

    def acknowledge(self, seq: int) -> bool:
        """False if no such frame was waiting for it."""
        if seq not in self._unseen:
            return False
        is_first, self._seen = not self._seen, seq
        self._handled_until = max(self._handled_until, self._unseen[seq])
        self._unseen = {later: at for later, at in self._unseen.items() if later > seq}
        if self._on_the_clock or is_first or not self._told_live:
            self._tell_owner()
        return True

    def pong(self, payload: bytes) -> bool:
        """False if it answers no ping of ours."""
        if not self._pinged_at or payload != _stamp(self._pinged_at):
            return False
        self._handled_until, self._pinged_at = max(self._handled_until, self._pinged_at), None
        self._tell_owner()
        return True

    def tick(self, now: float) -> float:
        """Ping the page and tell the owner, if either is due. Returns when to call it next."""
        patience = PING_SECONDS if self._on_the_clock else SILENT_SECONDS
        # It counts as asked from now, or a page that stops reading would never owe an answer.
        if not self._pinged_at and now >= self._handled_until + patience:
            self._pinged_at = self._unsent_ping = now
        owed_since = now - self.silence(now)
        if now >= self._told_at + SILENT_SECONDS or self._is_live(now) != self._told_live:
            self._tell_owner()
        times = (
            self._told_at + SILENT_SECONDS,
            (self._pinged_at or self._handled_until) + patience,
            owed_since + SILENT_SECONDS,
            owed_since + DEAD_SECONDS,
        )
        return min(at for at in (*times, now + patience) if at > now)

    def _is_live(self, now: float) -> bool:
        return self._visible and self.silence(now) < SILENT_SECONDS

    def _tell_owner(self) -> None:
        self._told_at = now = self._now()
        self._told_live = live = self._is_live(now)
        self._owner.presence(self.number, self._visible, live, self._handled_until, self._seen)

    # To the page

    async def send_unsent(self) -> None:
        """Send until the network has no room. Changes then only replace the next frame."""
        while self.has_unsent and not self.is_clogged:
            if asked_at := self._unsent_ping:
                self._unsent_ping = None
                await self.socket.ping(_stamp(asked_at))
            elif self.screen.is_stale:
                frame = self.screen.frame(now := self._now())
                if self._visible:
                    self._unseen[frame["seq"]] = now
                await self.send(frame)
            else:
                await self.send(self._replies.pop(next(iter(self._replies))))

    async def send(self, message: Mapping[str, object]) -> None:
        await self.socket.send_str(orjson.dumps(message).decode())

    async def close(self, code: int) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.socket.close(code=code, drain=False), CLOSING_SECONDS)
        self.cut_if_clogged()

    def cut_if_clogged(self) -> None:
        """A page that has stopped reading would never take the closing frame."""
        if self.is_clogged:
            self._transport.abort()


def _stamp(moment: float) -> bytes:
    return struct.pack("d", moment)
