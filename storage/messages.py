"""What the bot has sent and has still to send: live screens' message ids, and the outbox."""

from storage.database import Reader, Row, Transaction, Writes


async def screens(db: Reader) -> list[Row]:
    return await db.all("SELECT * FROM screens")


def save_screen(
    tx: Writes, where: tuple[str, int, bool, int], sent: tuple[int, int, bool] | None
) -> None:
    if sent:
        tx.queue("REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?)", (*where, *sent))
    else:
        sql = "DELETE FROM screens WHERE (subject, subject_id, in_group, owner_id) = (?, ?, ?, ?)"
        tx.queue(sql, where)


async def post(tx: Transaction, chat: tuple[bool, int], topic: int | None, notice: str) -> int:
    row = {"in_group": chat[0], "owner_id": chat[1], "topic": topic, "notice": notice}
    return await tx.insert("outbox", row)


async def unsent(db: Reader) -> list[Row]:
    return await db.all("SELECT * FROM outbox ORDER BY id")


def delete_entry(tx: Writes, entry_id: int) -> None:
    tx.queue("DELETE FROM outbox WHERE id = ?", (entry_id,))
