"""Messages that must not be lost. Each is stored with its cause, and worded when it is sent.

Each feature lists its kinds in a `notices.py`. The chat's folder of the same name words them.
"""

import json
from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from pydantic import BaseModel

from bot.core.chats import Chat
from bot.core.watchers import Watchers
from storage import messages
from storage.batch import Batch
from storage.database import Database, Transaction


class Notice(BaseModel):
    kind: ClassVar[str]
    """Stored in the outbox with the fields, so it must never change."""
    bulk: ClassVar[bool] = False
    """Whether it goes to many at once, with nobody waiting for it."""


class OutboxEntry(NamedTuple):
    """A notice in the outbox, as JSON."""

    id: int
    chat: Chat
    topic: int | None
    notice: str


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
        for entry_id, in_group, owner_id, *rest in await messages.unsent(self._db.quick_reader):
            send(OutboxEntry(entry_id, Chat(bool(in_group), owner_id), *rest))

    def done(self, entry: OutboxEntry) -> None:
        """Remove an entry that was sent, or never can be."""
        self._batch.add(lambda tx: messages.delete_entry(tx, entry.id))

    async def tell(self, tx: Transaction, player_id: int, notice: Notice) -> None:
        await self._add(tx, Chat.of_player(player_id), None, notice)
        tx.after_commit(lambda: self.watchers.tell(player_id, notice))

    async def tell_all(self, tx: Transaction, player_ids: Iterable[int], notice: Notice) -> None:
        for player_id in player_ids:
            await self.tell(tx, player_id, notice)

    async def post(self, tx: Transaction, group_id: int, notice: Notice, topic: int | None) -> None:
        await self._add(tx, Chat.of_group(group_id), topic, notice)

    async def _add(self, tx: Transaction, chat: Chat, topic: int | None, notice: Notice) -> None:
        stored = json.dumps({"kind": notice.kind, **notice.model_dump(mode="json")})
        entry = OutboxEntry(await messages.post(tx, chat, topic, stored), chat, topic, stored)
        tx.after_commit(lambda: self._send(entry))
