"""/championship, and its dates."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.championships import buttons, screens
from bot.chat.championships.date_screens import (
    by_month_screen,
    calendar_screen,
    confirmation_screen,
)
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import add_group_page, command
from bot.core.championships.calendar import ChampionshipCalendar, WouldDrop
from bot.core.championships.pages import ChampionshipPages


@dataclass
class ChampionshipHandlers:
    pages: ChampionshipPages
    calendar: ChampionshipCalendar

    def register(self, router: Router) -> None:
        """Call it before the season's handlers: in a group, /season opens the championship."""
        router.message.register(self.championship, command("championship"))
        add_group_page(router, Page.SEASON, self.championship)

    async def championship(self, caller: Caller) -> None:
        await self.open_table(caller, buttons.OpenChampionship())

    async def open_table(self, caller: Caller, tap: buttons.OpenChampionship) -> None:
        _, viewer, group_id = caller.locale, caller.actor, caller.group.id
        if tap.championship:
            final = await self.pages.final(viewer, group_id, tap.championship, tap.page)
            screen = screens.final_screen(_, final)
        else:
            screen = screens.running_screen(_, await self.pages.running(viewer, group_id, tap.page))
        (caller.reply if tap.anew else caller.show)(screen)

    async def past(self, caller: Caller, tap: buttons.OpenPastChampionships) -> None:
        past = await self.pages.past(caller.actor, caller.group.id, tap.page)
        caller.show(screens.past_screen(caller.locale, past))

    async def pick_dates(self, caller: Caller, tap: buttons.PickDates) -> None:
        schedule = await self.calendar.of(caller.actor, caller.group.id)
        if tap.last in schedule.limits.last_days(tap.first):
            caller.show(confirmation_screen(caller.locale, schedule, tap.first, tap.last))
        else:
            caller.show(calendar_screen(caller.locale, schedule, tap))

    async def set_dates(self, caller: Caller, tap: buttons.SetDates) -> None:
        days = tap.first, tap.last
        try:
            await self.calendar.set_dates(caller.actor, caller.group.id, *days, tap.dropping)
        except WouldDrop as question:
            caller.show(confirmation_screen(caller.locale, question.schedule, *days))
        else:
            await self.championship(caller)

    async def go_by_month(self, caller: Caller, tap: buttons.GoByMonth) -> None:
        try:
            await self.calendar.go_by_month(caller.actor, caller.group.id, tap.dropping)
        except WouldDrop as question:
            caller.show(by_month_screen(caller.locale, question.schedule))
        else:
            await self.championship(caller)
