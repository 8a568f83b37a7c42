"""/championship, its dates, and the record against a friend."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.championships import buttons, screens
from bot.chat.championships.date_screens import (
    by_month_screen,
    calendar_screen,
    confirmation_screen,
)
from bot.chat.championships.rivalry_screens import rivalry_screen, rivals_screen
from bot.chat.standings.buttons import OpenRivals
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import add_group_page, command, in_private
from bot.core.championships.calendar import ChampionshipCalendar, WouldDrop
from bot.core.championships.rivalries import Rivalries
from bot.core.championships.standings import ChampionshipStandings


@dataclass
class ChampionshipHandlers:
    calendar: ChampionshipCalendar
    standings: ChampionshipStandings
    rivalries: Rivalries

    def register(self, router: Router) -> None:
        """Call it before the season's handlers: in a group, /season opens the championship."""
        on_tap = router.callback_query.register
        router.message.register(self.championship, command("championship"))
        add_group_page(router, Page.SEASON, self.championship)
        on_tap(self.open_championship, buttons.OpenChampionship.filter())
        on_tap(self.past_championships, buttons.OpenPastChampionships.filter())
        on_tap(self.pick_dates, buttons.PickDates.filter())
        on_tap(self.set_dates, buttons.SetDates.filter())
        on_tap(self.go_by_month, buttons.GoByMonth.filter())
        on_tap(self.drop_championships, buttons.DropChampionships.filter())
        on_tap(self.rivals, OpenRivals.filter(), in_private)
        on_tap(self.rivalry, buttons.OpenRivalry.filter(), in_private)

    async def championship(self, caller: Caller) -> None:
        await self.open_championship(caller, buttons.OpenChampionship())

    async def open_championship(self, caller: Caller, tap: buttons.OpenChampionship) -> None:
        _, group, asker = caller.locale, caller.group, caller.person
        if tap.championship:
            table = await self.standings.final(group.id, tap.championship)
            screen = screens.final_screen(_, table, tap.page, asker)
        else:
            schedule = await self.calendar.of(group.id)
            table = await self.standings.of(schedule.running)
            screen = screens.championship_screen(_, table, schedule, tap.page, asker)
        (caller.reply if tap.anew else caller.show)(screen)

    async def past_championships(self, caller: Caller, tap: buttons.OpenPastChampionships) -> None:
        closed = [one for one in (await self.calendar.of(caller.group.id)).past if one.games]
        rest = closed[tap.page * screens.PAST_LISTED :]
        tables = [
            await self.standings.of(championship) for championship in rest[: screens.PAST_LISTED]
        ]
        caller.show(
            screens.past_screen(caller.locale, tables, tap.page, more=len(rest) > len(tables))
        )

    async def pick_dates(self, caller: Caller, tap: buttons.PickDates) -> None:
        schedule = await self.calendar.of((await caller.administered()).id)
        if tap.last in schedule.limits.last_days(tap.first):
            caller.show(confirmation_screen(caller.locale, schedule, tap.first, tap.last))
        else:
            caller.show(calendar_screen(caller.locale, schedule, tap))

    async def set_dates(
        self, caller: Caller, tap: buttons.SetDates | buttons.DropChampionships, dropping: int = 0
    ) -> None:
        group = await caller.administered()
        try:
            await self.calendar.set_dates(group.id, tap.first, tap.last, dropping)
        except WouldDrop:
            schedule = await self.calendar.of(group.id)
            caller.show(confirmation_screen(caller.locale, schedule, tap.first, tap.last))
        else:
            await self.championship(caller)

    async def go_by_month(self, caller: Caller, dropping: int = 0) -> None:
        group = await caller.administered()
        try:
            await self.calendar.go_by_month(group.id, dropping)
        except WouldDrop:
            caller.show(by_month_screen(caller.locale, await self.calendar.of(group.id)))
        else:
            await self.championship(caller)

    async def drop_championships(self, caller: Caller, tap: buttons.DropChampionships) -> None:
        if tap.first:
            await self.set_dates(caller, tap, tap.fingerprint)
        else:
            await self.go_by_month(caller, tap.fingerprint)

    async def rivals(self, caller: Caller, tap: OpenRivals) -> None:
        friends = await self.rivalries.friends_of(caller.player)
        caller.show(rivals_screen(caller.locale, friends, tap.page))

    async def rivalry(self, caller: Caller, tap: buttons.OpenRivalry) -> None:
        rivalry = await self.rivalries.between(caller.player, tap.friend)
        caller.show(rivalry_screen(caller.locale, caller.player, rivalry))
