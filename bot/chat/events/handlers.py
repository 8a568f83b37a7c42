"""/tournament and /night."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from aiogram import F, Router
from aiogram.types import Message
from cachetools import TTLCache

from bot.chat.events import screens
from bot.chat.events.bracket_screens import bracket_page
from bot.chat.events.buttons import (
    LINKS,
    NewEvent,
    OnEvent,
    OpenBracket,
    SetEvent,
    Step,
    event_link,
)
from bot.chat.events.live import EventMessages
from bot.chat.events.night_notice_screens import own_screen
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import add_page, command, link
from bot.core.clocks import Clocks
from bot.core.events.pages import EventPage, EventPages
from bot.core.events.registry import Registry
from bot.core.events.repeats import Repeats
from bot.core.people.groups import Groups
from bot.core.refusals import Unreachable
from bot.wording.events import SIGNED_UP, status
from engine.table import Event, EventKind


@dataclass
class EventHandlers:
    events: Registry
    repeats: Repeats
    pages: EventPages
    groups: Groups
    messages: EventMessages
    clocks: Clocks

    def __post_init__(self) -> None:
        # Those who tapped Register and were sent to start the bot. A link alone must charge no fee.
        self._registering: TTLCache[tuple[int, str], bool] = TTLCache(
            10_000, 3600, self.clocks.steady
        )

    def register(self, router: Router) -> None:
        for kind in EventKind:
            add_page(router, Page(kind), partial(self.list_events, kind=kind), in_groups=True)
            router.message.register(self.open_link, link(LINKS[kind]))
        router.message.register(self._show, command("table"), self._running_tournament)

    async def list_events(self, caller: Caller, kind: EventKind) -> None:
        listed = await self.pages.listed(caller.in_group or caller.player, kind)
        caller.show(screens.list_screen(caller.locale, listed))

    async def new_draft(self, caller: Caller, tap: NewEvent) -> None:
        draft = await self.events.draft(caller.player, tap.kind, caller.in_group, caller.topic)
        caller.show(screens.draft_screen(caller.locale, draft))

    async def choose(self, caller: Caller, tap: SetEvent) -> None:
        if changed := await self.events.choose(caller.player, tap.token, tap.option, tap.value):
            caller.show(screens.draft_screen(caller.locale, changed))

    async def open(self, caller: Caller, tap: Annotated[OnEvent, F.step == Step.OPEN]) -> None:
        page = await self.pages.with_token(caller.in_group or caller.player, tap.token)
        await self._show(caller, page)

    async def open_link(self, caller: Caller, words: list[str]) -> None:
        """A night's link signs up, but does not count as "I am here": it may arrive hours late."""
        token = words[0].partition("-")[2]
        page = await self.pages.with_token(caller.in_group or caller.player, token)
        if page.event.kind is EventKind.NIGHT:
            page = await self.events.sign_up(caller.player, token)
        await self._show(caller, page)
        if caller.person and self._registering.pop((caller.person.id, token), False):
            await self.events.sign_up(caller.player, token)
            caller.say(caller.locale(SIGNED_UP))

    async def open_bracket(self, caller: Caller, tap: OpenBracket) -> Toast | None:
        if caller.in_group:
            return Toast(link=event_link(EventKind.TOURNAMENT, tap.token))
        page = await self.pages.bracket(caller.player, tap.token)
        screen = bracket_page(caller.locale, page, tap.page or 0)
        (caller.reply if tap.page is None else caller.show)(screen)
        return None

    async def sign_up(
        self, caller: Caller, tap: Annotated[OnEvent, F.step.in_({Step.SIGN_UP, Step.HERE})]
    ) -> Toast:
        try:
            page = await self.events.sign_up(caller.player, tap.token, here=tap.step is Step.HERE)
        except Unreachable:
            self._registering[caller.player.id, tap.token] = True
            return Toast(link=event_link(EventKind.TOURNAMENT, tap.token))
        if not caller.player.reachable:  # the tap counts, but their cards need a private chat
            return Toast(link=event_link(page.event.kind, tap.token))
        self._follow(caller, page.event)
        return Toast(status(caller.own_locale, page))

    async def withdraw(
        self, caller: Caller, tap: Annotated[OnEvent, F.step == Step.WITHDRAW]
    ) -> Toast:
        _, event = caller.own_locale, await self.events.withdraw(caller.player, tap.token)
        self._follow(caller, event)
        night = event.kind is EventKind.NIGHT
        return Toast(_("I have taken you off the list.") if night else _("You have withdrawn."))

    async def stop_asking(
        self, caller: Caller, tap: Annotated[OnEvent, F.step == Step.STOP_ASKING]
    ) -> Toast:
        await self.repeats.stop_asking(caller.player, tap.token)
        caller.dismiss()
        _ = caller.own_locale
        return Toast(_("I will not remind you."))

    async def organise(self, caller: Caller, tap: OnEvent) -> None:
        """The steps that the methods above leave."""
        if tap.step is Step.ANNOUNCE:
            event = await self.events.announce(caller.player, tap.token)
            self.messages.ask_for(event.id, caller.chat, caller.topic, anew=True)
        elif tap.step in (Step.CANCEL, Step.END_SERIES):
            await self.events.cancel(caller.player, tap.token, for_good=tap.step is Step.END_SERIES)
        else:
            page = await self.pages.for_organiser(caller.player, tap.token)
            if tap.step is Step.ASK_TO_CANCEL:
                caller.reply(screens.confirm_cancel(caller.locale, page))
                return
        caller.dismiss()

    async def _running_tournament(self, message: Message) -> dict[str, EventPage]:
        """A filter: in a group with no table, /table shows its running tournament instead."""
        group = await self.groups.find(message.chat.id)
        page = await self.pages.instead_of_tables(group) if group else None
        return {"page": page} if page else {}

    async def _show(self, caller: Caller, page: EventPage) -> None:
        """A night has a live message only in its group, and a tournament in any chat."""
        event = page.event
        if event.kind is EventKind.NIGHT and not caller.is_in(event.group_id):
            caller.reply(own_screen(caller.locale, page))
        elif event.live:
            caller.bring_down(self.messages, event.id)
        else:
            caller.reply(screens.event_screen(caller.locale, page))

    def _follow(self, caller: Caller, event: Event) -> None:
        """Redraw a private chat's message at once, since its button depends on the reader."""
        if event.kind is EventKind.TOURNAMENT and not caller.in_group:
            self.messages.ask_for(event.id, caller.chat, None, anew=False)
