"""All open sockets: which of them a change concerns, and who counts as a viewer."""

from collections import defaultdict

from cachetools import TTLCache

from bot.core.core import Core
from bot.core.notices import Notice
from bot.core.people import Group, Player
from bot.core.tables.changes import Change
from bot.core.tables.snapshots import AnySnapshot
from bot.core.token_bucket import TokenBucket
from bot.miniapp.drawing import Drawing
from bot.miniapp.link import REPLACED, UNAUTHORISED
from bot.miniapp.links import Links
from bot.miniapp.proxy import ProxyWatch
from bot.miniapp.screens import Screens
from bot.miniapp.session import Session
from bot.miniapp.visitor import Visitor
from bot.wording.waiting import Brief
from engine.table import AnyPublicTable, Lobby, PublicTable

MOST_SOCKETS = 3
QUERIES_A_SECOND, QUERY_BURST = 8, 60
# A page that holds its acknowledgement back must not hold its clock back.
PROMPT_SECONDS = 2
# Time for a page to reconnect before its player's chat rings.
RECONNECT_SECONDS = 2
REMEMBERED_SECONDS = 10 * 60


class Sessions:
    def __init__(self, core: Core, links: Links, proxy: ProxyWatch) -> None:
        self._proxy, self._faces = proxy, core.people.faces
        self._clocks, self._contacts = core.infra.clocks, core.tables.contacts
        self._viewers, self._directory = core.people.players.viewers, core.tables.directory
        self._open: dict[int, list[Session]] = {}
        self._watching: defaultdict[int, set[int]] = defaultdict(set)
        """By live table, those who have been shown it without a seat there."""
        self._showing: dict[int, dict[Session, None]] = {}
        """By player, the sockets at whose table they are shown."""
        self._gone: TTLCache[int, Visitor] = TTLCache(
            50_000, REMEMBERED_SECONDS, self._clocks.steady
        )
        self._leaving: dict[int, float] = {}
        """By player whose last socket has closed, until when another may open unnoticed."""
        self._starting: dict[int, tuple[float, PublicTable]] = {}
        """By table, when a clock that is shown as running should have started."""
        self.screens = Screens(core, links, self.is_at)
        self.drawing = Drawing(core, self.screens, self._shown)
        core.tables.snapshots.watchers.add(self._table_changed)
        core.tables.talk.watchers.add(lambda _table, reader_id: self.refresh(reader_id))
        core.friends.watchers.add(lambda *pair: list(map(self.refresh, pair)))
        core.infra.outbox.watchers.add(self._told)
        core.people.players.watchers.add(self._player_changed)
        core.people.groups.watchers.add(self._group_changed)

    def visitor(self, player_id: int) -> Visitor:
        if sessions := self._open.get(player_id):
            return sessions[0].visitor
        queries = TokenBucket(self._clocks.scaled(1 / QUERIES_A_SECOND), QUERY_BURST)
        return self._gone.setdefault(
            player_id, Visitor(player_id, queries, int(self._clocks.now() * 1000))
        )

    def is_at(self, player_id: int, table_id: int) -> bool:
        return player_id in self._open and self.visitor(player_id).table_id == table_id

    def alert(self, player_id: int, text: str) -> None:
        self.visitor(player_id).alert = text
        self.refresh(player_id)

    def add(self, session: Session) -> None:
        sessions = self._open.setdefault(session.visitor.player_id, [])
        sessions.append(session)
        self._proxy.page_opened()
        if len(sessions) > MOST_SOCKETS:
            oldest = sessions.pop(0)
            oldest.gateway.close(oldest.socket, REPLACED)
        self.review(session.visitor.player_id)

    def remove(self, session: Session, *, broken: bool) -> None:
        player_id = session.visitor.player_id
        session.feed.close()
        session.ready, session.following = False, None
        if session.drawing:
            session.drawing.cancel()
        self._shown(session, None)
        if session not in (sessions := self._open.get(player_id, [])):
            return
        sessions.remove(session)
        if not sessions:
            del self._open[player_id]
            self._gone[player_id] = session.visitor
            self._leaving.setdefault(player_id, self._clocks.steady() + RECONNECT_SECONDS)
        if broken and session.visible:
            self._dropped(player_id)

    def watching(self) -> list[tuple[Visitor, int]]:
        """The spectators, each with their table's id. Those who have left are forgotten."""
        for table_id, player_ids in list(self._watching.items()):
            player_ids -= {p for p in player_ids if not self.is_at(p, table_id)}
            if not player_ids:
                del self._watching[table_id]
        return [(self.visitor(p), table) for table, ids in self._watching.items() for p in ids]

    def refresh(self, player_id: int) -> None:
        for session in self._open.get(player_id, ()):
            self.drawing.refresh(session)

    def review(self, player_id: int) -> None:
        """Tell the core whether the player has a live page."""
        sessions = self._open.get(player_id, ())
        if handled_until := [session.handled_until for session in sessions if session.live]:
            self._contacts.pages_answered(player_id, handled_until)
        elif self._viewers.has_page(player_id):
            if any(session.visible for session in sessions):  # it has gone silent
                self._dropped(player_id)
            self._proxy.page_gone(player_id)
            self._viewers.page_gone(player_id)

    def heard(self, session: Session, *, visible: bool, seen: int) -> None:
        """A gateway has said how a page stands."""
        visitor = session.visitor
        if visitor.prompt and visitor.prompt.seq <= seen:
            self._start_clock(visitor)
        if visible != session.visible:
            session.visible = visible
            session.feed.set_visible(visible)
            self.drawing.refresh(session, even_if_unchanged=visible)
        self.review(visitor.player_id)

    def touched(self, player_id: int, seconds_ago: float = 0) -> None:
        if player_id not in self._viewers:  # what was shown while they were away did not count
            for session in self._open.get(player_id, ()):
                self.drawing.refresh(session, even_if_unchanged=session.on_the_clock)
        self._viewers.touched(player_id, self._clocks.steady() - seconds_ago)
        self.review(player_id)

    async def sweep(self) -> None:
        now = self._clocks.steady()
        for player_id, visitor in list(self.drawing.prompted.items()):
            sessions = self._open.get(player_id, ())
            if not (visitor.prompt and sessions):
                del self.drawing.prompted[player_id]
            elif now - visitor.prompt.sent_at >= PROMPT_SECONDS and any(s.live for s in sessions):
                self._start_clock(visitor)
        for player_id in [player_id for player_id, at in self._leaving.items() if at <= now]:
            del self._leaving[player_id]
            self.review(player_id)
        for table_id in [table_id for table_id, (at, _) in self._starting.items() if at <= now]:
            for player_id in self._audience(self._starting.pop(table_id)[1]):
                self.refresh(player_id)

    def _start_clock(self, visitor: Visitor) -> None:
        if prompt := visitor.prompt:
            visitor.prompt = None
            self._contacts.shown_on_page(visitor.player_id, prompt.table_id, prompt.clock)

    def _shown(self, session: Session, snapshot: AnySnapshot | None) -> None:
        if snapshot and snapshot.table.live and not snapshot.table.seat(session.visitor.player_id):
            self._watch(session.visitor.player_id, snapshot.table.id)
        table_id = snapshot.table.id if snapshot else None
        before, company = session.company, frozenset(snapshot.players if snapshot else ())
        if table_id == session.table_id and company == before:
            return
        session.table_id, session.company = table_id, company
        for player_id in before | company:  # a result shows who has left it
            for other in self._open.get(player_id, ()):
                if other.shows_result:
                    self.drawing.refresh(other)
        for player_id in before - company:
            del self._showing[player_id][session]
            if not self._showing[player_id]:
                del self._showing[player_id]
        for player_id in company - before:
            self._showing.setdefault(player_id, {})[session] = None
        for player_id in company:
            self._faces.want(player_id)

    def _watch(self, player_id: int, table_id: int) -> None:
        if player_id not in self._watching[table_id]:
            self._watching[table_id].add(player_id)
            self.refresh(player_id)  # the table may have changed while it was being drawn

    def _dropped(self, player_id: int) -> None:
        self._contacts.connection_broke(player_id)
        others = (session.live for each in self._open.values() for session in each)
        if (game := self._directory.game_of(player_id)) and not game.solo:
            self._proxy.page_broke(player_id, was_the_last=not any(others))

    def _told(self, player_id: int, notice: Notice) -> None:
        if isinstance(notice, Brief) and (sessions := self._open.get(player_id)):
            sessions[0].visitor.news = notice
        # Any notice may tell of a change on their screen, such as a void.
        self.refresh(player_id)

    def _table_changed(self, change: Change) -> None:
        old, table, concerned = change.old, change.new, change.seen_by
        if concerned is None:
            concerned = self._audience(table)
        if change.only_play:
            self.drawing.follow(table.id, [s for p in concerned for s in self._open.get(p, ())])
        else:
            for player_id in concerned | self._audience(old) if old else concerned:
                self.refresh(player_id)
        if not table.live:
            self._watching.pop(table.id, None)
        self._starting.pop(table.id, None)
        if isinstance(table, PublicTable) and (start_by := table.start_by):
            self._starting[table.id] = start_by, table

    def _audience(self, table: AnyPublicTable) -> set[int]:
        awaited = table.awaited if isinstance(table, Lobby) else ()
        return {*table.people, *awaited, *self._watching.get(table.id, ())}

    def _player_changed(self, old: Player, new: Player) -> None:
        for session in self._open.get(new.id, ()) if new.deleted else ():
            session.gateway.close(session.socket, UNAUTHORISED)
        self.refresh(new.id)
        if (old.appearance, old.face) != (new.appearance, new.face):
            for session in self._showing.get(new.id, ()):
                self.drawing.refresh(session)

    def _group_changed(self, old: Group, new: Group) -> None:
        for player_id in (new.barred - old.barred) | (new.expelled - old.expelled):
            self.refresh(player_id)
