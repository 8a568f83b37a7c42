"""People who also play in the Mini App, and change between it and the chat in mid-game."""

import asyncio
import time

from bot.sandbox.links import start_payload
from tests.simulation import errands, frames
from tests.simulation.people import ANSWER_SECONDS, Person
from tests.simulation.talk import remark

# The chances, at each glance.
OPENS, LEAVES, RETURNS, TOUCHES, LOOKS_ROUND = 0.08, 0.02, 0.1, 0.1, 0.2


class AppPerson(Person):
    """While their page does not work, they turn to the chat, so they too never time out."""

    def __init__(self, telegram, user, rng, open_page):
        super().__init__(telegram, user, rng)
        self._open_page = open_page

    async def _glance(self):
        self._change_channel()
        if not (self.page and self.page.works):
            await super()._glance()
            return
        if self._rng.random() < TOUCHES:
            self.page.touch()
        frame, chance = self.page.frame, self._rng.random()
        playing, replies = frames.in_a_game(frame), self.page.replies
        if self._rng.random() < (LOOKS_ROUND / 10 if playing else LOOKS_ROUND):
            self.page.ask("show", queries=frames.look_round(replies, self._rng))
        if playing and chance < 0.03:
            await self._ask(frame, *frames.whim(frame, replies, self._rng))
        elif playing and chance > 0.98:
            await self._ask(frame, "say", {"text": remark(self.user)})
        if due := frames.due(frame := (self.page and self.page.frame) or frame, self._rng):
            self._errand.clear()
            await self._ask(frame, *due)
        elif playing or self.winding_down:
            return
        elif chance < 0.12:
            await self._ask(frame, *frames.whim(frame, replies, self._rng))
        elif self._errand:
            await self._step()
        elif frame["type"] != "lobby":
            self._choose_errand()

    def _change_channel(self):
        page, chance = self.page, self._rng.random()
        if not page or page.closed:
            self.page = None
            if chance < OPENS:
                self._open()
        elif not page.visible:
            if chance < RETURNS:
                page.show(True)
        elif chance < LEAVES:
            self.close_the_app() if self._rng.random() < 0.5 else page.show(False)

    def _follow(self, link):
        if not self.has_no_chat:
            super()._follow(link)
        if (token := start_payload(link, self._telegram.username, "startapp")) is not None:
            self._open(token)

    def _open(self, token=None):
        """Whoever uses the chat at all does so first."""
        if (self.has_no_chat or self.user.chat.has_bot) and time.time() > self.away_until:
            self.close_the_app()
            self.page = self._open_page(self.user, token)

    async def _ask(self, frame, kind, fields):
        if not self.page or time.time() < self.away_until:
            return
        if frame["type"] == "table":
            self._tapped_at[str(frame["table"])] = time.time()
        await asyncio.wait([self.page.ask(kind, **fields)], timeout=ANSWER_SECONDS)


class AppOnlyPerson(AppPerson):
    """They never let the bot write to them, so they keep the app open and in sight."""

    has_no_chat = True

    def __init__(self, telegram, user, rng, open_page):
        super().__init__(telegram, user, rng, open_page)
        self.private_errands = errands.WITH_NO_CHAT

    def _change_channel(self):
        if not self.page or self.page.closed:
            self._open()
