"""News from the moderators, and how far it has been sent."""

from storage.database import Reader, Transaction


async def draft(tx: Transaction, text: str) -> int:
    return await tx.insert("news", {"text": text})


async def text_of(db: Reader, news_id: int) -> str:
    return str(await db.value("SELECT text FROM news WHERE id = ?", (news_id,)))


async def release(tx: Transaction, news_id: int) -> bool:
    """Mark a draft for sending. Returns False if it is not a draft."""
    sql = "UPDATE news SET sent_to = 0 WHERE id = ? AND sent_to IS NULL RETURNING id"
    return bool(await tx.all(sql, (news_id,)))


async def next_to_send(db: Reader) -> int | None:
    """The id of news to send, or None if there is none or the outbox has a backlog of news."""
    return await db.value(
        """SELECT id FROM news WHERE sent_to IS NOT NULL AND NOT done
           AND (SELECT count(*) FROM outbox WHERE json_extract(notice, '$.kind') = 'news') < 100"""
    )


async def next_readers(db: Reader, news_id: int, most: int) -> list[int]:
    """The next players to get the news. It may have to pass over very many who do not."""
    return await db.column(
        """SELECT id FROM players WHERE id > (SELECT sent_to FROM news WHERE id = ?)
           AND reachable AND json_extract(preferences, '$.news') IS NOT FALSE
           ORDER BY id LIMIT ?""",
        (news_id, most),
    )


def mark_sent(tx: Transaction, news_id: int, readers: list[int]) -> None:
    """With no readers left, the news is done."""
    tx.queue_update("news", news_id, {"sent_to": readers[-1]} if readers else {"done": True})
