"""What the bot has sent and has still to send: live screens' message ids, and the outbox."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.model.people import Chat


class Spot(NamedTuple):
    """Where a table is shown."""

    table_id: int
    chat: Chat


class Sent(NamedTuple):
    """A message of the bot's, by Telegram's ids."""

    telegram_id: int
    message_id: int
    photo: bool = False


class Letter(NamedTuple):
    """A notice in the outbox, as JSON."""

    id: int
    chat: Chat
    topic: int | None
    notice: str


async def screens(db: Reader) -> dict[Spot, Sent]:
    rows = await db.all("SELECT * FROM screens")
    return {
        Spot(table_id, Chat(bool(in_group), owner_id)): Sent(telegram_id, message_id, bool(photo))
        for table_id, in_group, owner_id, telegram_id, message_id, photo in rows
    }


async def save_screens(tx: Transaction, changes: Mapping[Spot, Sent | None]) -> None:
    """None forgets a screen."""
    await tx.run_many(
        "REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?)",
        ((spot.table_id, *spot.chat, *sent) for spot, sent in changes.items() if sent),
    )
    await tx.run_many(
        "DELETE FROM screens WHERE table_id = ? AND in_group = ? AND owner_id = ?",
        ((spot.table_id, *spot.chat) for spot, sent in changes.items() if not sent),
    )


async def post(tx: Transaction, chat: Chat, topic: int | None, notice: str) -> Letter:
    row = {"in_group": chat.in_group, "owner_id": chat.owner_id, "topic": topic, "notice": notice}
    return Letter(await tx.insert("outbox", row), chat, topic, notice)


async def unsent(db: Reader) -> list[Letter]:
    rows = await db.all("SELECT * FROM outbox ORDER BY id")
    return [
        Letter(letter_id, Chat(bool(in_group), owner_id), topic, notice)
        for letter_id, in_group, owner_id, topic, notice in rows
    ]


async def delete_letters(tx: Transaction, letter_ids: Iterable[int]) -> None:
    await tx.run_many("DELETE FROM outbox WHERE id = ?", ((id_,) for id_ in letter_ids))
