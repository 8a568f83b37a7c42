"""Carries calls between a gateway and the owner, in order and with none missing, or else breaks.

NATS may drop messages, but never reorders one sender's. So messages are numbered, and a gap or a
silence ends the channel as a reset ends a socket. Nothing is sent again: the pages reconnect.
"""

import asyncio
import logging
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar, cast

import orjson
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.errors import Error as NatsError

from bot.operations.process import background

T = TypeVar("T")
Methods = Mapping[str, Callable[..., None]]

BEAT_SECONDS = 0.5
# Counted in beats and not by a clock, so that a pause of our own is not taken for the other's.
MOST_SILENT_BEATS = 8
# After a message, calls gather for so long. Under load that makes far fewer messages.
GATHER_SECONDS = 0.01
LARGEST_MESSAGE = 256 * 1024
_NUMBER_BYTES = 8

log = logging.getLogger(__name__)


def methods_of(kind: type, target: object) -> Methods:
    """Only those that the protocol `kind` names can be called from afar."""
    return {name: getattr(target, name) for name in _names_in(kind)}


def _names_in(kind: object) -> list[str]:
    return [name for name in vars(kind) if not name.startswith("_")]


class _OtherEnd:
    pass


class Channel:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.inbox = client.new_inbox()
        self.methods: Methods = {}
        self._unsent: list[bytes] = []
        self._unread = b""
        self._sent = self._received = self._silent_beats = 0
        self._due, self._broken = asyncio.Event(), asyncio.Event()
        self._running = asyncio.Event()
        self._why = ""

    async def __aenter__(self) -> "Channel":
        self._subscription = await self._client.subscribe(self.inbox, cb=self._receive)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._broken.set()
        self._running.set()
        with suppress(NatsError):
            await self._subscription.unsubscribe()

    def other_end(self, kind: Callable[[], T], can_wait: Container[str] = ()) -> T:
        """An object whose methods, those of the protocol `kind`, are called over this channel.

        One that `can_wait` goes with the next other call, which is a beat at the latest.
        """
        end = _OtherEnd()
        for name in _names_in(kind):
            setattr(end, name, partial(self._queue if name in can_wait else self.call, name))
        return cast(T, end)

    def call(self, *name_and_arguments: object) -> None:
        self._queue(*name_and_arguments)
        self._due.set()

    def _queue(self, *name_and_arguments: object) -> None:
        if not self._broken.is_set():
            self._unsent.append(orjson.dumps(name_and_arguments, option=orjson.OPT_APPEND_NEWLINE))

    async def run(self, other_inbox: str, beat: Callable[[], None]) -> str:
        """Returns why it has broken. `beat` must make a call, by which the other end lives."""
        self._running.set()
        try:
            async with background(self._write(other_inbox)), background(self._keep_beat(beat)):
                await self._broken.wait()
            return self._why
        finally:
            self._broken.set()
            with suppress(NatsError):
                await self._client.publish(other_inbox, b"")

    def hang_up(self, why: str) -> None:
        self._why = self._why or why
        self._broken.set()

    async def _keep_beat(self, beat: Callable[[], None]) -> None:
        while self._client.is_connected and self._silent_beats < MOST_SILENT_BEATS:
            beat()
            await asyncio.sleep(BEAT_SECONDS)
            self._silent_beats += 1
        self.hang_up(
            "it has fallen silent" if self._client.is_connected else "NATS is out of reach"
        )

    async def _write(self, other_inbox: str) -> None:
        try:
            while await self._due.wait():
                self._due.clear()
                lines, self._unsent = b"".join(self._unsent), []
                for start in range(0, len(lines), LARGEST_MESSAGE):
                    self._sent += 1
                    part = lines[start : start + LARGEST_MESSAGE]
                    await self._client.publish(
                        other_inbox, self._sent.to_bytes(_NUMBER_BYTES) + part
                    )
                await asyncio.sleep(GATHER_SECONDS)
        except NatsError as error:
            self.hang_up(str(error))

    async def _receive(self, message: Msg) -> None:
        await self._running.wait()  # the other end may start first
        self._received += 1
        if int.from_bytes(message.data[:_NUMBER_BYTES]) != self._received:
            self.hang_up("a message was lost" if message.data else "it has hung up")
        if self._broken.is_set():
            return
        self._silent_beats = 0
        *lines, self._unread = (self._unread + message.data[_NUMBER_BYTES:]).split(b"\n")
        for line in lines:
            try:
                name, *arguments = orjson.loads(line)
                self.methods[name](*arguments)
            except Exception:
                log.exception("a call over NATS failed")
