"""What the bot has sent and has still to send: live screens' message ids, and the outbox."""

from storage.database import Reader, Row, Transaction, Writes

_WHERE = "WHERE (subject, subject_id, in_group, owner_id) = (?, ?, ?, ?)"


async def screens(db: Reader, subject: str) -> list[Row]:
    """Less those of dormant tables."""
    return await db.all(
        """SELECT * FROM screens WHERE subject = ? AND NOT (subject = 'table'
           AND EXISTS (SELECT 1 FROM tables WHERE id = subject_id AND due_at NOTNULL))""",
        (subject,),
    )


async def screen(db: Reader, where: tuple[str, int, bool, int]) -> Row | None:
    return await db.one(f"SELECT telegram_id, message_id, photo FROM screens {_WHERE}", where)


async def subject_at(
    db: Reader, subject: str, chat: tuple[bool, int], message_id: int
) -> int | None:
    subject_id: int | None = await db.value(
        """SELECT subject_id FROM screens INDEXED BY screens_by_message
           WHERE (subject, in_group, owner_id, message_id) = (?, ?, ?, ?)""",
        (subject, *chat, message_id),
    )
    return subject_id


def save_screen(
    tx: Writes, where: tuple[str, int, bool, int], sent: tuple[int, int, bool] | None
) -> None:
    if sent:
        tx.queue("REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?)", (*where, *sent))
    else:
        tx.queue(f"DELETE FROM screens {_WHERE}", where)


async def post(tx: Transaction, chat: tuple[bool, int], topic: int | None, notice: str) -> int:
    row = {"in_group": chat[0], "owner_id": chat[1], "topic": topic, "notice": notice}
    return await tx.insert("outbox", row)


async def unsent(db: Reader) -> list[Row]:
    return await db.all("SELECT * FROM outbox ORDER BY id")


def delete_entry(tx: Writes, entry_id: int) -> None:
    tx.queue("DELETE FROM outbox WHERE id = ?", (entry_id,))
