"""Players' profile photos. One is fetched only once somebody has been shown that player."""

from dataclasses import dataclass, replace
from itertools import islice

from cachetools import FIFOCache, TTLCache

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import existing
from engine.scoring.calendar import DAY
from storage import faces
from storage.database import Database, Transaction

MOST_WAITING = 5_000
RETRY_SECONDS = 60 * 60


@dataclass
class Faces:
    _db: Database
    _players: Players
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._waiting: FIFOCache[int, None] = FIFOCache(MOST_WAITING)
        self._tried: TTLCache[int, None] = TTLCache(50_000, RETRY_SECONDS, self._clocks.steady)
        self._players.watchers.add(self._player_changed)

    def want(self, player_id: int) -> None:
        if player_id not in self._tried:
            self._tried[player_id] = self._waiting[player_id] = None

    async def due(self, most: int) -> list[Player]:
        """Some of the wanted players whose photos have not been looked at for a day."""
        due: list[Player] = []
        for player_id in list(islice(self._waiting, 20 * most)):
            self._waiting.pop(player_id, None)
            player = await self._players.get(player_id)
            age = self._clocks.now() - await faces.checked_at(self._db.quick_reader, player_id)
            if player.shows_face and abs(age) > DAY:
                due.append(player)
            if len(due) == most:
                break
        return due

    async def keep(self, player_id: int, version: str, image: bytes | None) -> None:
        """Store what a look has found. The image may be left out if its version is not new."""

        async def store(tx: Transaction) -> None:
            player = await self._players.current(tx, player_id)
            if not player.shows_face:  # they have hidden it meanwhile
                return
            kept = await faces.image(tx, player_id) if version == player.face else image
            faces.save(tx, player_id, kept, self._clocks.now())
            if player.face != (face := version if kept else ""):
                await self._players.save(tx, replace(player, face=face))

        await self._db.share(store, {player_id})

    async def image(self, handle: str) -> bytes:
        """Raises Refused if there is none."""
        player = await self._players.with_handle(handle)
        return existing(await faces.image(self._db.quick_reader, player.id))

    def _player_changed(self, old: Player, new: Player) -> None:
        if new.shows_face and not old.shows_face:
            self._tried.pop(new.id, None)
