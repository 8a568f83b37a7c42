"""Live messages: kept up to date by editing, or sent again when they cannot be edited."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import (
    Failure,
    Gone,
    NoPhotos,
    NotPosted,
    Rejected,
    Unavailable,
    Unusable,
)
from bot.chat.delivery.queues import ChatQueues, SendJob
from bot.chat.delivery.sender import ChatSender
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.messages import MessageKey, SentMessage
from bot.core.people import Group, Player

UNUSABLE_GROUP_SECONDS = 60
REJECTED_SECONDS = 10
MOST_RECALLED = 1000


@dataclass(slots=True)
class _Message:
    sent: SentMessage | None = None
    shown: Screen | None = None
    anew: bool = False
    """Whether to send it again at the bottom of the chat, which also rings the phone."""
    unusable_until: float = 0


class LiveMessages(ABC):
    """The live messages of one kind of subject (tables, tournaments): one for each key."""

    subject: str

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        self._queues = queues
        self._infra = core.infra
        self._clocks = core.infra.clocks
        self._messages: dict[MessageKey, _Message] = {}
        self._recalled: dict[MessageKey, None] = {}
        self._asked_in: dict[MessageKey, int | None] = {}
        core.people.players.watchers.add(self._owner_changed)
        core.people.groups.watchers.add(self._owner_changed)

    async def start(self) -> None:
        """Redraw all that was live when the bot stopped."""
        for key, sent in (await self._infra.messages.all(self.subject)).items():
            self._messages[key] = _Message(sent)
            self.redraw(key, Urgency.BULK)

    async def recall(self, key: MessageKey) -> None:
        """Look up a message that the start has not loaded. Only so many such stay in memory."""
        if key in self._recalled:
            return
        message = self._messages.setdefault(key, _Message())
        message.sent = message.sent or await self._infra.messages.get(key)
        self._recalled[key] = None
        if len(self._recalled) > MOST_RECALLED:
            del self._recalled[oldest := next(iter(self._recalled))]
            self._messages.pop(oldest, None)

    def goes_anew(self, key: MessageKey) -> bool:
        """Whether its next drawing will be a new message."""
        message = self._messages.get(key)
        return not message or message.anew or not message.sent

    def send_anew(self, key: MessageKey) -> None:
        """For a message that is being drawn."""
        self._messages[key].anew = True

    def has(self, key: MessageKey) -> bool:
        return key in self._messages

    def is_covered(self, key: MessageKey) -> bool:
        """Whether the bot is known to have sent another message below this one."""
        message, latest = self._messages.get(key), self._queues.latest(key.chat)
        return bool(message and latest and latest != message.sent)

    def is_at_the_bottom(self, key: MessageKey) -> bool:
        """Whether that is known. After a start it is not, until the bot has written to the chat."""
        return bool(self._queues.latest(key.chat)) and not self.is_covered(key)

    def redraw(
        self, key: MessageKey, urgency: Urgency, *, anew: bool = False, delay: float = 0
    ) -> None:
        message = self._messages.setdefault(key, _Message())
        message.anew |= anew
        not_before = 0 if anew else max(message.unusable_until, time.monotonic() + delay)
        job = SendJob(lambda sender: self._deliver(sender, key), urgency, not_before)
        self._queues.put(key.chat, key, job)

    def ask_for(self, subject_id: int, chat: Chat, topic: int | None, *, anew: bool) -> None:
        """Redraw a subject on request, and remember the topic in which it was asked for."""
        self._asked_in[key := MessageKey(subject_id, chat, self.subject)] = topic
        self.redraw(key, Urgency.REPLY, anew=anew)

    def adopt(self, subject_id: int, chat: Chat, sent: SentMessage, *, redraw: bool = True) -> None:
        """Make a sent notice or reply the live message, and delete any earlier one."""
        key = MessageKey(subject_id, chat, self.subject)
        if (old := self._messages.get(key)) and (former := old.sent) and former != sent:
            job = SendJob(lambda sender: sender.delete(former), Urgency.REPLY)
            self._queues.put(chat, former, job)
        self._messages[key] = _Message(sent)
        self._infra.messages.put(key, sent)
        if redraw:
            self.redraw(key, Urgency.REPLY)

    async def take_down(self, sender: ChatSender, key: MessageKey) -> None:
        message = self._messages.get(key)
        if message and message.sent and not await sender.delete(message.sent):
            raise Unavailable("a message could not be deleted")
        self._forget(key)

    def redraw_chat(self, chat: Chat) -> None:
        for key in [key for key in self._messages if key.chat == chat]:
            self._messages[key].unusable_until = 0
            self.redraw(key, Urgency.REPLY)

    def redraw_subject(self, subject_id: int, urgency: Urgency, delay: float = 0) -> None:
        for key in [key for key in self._messages if key.subject_id == subject_id]:
            self.redraw(key, urgency, delay=delay)

    def _owner_changed(self, old: Player | Group, new: Player | Group) -> None:
        if isinstance(new, Player) and new.deleted:
            for key in [key for key in self._messages if key.chat == new.chat]:
                self._forget(key)
        elif _chat_settings(old) != _chat_settings(new):
            self.redraw_chat(new.chat)

    def _forget(self, key: MessageKey) -> None:
        self._messages.pop(key, None)
        self._asked_in.pop(key, None)
        self._infra.messages.put(key, None)

    async def subject_at(self, chat: Chat, message_id: int) -> int | None:
        for key, message in self._messages.items():
            if key.chat == chat and message.sent and message.sent.message_id == message_id:
                return key.subject_id
        return await self._infra.messages.subject_at(self.subject, chat, message_id)

    async def subject_at_the_bottom(self, chat: Chat) -> int | None:
        latest = self._queues.latest(chat)
        return await self.subject_at(chat, latest.message_id) if latest else None

    async def _deliver(self, sender: ChatSender, key: MessageKey) -> None:
        try:
            await self._draw(sender, key)
        except Failure:
            raise
        except Exception:
            # A player's clock is paused until their hand is shown, so retry or the game freezes.
            self._retry(key)
            raise

    def _retry(self, key: MessageKey) -> None:
        self.redraw(key, Urgency.PROMPT, delay=self._clocks.scaled(REJECTED_SECONDS))

    @abstractmethod
    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        """Draw the latest state and pass it to `show`. Called by the chat's queue."""

    async def show(
        self, sender: ChatSender, key: MessageKey, screen: Screen, topic: int | None, *, last: bool
    ) -> bool:
        """Send or edit; False if the chat is unreachable. With `last`, forget the key after."""
        message, reached = self._messages.setdefault(key, _Message()), True
        try:
            await self._put(sender, key, sender.fit(screen), topic, last)
            message.unusable_until = 0
        except Unusable:
            reached = False
            if key.chat.in_group:
                pause = self._clocks.scaled(UNUSABLE_GROUP_SECONDS)
                message.unusable_until = time.monotonic() + pause
        except NotPosted:
            raise  # the next change tries again
        except Rejected as rejection:
            if not last:
                self._try_anew(key, rejection)
                raise
        if last:
            self._forget(key)
        return reached

    async def _put(
        self, sender: ChatSender, key: MessageKey, screen: Screen, topic: int | None, last: bool
    ) -> None:
        message = self._messages[key]
        old = message.sent
        may_stay = old and not message.anew and old.photo == bool(screen.photo)
        if old and sender.holds(old) and (last or may_stay):
            if screen != (shown := message.shown):
                # If the call fails, we no longer know what the message shows.
                message.shown = None
                await sender.edit(old, screen, shown)
                message.shown = screen
        elif not last:
            message.sent = await sender.send(screen, topic if key.chat.in_group else None)
            message.shown, message.anew = screen, False
            self._infra.messages.put(key, message.sent)
            if old:
                await sender.delete(old)

    def _try_anew(self, key: MessageKey, rejection: Rejected) -> None:
        message = self._messages[key]
        if isinstance(rejection, Gone):
            message.sent = None
        # After NoPhotos the redraw is text, and `_put` decides whether it needs a new message.
        message.anew |= not isinstance(rejection, NoPhotos)
        self.redraw(key, Urgency.PROMPT)


def _chat_settings(owner: Player | Group) -> object:
    """The settings whose change requires a redraw of the chat's messages."""
    if isinstance(owner, Player):
        return owner.preferences, owner.client_language, owner.reachable, owner.status_at
    return owner.language, owner.pictures, owner.present, owner.status_at, owner.telegram_id
