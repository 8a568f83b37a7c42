"""Messages that are kept current: edited in place, and sent anew when that cannot be."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import Failure, Gone, NoPhotos, Rejected, Unusable
from bot.chat.delivery.queues import Lanes, Parcel
from bot.chat.delivery.sender import Line
from bot.chat.ui.screen import Screen
from bot.core.pacing import Pace
from bot.core.tables.prompts import Receipts
from engine.table.people import Chat
from storage.messages import Sent, Spot

UNUSABLE_GROUP_SECONDS = 60
REJECTED_SECONDS = 10


@dataclass(slots=True)
class _Message:
    sent: Sent | None = None
    shown: Screen | None = None
    anew: bool = False
    """Whether to send it again at the bottom of the chat, which also rings the phone."""
    unusable_until: float = 0


class LiveMessages(ABC):
    """One message for each spot of one kind of subject."""

    subject: str

    def __init__(self, lanes: Lanes, receipts: Receipts, pace: Pace) -> None:
        self._lanes = lanes
        self._receipts = receipts
        self._pace = pace
        self._messages: dict[Spot, _Message] = {}

    async def start(self) -> None:
        """Redraw all that was live when the bot stopped."""
        for spot, sent in (await self._receipts.screens()).items():
            if spot.subject == self.subject:
                self._messages[spot] = _Message(sent)
                self.redraw(spot, Urgency.BULK)

    def redraw(self, spot: Spot, urgency: Urgency, *, anew: bool = False, delay: float = 0) -> None:
        message = self._messages.setdefault(spot, _Message())
        message.anew |= anew
        not_before = 0 if anew else max(message.unusable_until, time.monotonic() + delay)
        parcel = Parcel(lambda line: self._deliver(line, spot), urgency, not_before)
        self._lanes.put(spot.chat, spot, parcel)

    def redraw_chat(self, chat: Chat) -> None:
        """After a change of language, preferences or reach."""
        for spot in [spot for spot in self._messages if spot.chat == chat]:
            self._messages[spot].unusable_until = 0
            self.redraw(spot, Urgency.REPLY)

    def redraw_subject(self, subject_id: int, urgency: Urgency, delay: float = 0) -> None:
        for spot in [spot for spot in self._messages if spot.subject_id == subject_id]:
            self.redraw(spot, urgency, delay=delay)

    def forget_chat(self, chat: Chat) -> None:
        for spot in [spot for spot in self._messages if spot.chat == chat]:
            del self._messages[spot]
            self._receipts.placed(spot, None)

    def subject_at(self, chat: Chat, message_id: int) -> int | None:
        for spot, message in self._messages.items():
            if spot.chat == chat and message.sent and message.sent.message_id == message_id:
                return spot.subject_id
        return None

    async def _deliver(self, line: Line, spot: Spot) -> None:
        try:
            await self._draw(line, spot)
        except Failure:
            raise
        except Exception:
            # A clock stands until its hand is drawn, so giving up would freeze the game.
            self.redraw(spot, Urgency.PROMPT, delay=self._pace.pause(REJECTED_SECONDS))
            raise

    @abstractmethod
    async def _draw(self, line: Line, spot: Spot) -> None:
        """Its turn has come: `_show` the latest state."""

    async def _show(
        self, line: Line, spot: Spot, screen: Screen, topic: int | None, *, last: bool
    ) -> bool:
        """False if the chat is out of reach. After the `last` screen the spot is forgotten."""
        message, reached = self._messages.setdefault(spot, _Message()), True
        try:
            await self._put(
                line, spot, line.fit(screen), topic if spot.chat.in_group else None, last
            )
            message.unusable_until = 0
        except Unusable:
            reached = False
            if spot.chat.in_group:
                message.unusable_until = time.monotonic() + self._pace.pause(UNUSABLE_GROUP_SECONDS)
        except Rejected as rejection:
            if not last:
                self._try_anew(spot, rejection)
                raise
        if last:
            self._messages.pop(spot, None)
            self._receipts.placed(spot, None)
        return reached

    async def _put(
        self, line: Line, spot: Spot, screen: Screen, topic: int | None, last: bool
    ) -> None:
        message = self._messages[spot]
        old = message.sent
        if (
            old
            and line.holds(old)
            and (last or (not message.anew and old.photo == bool(screen.photo)))
        ):
            if screen != (shown := message.shown):
                # If the call fails half-way, nobody knows what the message shows.
                message.shown = None
                await line.edit(old, screen, shown)
                message.shown = screen
        elif not last:
            message.sent = await line.send(screen, topic)
            message.shown, message.anew = screen, False
            self._receipts.placed(spot, message.sent)
            if old:
                await line.delete(old)

    def _try_anew(self, spot: Spot, rejection: Rejected) -> None:
        message = self._messages[spot]
        delay = self._pace.pause(REJECTED_SECONDS) if message.anew else 0
        if isinstance(rejection, Gone):
            message.sent = None
        # Text in place of a photo is sent anew only if there is a photo to replace.
        message.anew |= not isinstance(rejection, NoPhotos)
        self.redraw(spot, Urgency.PROMPT, delay=delay)
