"""One open socket, as the owner knows it: what it was last sent, and whether it is looked at."""

import asyncio
from collections.abc import Set
from typing import NamedTuple

from bot.core.people import Player
from bot.miniapp.feed import Feed, Feeds
from bot.miniapp.link import Backdrop, Gateway, Private, Public
from bot.miniapp.visitor import Visitor


class Following(NamedTuple):
    """A running game, whose next move will leave the socket's backdrop as it is."""

    table_id: int
    player: Player | None
    """None for a spectator."""


class Session:
    def __init__(
        self, gateway: Gateway, socket: int, visitor: Visitor, feeds: Feeds, *, over_days: bool
    ) -> None:
        self.gateway, self.socket, self.visitor = gateway, socket, visitor
        self.over_days = over_days
        """Whether its client can show games over days."""
        self.feed = Feed(feeds, visitor, lambda reply: gateway.reply(socket, reply))

        self.visible = self.live = True
        """A live page is visible, and answers."""
        self.handled_until = 0.0
        """All that the page sent before this moment has been handled."""

        self.ready = False
        """Nothing is drawn before this, or a link's page would first show the home screen."""
        self.stale = self.must_resend = False
        self.drawing: asyncio.Task[None] | None = None
        self.following: Following | None = None

        self.backdrop: Backdrop | None = None
        self.public: Public | None = None
        self.private: Private | None = None
        self.events_sent = 0
        self.on_the_clock = False
        self.table_id: int | None = None
        self.company: Set[int] = frozenset()
        """The ids of the players whom its table shows."""

    @property
    def idle(self) -> bool:
        return self.feed.idle and not self.drawing

    @property
    def shows_result(self) -> bool:
        return bool(self.backdrop and self.backdrop["fields"].get("over"))
