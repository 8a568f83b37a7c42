"""Remembers which message shows each table or event, so that it is still edited after a restart."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.chats import Chat
from storage import messages
from storage.batch import Batch
from storage.database import Database


class MessageKey(NamedTuple):
    """Where a table, or a tournament, is shown."""

    subject_id: int
    chat: Chat
    subject: str = "table"


class SentMessage(NamedTuple):
    """A message of the bot's, by Telegram's ids."""

    telegram_id: int
    message_id: int
    photo: bool = False


@dataclass
class MessageIndex:
    _db: Database
    _batch: Batch

    async def all(self, subject: str) -> dict[MessageKey, SentMessage]:
        """Less those of dormant tables, which are looked up one by one."""
        rows = await messages.screens(self._db.quick_reader, subject)
        return {
            MessageKey(subject_id, Chat(bool(in_group), owner_id), subject): SentMessage(*sent)
            for _, subject_id, in_group, owner_id, *sent in rows
        }

    async def get(self, key: MessageKey) -> SentMessage | None:
        row = await messages.screen(self._db.quick_reader, (key.subject, key.subject_id, *key.chat))
        return SentMessage(*row) if row else None

    async def subject_at(self, subject: str, chat: Chat, message_id: int) -> int | None:
        return await messages.subject_at(self._db.quick_reader, subject, chat, message_id)

    def put(self, key: MessageKey, sent: SentMessage | None) -> None:
        """Store which message shows `key`, or with None forget it."""
        where = key.subject, key.subject_id, *key.chat
        self._batch.add(lambda writes: messages.save_screen(writes, where, sent))
