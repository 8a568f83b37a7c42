"""What the bot has sent and has still to send: live screens' message ids, and the outbox."""

from typing import NamedTuple

from engine.table import Chat
from storage.database import Reader, Transaction, Writes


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


class OutboxEntry(NamedTuple):
    """A notice in the outbox, as JSON."""

    id: int
    chat: Chat
    topic: int | None
    notice: str


async def screens(db: Reader) -> dict[MessageKey, SentMessage]:
    return {
        MessageKey(subject_id, Chat(bool(in_group), owner_id), subject): SentMessage(*sent)
        for subject, subject_id, in_group, owner_id, *sent in await db.all("SELECT * FROM screens")
    }


def save_screen(tx: Writes, key: MessageKey, sent: SentMessage | None) -> None:
    """Store which message shows `key`, or with None forget it."""
    where = key.subject, key.subject_id, *key.chat
    if sent:
        tx.queue("REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?)", (*where, *sent))
    else:
        sql = "DELETE FROM screens WHERE (subject, subject_id, in_group, owner_id) = (?, ?, ?, ?)"
        tx.queue(sql, where)


async def post(tx: Transaction, chat: Chat, topic: int | None, notice: str) -> OutboxEntry:
    row = {"in_group": chat.in_group, "owner_id": chat.owner_id, "topic": topic, "notice": notice}
    return OutboxEntry(await tx.insert("outbox", row), chat, topic, notice)


async def unsent(db: Reader) -> list[OutboxEntry]:
    rows = await db.all("SELECT * FROM outbox ORDER BY id")
    return [
        OutboxEntry(entry_id, Chat(bool(in_group), owner_id), topic, notice)
        for entry_id, in_group, owner_id, topic, notice in rows
    ]


def delete_entry(tx: Writes, entry_id: int) -> None:
    tx.queue("DELETE FROM outbox WHERE id = ?", (entry_id,))
