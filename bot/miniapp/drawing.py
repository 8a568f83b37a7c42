"""Sends sockets their frames. After a move, what is public is built once for the whole table."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from aiohttp import WSCloseCode

from bot.core.core import Core
from bot.core.tables.snapshots import AnySnapshot, GameSnapshot, Hand, Position
from bot.miniapp.frames import GameEvent
from bot.miniapp.link import Backdrop, Gateway, Public, Update
from bot.miniapp.screens import Screens
from bot.miniapp.session import Following, Session
from bot.miniapp.table_frame import event_of, outlasts_a_move, private_of, public_of
from bot.miniapp.visitor import PendingClock, SentFrame, Visitor

log = logging.getLogger(__name__)


class _Game(NamedTuple):
    """What all who look at a game have in common."""

    position: Position
    public: Public
    frame: SentFrame

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(position, public_of(position), SentFrame.of(position))


class Drawing:
    def __init__(
        self,
        core: Core,
        screens: Screens,
        shown: Callable[[Session, AnySnapshot | None], None],
    ) -> None:
        """`shown` is told which table a socket has on its screen."""
        self._screens, self._shown = screens, shown
        self._snapshots, self._contacts = core.tables.snapshots, core.tables.contacts
        self.prompted: dict[int, Visitor] = {}
        """By player, those who have been sent a clock that has not started."""

    def refresh(self, session: Session, *, even_if_unchanged: bool = False) -> None:
        """Build the whole frame anew, and send it if it differs."""
        session.must_resend |= even_if_unchanged
        session.stale, session.following = True, None
        if session.ready and not session.drawing:
            session.drawing = asyncio.create_task(self._redraw(session))

    def follow(self, table_id: int, sessions: Sequence[Session]) -> None:
        """Show a change of the cards or the clocks, and of nothing else."""
        viewers = {}
        for session in sessions:
            if not session.following:
                self.refresh(session)
            elif session.following.table_id == table_id:
                viewers[session] = session.following.player
        if viewers:
            try:
                self._show_move(list(viewers), *self._snapshots.now(table_id, viewers.values()))
            except Exception:
                self._fail(*viewers)

    def _show_move(self, sessions: list[Session], position: Position, hands: list[Hand]) -> None:
        game, history = _Game.of(position), position.view.history
        events = {n: list(map(event_of, history[n:])) for n in {s.events_sent for s in sessions}}
        by_gateway: dict[Gateway, list[Update]] = {}
        for session, hand in zip(sessions, hands, strict=True):
            if update := self._game_update(session, None, game, hand, events[session.events_sent]):
                by_gateway.setdefault(session.gateway, []).append(update)
        for gateway, updates in by_gateway.items():
            gateway.show(game.public, updates)

    async def _redraw(self, session: Session) -> None:
        try:
            while session.stale:
                session.stale = False
                drawn = await self._screens.of(session.visitor, over_days=session.over_days)
                self._show_screen(session, *drawn)
        except Exception:
            self._fail(session)
        finally:
            session.drawing = None

    def _show_screen(
        self, session: Session, backdrop: Backdrop, snapshot: AnySnapshot | None
    ) -> None:
        is_same_game = session.public and snapshot and session.table_id == snapshot.table.id
        self._shown(session, snapshot)
        fresh = backdrop if session.must_resend or backdrop != session.backdrop else None
        if isinstance(snapshot, GameSnapshot):
            history, events = snapshot.view.history, list[GameEvent]()
            if is_same_game:
                events += map(event_of, history[session.events_sent :])
            elif not history:
                events.append({"kind": "deal"})
            if outlasts_a_move(snapshot) and not session.stale:
                player = snapshot.players.get(session.visitor.player_id)
                session.following = Following(snapshot.table.id, player)
            game = _Game.of(snapshot.position)
            if update := self._game_update(session, fresh, game, snapshot.hand, events):
                session.gateway.show(game.public, [update])
        elif fresh or session.visitor.alert:
            session.public, session.private, session.on_the_clock = None, None, False
            session.gateway.show(None, [_update(session, fresh, None, [])])

    def _game_update(
        self,
        session: Session,
        backdrop: Backdrop | None,
        game: _Game,
        hand: Hand,
        events: list[GameEvent],
    ) -> Update | None:
        """None if the page has all of it already."""
        visitor, position = session.visitor, game.position
        private, clock = private_of(position, hand), hand.seat and hand.seat.clock
        has_news = backdrop or events or visitor.alert
        if not has_news and private == session.private and game.public == session.public:
            return None
        session.public, session.private = game.public, private
        session.events_sent = len(position.view.history)
        session.on_the_clock = bool(clock and clock.duty.is_timed)
        update = _update(session, backdrop, game.frame if hand.seat else None, events)
        if clock and clock.awaits_delivery:
            self._prompt(
                visitor, PendingClock(visitor.seq, position.steady, position.table_id, clock)
            )
        return update

    def _prompt(self, visitor: Visitor, prompt: PendingClock) -> None:
        if not visitor.prompt or visitor.prompt.clock != prompt.clock:
            visitor.prompt = prompt
        self.prompted[visitor.player_id] = visitor

    def _fail(self, *sessions: Session) -> None:
        log.exception("a frame could not be made")
        for session in sessions:
            self._contacts.cut_off(session.visitor.player_id)
            session.gateway.close(session.socket, WSCloseCode.INTERNAL_ERROR)


def _update(
    session: Session, backdrop: Backdrop | None, frame: SentFrame | None, events: list[GameEvent]
) -> Update:
    """From now on it counts as sent."""
    visitor = session.visitor
    alert, visitor.alert = visitor.alert, None
    session.backdrop, session.must_resend = backdrop or session.backdrop, False
    return {
        "socket": session.socket,
        "seq": visitor.send(frame),
        "backdrop": backdrop,
        "private": session.private,
        "events": events,
        "alert": alert,
        "on_the_clock": session.on_the_clock,
    }
