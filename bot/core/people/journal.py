"""Records bans, bars and deletions in a file too, so that a restore cannot undo them."""

import asyncio
from dataclasses import dataclass
from typing import Any

from bot.core.clocks import Clocks
from bot.core.people import Group, Player
from storage import journal, traces
from storage.database import Database, Transaction
from storage.journal import DELETION, SANCTION, Entry
from storage.key import trace_of

_SANCTION_FIELDS = ("banned_until", "ban_reason", "name_hidden")


@dataclass
class Journal:
    _db: Database
    _key: bytes
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._file = journal.path_for(self._db.path, self._key)

    async def deleted(self, tx: Transaction, player: Player) -> None:
        await self._note(tx, player, DELETION, {})

    async def sanctioned(self, tx: Transaction, player: Player) -> None:
        facts = {name: getattr(player, name) for name in _SANCTION_FIELDS}
        await self._note(tx, player, SANCTION, facts)

    async def barred(self, tx: Transaction, player: Player, group: Group) -> None:
        facts = {"barred": group.bars(player), "former_id": group.former_id}
        await self._note(tx, player, str(group.telegram_id), facts)

    async def deleted_at(self, telegram_id: int) -> float:
        """When this person last deleted an account, or 0."""
        trace = trace_of(self._key, telegram_id)
        return await journal.noted_at(self._db.quick_reader, trace, DELETION)

    async def accounts(self) -> dict[str, int]:
        return await traces.all_accounts(self._db.reader, self._key)

    async def lost(self) -> list[Entry]:
        """What a restore has taken from the database, the oldest first."""
        stored = await journal.entries(self._db.reader)
        await asyncio.to_thread(journal.merge, self._file, stored, self._db.path)
        noted_at = {(entry.trace, entry.subject): entry.at for entry in stored}
        return [
            entry
            for entry in await asyncio.to_thread(journal.read, self._file)
            if entry.at > noted_at.get((entry.trace, entry.subject), 0)
        ]

    async def _note(
        self, tx: Transaction, player: Player, subject: str, facts: dict[str, Any]
    ) -> None:
        if trace := await traces.of_account(tx, self._key, player.id):
            # Later than the entry that it replaces, whatever the clock says.
            at = max(self._clocks.now(), await journal.noted_at(tx, trace, subject) + 0.001)
            journal.save(tx, entry := Entry(at, trace, subject, facts))
            tx.after_commit(lambda: journal.append(self._file, entry))
