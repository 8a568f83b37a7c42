"""All open sockets: which of them a change concerns, and who counts as a viewer."""

import asyncio
from collections import defaultdict
from collections.abc import Set

from aiohttp import WSCloseCode
from cachetools import TTLCache

from bot.core.core import Core
from bot.core.notices import Notice
from bot.core.people import Group, Player
from bot.core.tables.changes import Change
from bot.core.token_bucket import TokenBucket
from bot.miniapp.proxy import ProxyWatch
from bot.miniapp.session import DEAD_SECONDS, Session
from bot.miniapp.visitor import Visitor
from bot.wording.waiting import Brief
from engine.table import Lobby

MOST_SOCKETS = 3
FRAMES_A_SECOND, FRAME_BURST = 10, 40
QUERIES_A_SECOND, QUERY_BURST = 8, 60
# Time for a page to reconnect before its player's chat rings.
RECONNECT_SECONDS = 2
REMEMBERED_SECONDS = 10 * 60

# A sweep lets moves pass after so many players.
SWEPT_AT_ONCE = 50
UNAUTHORISED, REPLACED, OUTDATED = 4401, 4409, 4426


class Sessions:
    def __init__(self, core: Core, proxy: ProxyWatch) -> None:
        self._proxy, self._faces = proxy, core.people.faces
        self._clocks, self._contacts = core.infra.clocks, core.tables.contacts
        self._viewers, self._directory = core.people.players.viewers, core.tables.directory
        self._open: dict[int, list[Session]] = {}
        self._watching: defaultdict[int, set[int]] = defaultdict(set)
        """By table, those who came by its link, and may have no seat there."""
        self._gone: TTLCache[int, Visitor] = TTLCache(
            50_000, REMEMBERED_SECONDS, self._clocks.steady
        )
        self._leaving: dict[int, float] = {}
        self._starting: dict[int, tuple[float, set[int]]] = {}
        """By table, when a clock that is shown as running should have started, and who sees it."""
        self._closing: set[asyncio.Task[None]] = set()
        core.tables.snapshots.watchers.add(self._table_changed)
        core.tables.talk.watchers.add(lambda _table, reader_id: self.refresh(reader_id))
        core.friends.watchers.add(lambda *pair: list(map(self.refresh, pair)))
        core.infra.outbox.watchers.add(self._told)
        core.people.players.watchers.add(self._player_changed)
        core.people.groups.watchers.add(self._group_changed)

    @property
    def all(self) -> list[Session]:
        return [session for sessions in self._open.values() for session in sessions]

    def visitor(self, player_id: int) -> Visitor:
        if sessions := self._open.get(player_id):
            return sessions[0].visitor
        budget = TokenBucket(self._clocks.scaled(1 / FRAMES_A_SECOND), FRAME_BURST)
        queries = TokenBucket(self._clocks.scaled(1 / QUERIES_A_SECOND), QUERY_BURST)
        return self._gone.setdefault(
            player_id, Visitor(player_id, budget, queries, int(self._clocks.now() * 1000))
        )

    def is_at(self, player_id: int, table_id: int) -> bool:
        return player_id in self._open and self.visitor(player_id).table_id == table_id

    def company_changed(self, before: Set[int], now: Set[int]) -> None:
        """A result shows who has left it."""
        for player_id in before | now:
            for session in self._open.get(player_id, ()):
                if session.shows_result:
                    session.refresh()
        for player_id in now:
            self._faces.want(player_id)

    def alert(self, player_id: int, text: str) -> None:
        self.visitor(player_id).alert = text
        self.refresh(player_id)

    def add(self, session: Session) -> None:
        sessions = self._open.setdefault(session.visitor.player_id, [])
        sessions.append(session)
        self._proxy.page_opened()
        if len(sessions) > MOST_SOCKETS:
            self._close(sessions.pop(0), REPLACED)
        self.review(session.visitor.player_id)

    def remove(self, session: Session, *, broken: bool) -> None:
        player_id = session.visitor.player_id
        session.feed.close()
        session.note_company(None)
        if session not in (sessions := self._open.get(player_id, [])):
            return
        sessions.remove(session)
        if not sessions:
            del self._open[player_id]
            self._gone[player_id] = session.visitor
            self._leaving.setdefault(player_id, self._clocks.steady() + RECONNECT_SECONDS)
        if broken and session.visible:
            self._dropped(player_id)

    def watch(self, visitor: Visitor) -> None:
        if visitor.table_id:
            self._watching[visitor.table_id].add(visitor.player_id)

    def watching(self) -> list[tuple[Visitor, int]]:
        """Those who came to a table by its link and are still there, each with its id."""
        return [
            (self.visitor(player_id), table_id)
            for table_id, player_ids in self._watching.items()
            for player_id in player_ids
            if self.is_at(player_id, table_id)
        ]

    def refresh(self, player_id: int) -> None:
        for session in self._open.get(player_id, ()):
            session.refresh()

    def review(self, player_id: int) -> None:
        """Tell the core whether the player has a live page."""
        now, sessions = self._clocks.steady(), self._open.get(player_id, ())
        if live := [session for session in sessions if session.is_live(now)]:
            self._contacts.pages_answered(player_id, [session.handled_until for session in live])
        elif self._viewers.has_page(player_id):
            if any(session.visible for session in sessions):  # it has gone silent
                self._dropped(player_id)
            self._proxy.page_gone(player_id)
            self._viewers.page_gone(player_id)

    def set_visible(self, session: Session, visible: bool) -> None:
        if visible != session.visible:
            session.set_visible(visible)
            # Only a person brings a page back into sight.
            (self.touched if visible else self.review)(session.visitor.player_id)

    def touched(self, player_id: int, seconds_ago: float = 0) -> None:
        if player_id not in self._viewers:  # what was shown while they were away did not count
            for session in self._open.get(player_id, ()):
                session.show_clock_again()
        self._viewers.touched(player_id, self._clocks.steady() - seconds_ago)
        self.review(player_id)

    async def sweep(self) -> None:
        now = self._clocks.steady()
        due = {session.visitor.player_id: None for session in self.all if session.is_due(now)}
        for count, player_id in enumerate(due, 1):
            if count % SWEPT_AT_ONCE == 0:
                await asyncio.sleep(0)
                now = self._clocks.steady()
            for session in self._open.get(player_id, ()):
                session.tick(now)
                # While we work on a request, the page's answers lie unread behind it.
                if session.silence(now) > DEAD_SECONDS and not session.visitor.acting.locked():
                    self._close(session, WSCloseCode.GOING_AWAY)
            if player_id in self._open:
                self.review(player_id)
        for player_id in [player_id for player_id, at in self._leaving.items() if at <= now]:
            del self._leaving[player_id]
            self.review(player_id)
        for table_id in [table_id for table_id, (at, _) in self._starting.items() if at <= now]:
            for player_id in self._starting.pop(table_id)[1]:
                self.refresh(player_id)

    async def close(self) -> None:
        """Their pages will try to reconnect."""
        for session in self.all:
            self._close(session, WSCloseCode.SERVICE_RESTART)
        await asyncio.gather(*self._closing)

    def _dropped(self, player_id: int) -> None:
        now = self._clocks.steady()
        self._contacts.connection_broke(player_id)
        others = (session.is_live(now) for each in self._open.values() for session in each)
        if (game := self._directory.game_of(player_id)) and not game.solo:
            self._proxy.page_broke(player_id, was_the_last=not any(others))

    def _told(self, player_id: int, notice: Notice) -> None:
        if isinstance(notice, Brief) and (sessions := self._open.get(player_id)):
            sessions[0].visitor.news = notice
        # Any notice may tell of a change on their screen, such as a void.
        self.refresh(player_id)

    def _table_changed(self, change: Change) -> None:
        table = change.new
        watching = (
            self._watching.get(table.id, ()) if table.live else self._watching.pop(table.id, ())
        )
        states = [table, change.old] if change.old else [table]
        awaited = [p for state in states if isinstance(state, Lobby) for p in state.awaited]
        everybody = {*(p for state in states for p in state.people), *awaited, *watching}
        for player_id in everybody if change.seen_by is None else change.seen_by:
            self.refresh(player_id)
        self._starting.pop(table.id, None)
        shown = [] if isinstance(table, Lobby) else [s.clock for s in table.seats if s.clock]
        if start_by := max((clock.start_by for clock in shown), default=0):
            self._starting[table.id] = start_by, everybody

    def _player_changed(self, old: Player, new: Player) -> None:
        for session in self._open.get(new.id, ()) if new.deleted else ():
            self._close(session, UNAUTHORISED)
        self.refresh(new.id)
        if (old.appearance, old.face) != (new.appearance, new.face):
            for session in self.all:
                if new.id in session.company:
                    session.refresh()

    def _group_changed(self, old: Group, new: Group) -> None:
        for player_id in (new.barred - old.barred) | (new.expelled - old.expelled):
            self.refresh(player_id)

    def _close(self, session: Session, code: int) -> None:
        task = asyncio.create_task(session.close(code))
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)
