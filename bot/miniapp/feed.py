"""The queries that a page is showing. Each is answered at once, and again when that changes."""

import asyncio
import logging
from collections.abc import Callable, Mapping

from bot.core.core import Core
from bot.core.load import SlowLane
from bot.core.refusals import Reason, Refused
from bot.locales import locale_of
from bot.miniapp.frames import Reply
from bot.miniapp.links import Links
from bot.miniapp.queries import Query
from bot.miniapp.replies import reply_to
from bot.miniapp.replies.asker import Asker
from bot.miniapp.topics import PAUSES, About, Topic, Topics
from bot.miniapp.visitor import Visitor
from bot.miniapp.wording import refusal
from bot.wording.refusals import fault

PATIENCE_TURNS = 20

log = logging.getLogger(__name__)


class Feeds:
    """What all pages' feeds share."""

    def __init__(self, core: Core, links: Links) -> None:
        self.core, self.links, self.topics = core, links, Topics(core)
        self.slow_lane = SlowLane(PATIENCE_TURNS)
        self.to_push: dict[Watch, None] = {}

    async def push(self) -> None:
        self.topics.notice_time()
        now = self.core.infra.clocks.steady()
        for watch in [each for each in self.to_push if each.push_at <= now]:
            del self.to_push[watch]
            if watch.feed.visible:
                watch.make_due(pushed=True)


class Watch:
    """One query of one page."""

    def __init__(self, feeds: Feeds, feed: "Feed", key: str, query: Query) -> None:
        self._feeds, self.feed, self.key, self.query = feeds, feed, key, query
        self._clocks = feeds.core.infra.clocks
        self._topics: set[Topic] = set()
        self._answered_at = self.push_at = 0.0
        self._closed = self.pushed = self.outdated = False
        self.last: Reply | None = None

    def make_due(self, *, pushed: bool) -> None:
        self._feeds.to_push.pop(self, None)
        self.pushed, self.outdated = pushed, False
        self.feed.wake(self)

    def close(self) -> None:
        self._closed = True
        self._feeds.to_push.pop(self, None)
        self._keep_following(set())

    async def answer(self, viewer_id: int, *, allowed: bool = True) -> Reply:
        feeds, followed = self._feeds, set[Topic]()

        def follow(about: About, subject_id: int = 0) -> None:
            if not self._closed:
                followed.add(topic := Topic(about, subject_id))
                self._topics.add(topic)
                feeds.topics.follow(topic, self._outdate)

        self._answered_at = self._clocks.steady()
        follow(About.SELF, viewer_id)
        viewer = await feeds.core.people.players.get(viewer_id)
        asker = Asker(feeds.core, feeds.links, feeds.topics, viewer, locale_of(viewer), follow)
        reply: Reply = {"type": "reply", "key": self.key, "data": None, "reason": None}
        try:
            if not allowed:
                raise Refused(Reason.TOO_FAST)
            reply["data"] = await reply_to(asker, self.query)
        except Refused as refused:
            reply["reason"] = refusal(asker.locale, refused)
        except Exception:
            log.exception("the query %s could not be answered", self.query.name)
            reply["reason"] = fault(asker.locale)
        self._keep_following(followed)
        return reply

    def _keep_following(self, topics: set[Topic]) -> None:
        for topic in self._topics - topics:
            self._feeds.topics.drop(topic, self._outdate)
        self._topics &= topics

    def _outdate(self, about: About) -> None:
        at = self._answered_at + self._clocks.scaled(PAUSES.get(about, 0))
        self.push_at = min(self.push_at, at) if self.outdated else at
        self.outdated, self._feeds.to_push[self] = True, None


class Feed:
    def __init__(self, feeds: Feeds, visitor: Visitor, send: Callable[[Reply], None]) -> None:
        self._feeds, self._visitor, self._send = feeds, visitor, send
        self._watches: dict[str, Watch] = {}
        self._due: dict[Watch, None] = {}
        self._answering: asyncio.Task[None] | None = None
        self.visible = True

    @property
    def idle(self) -> bool:
        return not self._answering or self._answering.done()

    def show(self, queries: Mapping[str, Query]) -> None:
        """Watch these queries and no others. One that had been refused is tried again."""
        for key, watch in list(self._watches.items()):
            if queries.get(key) != watch.query or (watch.last and watch.last["reason"]):
                self._due.pop(watch, None)
                self._watches.pop(key).close()
        for key, query in queries.items():
            if key not in self._watches:
                self._watches[key] = Watch(self._feeds, self, key, query)
                self._watches[key].make_due(pushed=False)

    def set_visible(self, visible: bool) -> None:
        """A hidden page is pushed nothing until it is back."""
        self.visible = visible
        self._feeds.to_push |= {watch: None for watch in self._watches.values() if watch.outdated}

    def catch_up(self) -> None:
        """The person has just done something, and should not wait for the next push to see it."""
        for watch in self._watches.values():
            if watch.outdated and not self._visitor.queries.wait():
                watch.make_due(pushed=False)

    def wake(self, watch: Watch) -> None:
        self._due[watch] = None
        if self.idle:
            self._answering = asyncio.create_task(self._answer_due())

    def close(self) -> None:
        self.show({})
        if self._answering:
            self._answering.cancel()

    async def _answer_due(self) -> None:
        while self._due:
            del self._due[watch := next(iter(self._due))]
            if watch.pushed:  # nobody is waiting for it
                await self._feeds.slow_lane.enter()
            allowed = watch.pushed or self._visitor.queries.take() or bool(watch.last)
            reply = await watch.answer(self._visitor.player_id, allowed=allowed)
            if reply != watch.last and self._watches.get(watch.key) is watch:
                watch.last = reply
                self._send(reply)
