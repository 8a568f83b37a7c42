"""/lesson, /ladder, and the buttons that ask for a hint or a review."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.coach import screens
from bot.chat.coach.ladder_screens import PlayRung, ShowRung, ladder_screen
from bot.chat.delivery.tables import TableMessages
from bot.chat.hand.buttons import AskHint, SkipLesson
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Link
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import Private, add_page, link
from bot.core.coach.reviews import Review
from bot.core.coach.wiring import CoachServices
from bot.core.refusals import Reason, Refused
from bot.core.standings.archive import Archive
from bot.wording.refusals import explain
from engine.coach.ladder import RUNGS


@dataclass
class CoachHandlers:
    coach: CoachServices
    archive: Archive
    messages: TableMessages

    def register(self, router: Router) -> None:
        add_page(router, Page.LESSON, self.lesson)
        add_page(router, Page.LADDER, self.ladder)
        router.message.register(self.review_by_link, link(screens.REVIEW_LINK))

    async def lesson(self, caller: Caller) -> None:
        table = await self.coach.lessons.start(caller.player)
        self.messages.redraw_own(table.id, caller.player.id, anew=True)

    async def skip_lesson(self, caller: Caller, tap: SkipLesson) -> None:
        await self.coach.lessons.skip(caller.player, tap.table)

    async def ladder(self, caller: Caller) -> None:
        climb = await self.coach.ladder.of(caller.player)
        caller.show(ladder_screen(caller.locale, climb, climb.next))

    async def show_rung(self, caller: Caller, tap: Private[ShowRung]) -> None:
        climb = await self.coach.ladder.of(caller.player)
        caller.show(ladder_screen(caller.locale, climb, RUNGS[tap.character]))

    async def play_rung(self, caller: Caller, tap: Private[PlayRung]) -> None:
        table = await self.coach.ladder.play(caller.player, tap.character)
        self.messages.redraw_own(table.id, caller.player.id, anew=True)
        if not tap.again:
            caller.dismiss()

    async def hint(self, caller: Caller, tap: AskHint) -> None:
        await self.coach.hints.ask(caller.player, tap.table)
        self.messages.redraw_own(tap.table, caller.player.id)

    async def review(self, caller: Caller, tap: screens.AskReview) -> Toast | None:
        if caller.in_group:
            table = (await self.archive.with_token(caller.player, tap.token)).table
            return Toast(link=Link(screens.REVIEW_LINK + table.token))
        sent = await self._send_review(caller, tap.token)
        return None if sent else Toast(screens.review_begun(caller.locale))

    async def review_by_link(self, caller: Caller, words: list[str]) -> None:
        if caller.in_group:
            raise Refused(Reason.PRIVATE_ONLY)
        if not await self._send_review(caller, words[0].removeprefix(screens.REVIEW_LINK)):
            caller.say(screens.review_begun(caller.locale))

    async def _send_review(self, caller: Caller, token: str) -> bool:
        """Send a stored review. Otherwise return False, and send it once it is worked out."""
        _, player = caller.locale, caller.player

        def send(review: Review | Refused) -> None:
            if isinstance(review, Refused):
                caller.say(explain(_, review))
            else:
                caller.reply(screens.review_screen(_, review, player))

        table = (await self.archive.with_token(player, token)).table
        if stored := await self.coach.reviews.ask(player, table.id, "chat", send):
            send(stored)
        return bool(stored)
