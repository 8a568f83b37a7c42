"""What the bot has sent and has still to send: live screens' message ids, and the outbox."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.table.people import Chat
from storage.database import Reader, Transaction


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


async def save_screens(tx: Transaction, changes: Mapping[MessageKey, SentMessage | None]) -> None:
    """None forgets a screen."""
    keyed = {(key.subject, key.subject_id, *key.chat): sent for key, sent in changes.items()}
    await tx.run_many(
        "REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((*key, *sent) for key, sent in keyed.items() if sent),
    )
    await tx.run_many(
        "DELETE FROM screens WHERE (subject, subject_id, in_group, owner_id) = (?, ?, ?, ?)",
        (key for key, sent in keyed.items() if not sent),
    )


async def post(tx: Transaction, chat: Chat, topic: int | None, notice: str) -> OutboxEntry:
    row = {"in_group": chat.in_group, "owner_id": chat.owner_id, "topic": topic, "notice": notice}
    return OutboxEntry(await tx.insert("outbox", row), chat, topic, notice)


async def unsent(db: Reader) -> list[OutboxEntry]:
    rows = await db.all("SELECT * FROM outbox ORDER BY id")
    return [
        OutboxEntry(entry_id, Chat(bool(in_group), owner_id), topic, notice)
        for entry_id, in_group, owner_id, topic, notice in rows
    ]


async def delete_entries(tx: Transaction, entry_ids: Iterable[int]) -> None:
    await tx.run_many("DELETE FROM outbox WHERE id = ?", ((id_,) for id_ in entry_ids))
