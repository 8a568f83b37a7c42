"""Collects what the front ends know of our contact with each player. It decides nothing."""

from collections import defaultdict
from dataclasses import dataclass

from cachetools import LRUCache

from bot.core.clocks import Clocks
from bot.core.people.viewers import REMEMBERED, Viewers
from bot.core.tables.store import TableStore
from bot.core.tables.watermark import UpdateWatermark
from engine.table import TurnClock
from engine.table.timekeeping import UNTOUCHED_SECONDS, Contact, Observation, Outage


@dataclass
class Contacts:
    _store: TableStore
    _viewers: Viewers
    _watermark: UpdateWatermark
    _clocks: Clocks
    _app_is_on: bool

    def __post_init__(self) -> None:
        self.observations: defaultdict[int, list[tuple[int, Observation]]] = defaultdict(list)
        """By table and in order, with each player's id. The timekeeper takes them out."""
        self._cut_off: dict[int, tuple[int, float]] = {}
        """By player, the table at which a failure of ours found them, and when it was noticed."""
        self._at_page: LRUCache[int, float] = LRUCache(REMEMBERED)
        self._awake_at = self._clocks.steady()
        self._watermark.outages.add(self._telegram_failed)

    def of(self, player_id: int, table_id: int) -> Contact:
        cut_off = player_id in self._cut_off and self._cut_off[player_id][0] == table_id
        on_page = self._viewers.handled_until(player_id)
        return Contact(self._watermark.handled_until, on_page, cut_off)

    # The chat

    def hand_delivered(
        self, player_id: int, table_id: int, clock: TurnClock | None, at: float
    ) -> None:
        """`at` is when the hand was drawn."""
        self._reached(player_id, at)
        if clock and clock.awaits_delivery:
            self.observations[table_id].append((player_id, Observation(shown_in_chat=clock)))

    def hand_refused(self, player_id: int, table_id: int, clock: TurnClock | None) -> None:
        self.observations[table_id].append(
            (player_id, Observation(refused_by_chat=clock, unreachable=True))
        )

    # The Mini App

    def shown_on_page(self, player_id: int, table_id: int, clock: TurnClock) -> None:
        self.observations[table_id].append((player_id, Observation(shown_on_page=clock)))

    def pages_answered(self, player_id: int, handled_until: list[float]) -> None:
        """The player has live pages. All that each sent before its moment has been handled."""
        now = self._clocks.steady()
        self._viewers.page_live(player_id, min(handled_until))
        self._viewers.require_touch(player_id, since=now - UNTOUCHED_SECONDS)
        self._reached(player_id, max(handled_until))
        if player_id in self._viewers:
            # They may have come over from a chat that we could not hear.
            unheard = now - max(self._watermark.handled_until, self._at_page.get(player_id, 0))
            self._at_page[player_id] = now
            if unheard > self._clocks.longest_silence:
                self.hindered(player_id, unheard)

    def connection_broke(self, player_id: int) -> None:
        self._observe(player_id, Observation(connection_broke=True))

    # Failures of ours

    def hindered(self, player_id: int, seconds_ago: float = 0) -> None:
        """A call to the player has failed or is slow, or their tap has met an error."""
        self._observe(player_id, Observation(hindered_since=self._clocks.steady() - seconds_ago))

    def cut_off(self, player_id: int, seconds_ago: float = 0) -> None:
        """Like `hindered`, for a failure that may have kept the player from the app."""
        if self._app_is_on and (table := self._store.game_of(player_id)):
            self._cut_off[player_id] = table.id, self._clocks.steady()
        self.hindered(player_id, seconds_ago)

    def pages_failed(self, since: float) -> None:
        """No page could have reached the bot since then."""
        for table in self._store.games:
            for player_id in table.occupants:
                self.cut_off(player_id, self._clocks.steady() - since)

    def app_was_down(self, seconds: float) -> None:
        """Some players have no chat, so games over days get this time back."""
        self._watermark.discount(seconds)

    def notice_freeze(self) -> None:
        """Call it many times a second. A long gap then means that the process was frozen."""
        before, self._awake_at = self._awake_at, self._clocks.steady()
        if self._awake_at - before > self._clocks.longest_silence:
            self.pages_failed(since=before)

    def _telegram_failed(self, outage: Outage) -> None:
        for table in self._store.games:
            for player_id in table.occupants:
                # If it was our own network that failed, it took their page with it.
                at_page = self._at_page.get(player_id)
                if at_page and at_page > outage.since - self._clocks.longest_silence:
                    self._cut_off[player_id] = table.id, self._clocks.steady()
                self._observe(player_id, Observation(telegram_outage=outage))

    def _reached(self, player_id: int, at: float) -> None:
        if player_id in self._cut_off and at >= self._cut_off[player_id][1]:
            del self._cut_off[player_id]
            self._observe(player_id, Observation())

    def _observe(self, player_id: int, observed: Observation) -> None:
        if table := self._store.game_of(player_id):
            self.observations[table.id].append((player_id, observed))
