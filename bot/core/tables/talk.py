"""Talk at a table. It is held only in memory, and changes neither the table nor its clocks."""

from dataclasses import dataclass
from itertools import count

from cachetools import LRUCache, TTLCache

from bot.core.clocks import Clocks
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.people.settings import PlayerSettings
from bot.core.refusals import Reason, Refused
from bot.core.tables.directory import public_game
from bot.core.tables.play import running_game_of
from bot.core.tables.store import TableStore
from bot.core.token_bucket import TokenBucket
from bot.core.watchers import Watchers
from engine.table import AnyTable, PublicTable, Table
from engine.table.talk import LONGEST_REMARK, Phrase, Remark, allows_typing

BURST, REFILL_SECONDS = 3, 5
# A speaker is stopped here. Dropping old remarks instead would let them erase the evidence.
MOST_A_GAME = 100
REPORTABLE_MINUTES = 15
# Only games over days can be so many. The one that has been quiet for longest loses its talk.
MOST_TABLES = 20_000
SHOWN, SHOWN_BOUTS = 3, 3


@dataclass
class Talk:
    _store: TableStore
    _players: Players
    _settings: PlayerSettings
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._live: LRUCache[int, list[Remark]] = LRUCache(MOST_TABLES)
        self._ended: TTLCache[int, list[Remark]] = TTLCache(
            10_000, REPORTABLE_MINUTES * 60, self._clocks.steady
        )
        self._budgets: TTLCache[int, TokenBucket] = TTLCache(
            10_000, BURST * REFILL_SECONDS, self._clocks.steady
        )
        self._typing: LRUCache[int, bool] = LRUCache(MOST_TABLES)
        """By series. Every screen asks, and reading its first game would replay that."""
        # Ids go on rising after a restart, since pages and stored evidence remember them.
        self._ids = count(int(self._clocks.now() * 1000))
        self.watchers: Watchers[[PublicTable, int]] = Watchers()
        """Called with a table, and the id of a player who has something new to read there."""
        self._store.watchers.add(self._table_changed)

    async def check_seat(self, viewer: Player, table_id: int) -> PublicTable:
        """The running game. Raises Refused unless the viewer was dealt into it."""
        return public_game(running_game_of(viewer, await self._store.get(table_id)))

    async def allows_typing(self, table: Table) -> bool:
        """A rematch is a private table, but its players are strangers if they met as such."""
        if not (first_id := table.series_id):
            return allows_typing(table)
        if first_id not in self._typing:
            self._typing[first_id] = allows_typing(await self._store.get(first_id))
        return self._typing[first_id]

    async def say(self, actor: Player, table_id: int, words: str | Phrase) -> None:
        """Talk goes on after the game, for those who stay at its result."""
        table = await self._store.game(table_id)
        if not table.seat(actor.id):
            raise Refused(Reason.NOT_SEATED)
        readers = await self._players.many(table.people)
        phrase = words if isinstance(words, Phrase) else None
        text = "" if phrase else " ".join(words.split())
        if not phrase:
            await self._check_typed(table, text)
        self._check_speaker(actor, table)
        remark = Remark(next(self._ids), actor.id, table.game.view().bout, text, phrase)
        kept = self._live if (await self._store.get(table.id)).live else self._ended
        kept[table.id] = [*self._remarks(table.id), remark]
        for reader in readers:
            if reader.hears(actor):
                self.watchers.tell(table, reader.id)

    async def mute(self, actor: Player, table_id: int, speaker_id: int, *, on: bool) -> None:
        """Mute one of the table's other players, at every table from now on."""
        table = await self._store.game(table_id)
        if speaker_id == actor.id or not {actor.id, speaker_id} <= set(table.people):
            raise Refused(Reason.STALE)
        await self._settings.mute(actor, speaker_id, on=on)

    def latest(self, table_id: int, bout: int, speakers: set[int]) -> tuple[Remark, ...]:
        """What a screen shows of these players' talk."""
        recent = (each for each in self._remarks(table_id) if each.bout > bout - SHOWN_BOUTS)
        return tuple(each for each in recent if each.player_id in speakers)[-SHOWN:]

    def said_by(self, table_id: int, speakers: set[int]) -> list[Remark]:
        """All that they said in a game that runs, or has just ended."""
        return [each for each in self._remarks(table_id) if each.player_id in speakers]

    async def forget_old(self) -> None:
        """The cache by itself would let go of expired talk only at its next write."""
        self._ended.expire()

    def _remarks(self, table_id: int) -> list[Remark]:
        return self._live.get(table_id) or self._ended.get(table_id, [])

    async def _check_typed(self, table: Table, text: str) -> None:
        if not await self.allows_typing(table):
            raise Refused(Reason.PHRASES_ONLY)
        if not text:
            raise Refused(Reason.NOT_UNDERSTOOD)
        if len(text) > LONGEST_REMARK:
            raise Refused(Reason.TALK_TOO_LONG, most=LONGEST_REMARK)

    def _check_speaker(self, speaker: Player, table: Table) -> None:
        if table.solo:
            raise Refused(Reason.NOBODY_LISTENS)
        self._players.check_not_banned(speaker)
        if len(self.said_by(table.id, {speaker.id})) >= MOST_A_GAME:
            raise Refused(Reason.TALKED_ENOUGH)
        budget = self._budgets.get(speaker.id) or TokenBucket(
            REFILL_SECONDS, BURST, self._clocks.steady
        )
        self._budgets[speaker.id] = budget
        if not budget.take():
            raise Refused(Reason.TALK_TOO_FAST)

    def _table_changed(self, _old: AnyTable | None, table: AnyTable, _by: int | None) -> None:
        if not table.live and (remarks := self._live.pop(table.id, None)):
            self._ended[table.id] = remarks
