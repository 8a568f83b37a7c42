"""Messages that must not be lost. Each is stored with its cause, and worded when it is sent.

Each feature lists its kinds in a `notices.py`. The chat's folder of the same name words them.
"""

import json
from collections.abc import Callable
from typing import ClassVar

from pydantic import BaseModel

from bot.core.watchers import Watchers
from engine.table import Chat
from storage import messages
from storage.batch import Batch
from storage.database import Database, Transaction
from storage.messages import OutboxEntry


class Notice(BaseModel):
    kind: ClassVar[str]
    """Stored in the outbox with the fields, so it must never change."""
    bulk: ClassVar[bool] = False
    """Whether it goes to many at once, with nobody waiting for it."""


class Outbox:
    def __init__(self, db: Database, batch: Batch) -> None:
        self._db = db
        self._batch = batch
        self._send: Callable[[OutboxEntry], None] = lambda _: None
        self.watchers: Watchers[[int, Notice]] = Watchers()
        """Called with a player's id and each notice to them, for showing it outside the chat."""

    async def hand_over(self, send: Callable[[OutboxEntry], None]) -> None:
        """Give `send` every entry that waits, and each new one once it is committed."""
        self._send = send
        for entry in await messages.unsent(self._db.quick_reader):
            send(entry)

    def done(self, entry: OutboxEntry) -> None:
        """Remove an entry that was sent, or never can be."""
        self._batch.add(lambda tx: messages.delete_entry(tx, entry.id))

    async def tell(self, tx: Transaction, player_id: int, notice: Notice) -> None:
        await self.post(tx, Chat.of_player(player_id), notice)
        tx.after_commit(lambda: self.watchers.tell(player_id, notice))

    async def post(
        self, tx: Transaction, chat: Chat, notice: Notice, topic: int | None = None
    ) -> None:
        stored = json.dumps({"kind": notice.kind, **notice.model_dump(mode="json")})
        entry = await messages.post(tx, chat, topic, stored)
        tx.after_commit(lambda: self._send(entry))
