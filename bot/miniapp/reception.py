"""The owner as one gateway calls it: receives its pages, and answers their requests."""

import asyncio
import logging
from base64 import b64encode
from collections.abc import Awaitable, Coroutine
from typing import Any

from aiohttp import WSCloseCode

from bot.core.load import SlowLane
from bot.core.people import Player
from bot.core.refusals import Refused, Unreachable
from bot.locales import locale_of
from bot.miniapp import frames, requests
from bot.miniapp.actions import Actions
from bot.miniapp.errand_requests import Errand, Request
from bot.miniapp.errands import Errands
from bot.miniapp.feed import Feeds
from bot.miniapp.files import Files
from bot.miniapp.link import UNAUTHORISED, Gateway, Launch
from bot.miniapp.session import Session
from bot.miniapp.sessions import Sessions
from bot.miniapp.visitor import Visitor
from bot.miniapp.wording import refusal
from bot.wording.refusals import fault

PATIENCE_TURNS = 2

log = logging.getLogger(__name__)


class Receptions:
    """What the receptions of all gateways share."""

    def __init__(self, feeds: Feeds, sessions: Sessions, files: Files) -> None:
        self.core, self.feeds, self.sessions, self.files = feeds.core, feeds, sessions, files
        self.actions = Actions(self.core, sessions.refresh)
        self.errands = Errands(self.core, feeds.links, files, feeds.topics, sessions)
        # After a restart every page connects at once, and those that are back want to play.
        self.slow_lane = SlowLane(PATIENCE_TURNS)
        self.started_at = int(self.core.infra.clocks.now())
        self.under_way: set[asyncio.Task[None]] = set()

    async def finish(self) -> None:
        await asyncio.gather(*self.under_way)


class Reception:
    def __init__(self, shared: Receptions, gateway: Gateway) -> None:
        self._shared, self._gateway, self._sessions = shared, gateway, shared.sessions
        self._players, self._contacts = shared.core.people.players, shared.core.tables.contacts
        self._clocks = shared.core.infra.clocks
        self._open: dict[int, Session] = {}
        self._is_lost = False

    def lose(self, since: float) -> None:
        """The link has broken, which is no fault of these players'."""
        self._is_lost = True
        for socket, session in list(self._open.items()):
            if session.live:
                self._contacts.cut_off(session.visitor.player_id, self._clocks.steady() - since)
            self.closed(socket, broken=False)

    # The gateway's calls

    def opened(self, socket: int, launch: Launch, hello: str) -> None:
        self._answer(socket, self._open_session(socket, launch, hello))

    def request(self, socket: int, text: str) -> None:
        request, session = requests.read(text), self._open.get(socket)
        assert isinstance(request, Request)
        if not session:  # its account has been deleted, and the socket is closing
            self._gateway.answer(socket, frames.refused("") | {"id": request.id})
        elif isinstance(request, requests.Show):
            session.feed.show(request.queries)
            self._gateway.answer(socket, frames.done() | {"id": request.id})
        else:
            self._answer(socket, self._act(session, request))

    def download(self, ticket: int, path: str) -> None:
        self._answer(ticket, self._read(path))

    def presence(
        self, socket: int, visible: bool, live: bool, handled_until: float, seen: int
    ) -> None:
        if session := self._open.get(socket):
            session.live, session.handled_until = live, handled_until
            self._sessions.heard(session, visible=visible, seen=seen)

    def touched(self, socket: int) -> None:
        if session := self._open.get(socket):
            self._sessions.touched(session.visitor.player_id)

    def closed(self, socket: int, broken: bool) -> None:
        if session := self._open.pop(socket, None):
            self._sessions.remove(session, broken=broken)

    def _answer(self, ticket: int, work: Coroutine[Any, Any, frames.Answer]) -> None:
        """The work goes on even if its socket closes, so that no move is left half made."""

        async def answer() -> None:
            try:
                self._gateway.answer(ticket, await work)
            except Exception:
                log.exception("a page could not be served")
                self._gateway.close(ticket, WSCloseCode.INTERNAL_ERROR)
                self._gateway.answer(ticket, frames.refused(""))

        self._shared.under_way.add(task := asyncio.create_task(answer()))
        task.add_done_callback(self._shared.under_way.discard)

    async def _read(self, path: str) -> frames.Answer:
        body = await self._shared.files.read(path)
        return frames.done(None if body is None else b64encode(body).decode())

    async def _open_session(self, socket: int, launch: Launch, greeting: str) -> frames.Answer:
        await self._shared.slow_lane.enter()
        hello = requests.Hello.model_validate_json(greeting)
        known = await self._players.find_as_of(launch["telegram_id"], launch["opened_at"])
        if (player := known or await self._meet(launch)).deleted:
            self._gateway.close(socket, UNAUTHORISED)
        if player.deleted or self._is_lost:
            return frames.done()
        visitor, feeds = self._sessions.visitor(player.id), self._shared.feeds
        session = Session(self._gateway, socket, visitor, feeds, over_days=hello.over_days)
        self._open[socket] = session
        self._sessions.add(session)
        await self._arrive(visitor, launch, fresh=hello.fresh)
        if hello.table:
            await self._sessions.screens.turn_back(visitor, hello.table)
        if hello.time_zone:
            await self._try(
                visitor, self._shared.core.time_zones.report(player.id, hello.time_zone)
            )
        session.ready = socket in self._open
        self._sessions.refresh(player.id)  # a link may have turned their other pages too
        return frames.done()

    async def _meet(self, launch: Launch) -> Player:
        person = launch["telegram_id"], launch["name"], launch["language"]
        return await self._players.meet(*person, private=launch["allows_writing"])

    async def _arrive(self, visitor: Visitor, launch: Launch, *, fresh: bool | None) -> None:
        """A reconnection repeats its launch, and must not seat one who has left since.

        Telegram repeats a launch too, when a link is tapped again. Only the page can tell which.
        """
        if launch["hash"] in visitor.launches and not fresh:
            return
        visitor.launches.append(launch["hash"])
        await self._meet(launch)
        self._players.hear(visitor.player_id, self._clocks.steady())
        # A page that is only back after a restart may have nobody in front of it.
        now, started_at = self._clocks.now(), self._shared.started_at
        opened_at = now if fresh else max(launch["opened_at"] + 1, started_at)
        self._sessions.touched(visitor.player_id, max(0, now - opened_at))
        self._sessions.screens.come_back(visitor)
        if token := launch["start_param"]:
            # One that does not say has followed its link already, if it is older than this process.
            again = launch["opened_at"] < started_at if fresh is None else not fresh
            following = self._shared.actions.follow_link(visitor, token, again=again)
            reason = (await self._try(visitor, following)).get("reason")
            visitor.alert = None if again else reason

    async def _act(self, session: Session, request: requests.Play | Errand) -> frames.Answer:
        visitor = session.visitor
        self._players.hear(visitor.player_id, self._clocks.steady())
        if request.type != "refresh":  # the page sends that by itself
            self._sessions.touched(visitor.player_id)
        # One at a time, since a request may come again on a new socket while it is being done.
        async with visitor.acting:
            answer = await self._try(visitor, self._do(visitor, request))
        answer["id"] = request.id
        session.feed.catch_up()
        if isinstance(request, requests.Plain):
            self._sessions.refresh(visitor.player_id)
            self._sessions.drawing.refresh(session, even_if_unchanged=request.type == "refresh")
        return answer

    async def _do(self, visitor: Visitor, request: requests.Play | Errand) -> str | None:
        player = await self._players.get(visitor.player_id)
        if isinstance(request, requests.Play):
            await self._shared.actions.do(visitor, player, request)
            return None
        return await self._shared.errands.do(player, request)

    async def _try(self, visitor: Visitor, action: Awaitable[str | None]) -> frames.Answer:
        try:
            return frames.done(await action)
        except Exception as error:
            _ = locale_of(await self._players.get(visitor.player_id))
            if isinstance(error, Refused | Unreachable):
                return frames.refused(refusal(_, error))
            log.exception("a request could not be handled")
            self._contacts.hindered(visitor.player_id)
            return frames.refused(fault(_))
