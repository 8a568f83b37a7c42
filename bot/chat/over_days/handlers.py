"""/games, the way to the next game, and standing orders."""

import asyncio
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from aiogram import Router

from bot.chat.delivery.tables import TableMessages
from bot.chat.events.starts.places import OFFSETS, cities_at
from bot.chat.hand import buttons
from bot.chat.over_days import screens
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Screen
from bot.chat.updates.caller import Caller
from bot.chat.updates.routing import Private, add_page
from bot.core.clocks import Clocks
from bot.core.refusals import Reason, Refused
from bot.core.tables.wiring import TableServices
from bot.core.time_zones import TimeZones, zone_names
from bot.locales import without_region


@dataclass
class OverDaysHandlers:
    tables: TableServices
    messages: TableMessages
    zones: TimeZones
    clocks: Clocks

    def register(self, router: Router) -> None:
        add_page(router, Page.GAMES, self.show_games)

    async def show_games(self, caller: Caller) -> None:
        caller.show(await self._games_screen(caller))

    async def _games_screen(self, caller: Caller) -> Screen:
        player = caller.player
        games, live = (
            await self.tables.over_days.of(player),
            self.tables.directory.table_of(player.id),
        )
        return screens.games_screen(
            caller.locale, player, games, live, await self.zones.of(player.id)
        )

    async def next_game(self, caller: Caller, tap: Private[buttons.NextGame]) -> None:
        """The one that waits most urgently now, or else the list."""
        for game in await self.tables.over_days.of(caller.player):
            if game.to_move and game.snapshot.table.id != tap.after:
                return self.messages.bring_down(game.snapshot.table.id, caller.player.id)
        return caller.reply(await self._games_screen(caller))

    async def throw_in_up_to(self, caller: Caller, tap: buttons.ThrowInUpTo) -> None:
        await self.tables.over_days.throw_in_up_to(caller.player, tap.table, tap.rank)

    async def take_for_me(self, caller: Caller, tap: buttons.TakeForMe) -> None:
        await self.tables.over_days.take_for_me(caller.player, tap.table, on=tap.on)

    async def name_card(self, caller: Caller, tap: buttons.NameCard) -> None:
        await self.tables.over_days.name_card(
            caller.player, tap.table, tap.bout, tap.card, on=tap.on
        )

    async def pick_clock(self, caller: Caller, tap: Private[screens.PickClock]) -> None:
        _, now = caller.locale, self.clocks.now()
        if tap.minutes is None or tap.minutes not in OFFSETS:
            caller.show(screens.clocks_screen(_, now))
        else:
            cities = await asyncio.to_thread(cities_at, tap.minutes, now, without_region(_.code))
            caller.show(screens.cities_screen(_, cities))

    async def pick_zone(self, caller: Caller, tap: Private[screens.PickZone]) -> None:
        if tap.zone not in zone_names():
            raise Refused(Reason.STALE)
        await self.zones.choose(caller.player.id, ZoneInfo(tap.zone))
        await self.show_games(caller)
