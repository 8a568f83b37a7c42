"""Sets a draft's start, from the picker's buttons or from the words after a command."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from cachetools import TTLCache

from bot.chat.events.screens import draft_screen
from bot.chat.events.starts import screens
from bot.chat.events.starts.places import OFFSETS, cities_at
from bot.chat.events.starts.screens import Pick, PickCity, PickStart
from bot.chat.events.starts.typed import Reading, after, read_start
from bot.chat.ui.screen import Screen
from bot.chat.updates.caller import Caller
from bot.core.clocks import Clocks
from bot.core.events.pages import EventPages
from bot.core.events.registry import Registry
from bot.core.events.starts import may_start
from bot.core.refusals import Reason, Refused
from bot.core.time_zones import TimeZones, zone_names
from bot.locales import ENGLISH, without_region
from engine.table import Event, EventKind


@dataclass
class StartHandlers:
    events: Registry
    pages: EventPages
    zones: TimeZones
    clocks: Clocks

    def __post_init__(self) -> None:
        # By draft: what was typed, until its writer has said which zone is theirs.
        self._typed: TTLCache[str, str] = TTLCache(1000, 3600, self.clocks.steady)

    def register(self, router: Router) -> None:
        """Call it before registering the bare commands."""
        router.message.register(self.typed, Command(*EventKind, ignore_case=True, magic=F.args))

    async def pick(self, caller: Caller, tap: PickStart) -> None:
        _, now = caller.locale, self.clocks.now()
        page = await self.pages.draft(caller.player, tap.token)
        draft, zone = page.event, await self.zones.of(caller.player.id)
        if tap.pick is Pick.CITIES:
            screen = await self._cities(caller, draft, tap.value)
        elif tap.pick in (Pick.AT, Pick.AFTER):
            at = tap.value if tap.pick is Pick.AT else after(now, tap.value)
            screen = draft_screen(_, await self.events.schedule(caller.player, tap.token, at))
        elif tap.pick is Pick.DAY and zone:
            screen = screens.hours_screen(_, draft, now, zone, tap.value)
        elif tap.pick is Pick.BACK:
            self._typed.pop(tap.token, None)
            screen = draft_screen(_, page)
        else:
            screen = screens.clocks_screen(_, draft, now, offer_delays=tap.token not in self._typed)
        caller.show(screen)

    async def pick_city(self, caller: Caller, tap: PickCity) -> None:
        draft = (await self.pages.draft(caller.player, tap.token)).event
        if tap.zone not in zone_names():
            raise Refused(Reason.STALE)
        await self.zones.choose(caller.player.id, zone := ZoneInfo(tap.zone))
        text = self._typed.pop(tap.token, None)
        moments = (await self._read(caller, text, zone)).moments if text else []
        caller.show(await self._settle(caller, draft, moments, zone))

    async def typed(self, caller: Caller, command: CommandObject, words: list[str]) -> None:
        _, text, now = caller.locale, " ".join(words), self.clocks.now()
        kind, known = EventKind(command.command.casefold()), await self.zones.of(caller.player.id)
        reading = await self._read(caller, text, known or UTC)
        lacks_zone = reading.needs_zone and not known
        if not lacks_zone:
            _possible(reading.moments, now)  # before the new draft replaces an earlier one
        draft = (await self.events.draft(caller.player, kind, caller.in_group, caller.topic)).event
        if lacks_zone:
            self._typed[draft.token] = text
            caller.reply(screens.clocks_screen(_, draft, now, offer_delays=False))
            return
        named = reading.named_zone
        screen = await self._settle(caller, draft, reading.moments, named or known or UTC)
        if named:
            await self.zones.choose(caller.player.id, named)
            screen = screens.with_zone_note(_, screen, named)
        caller.reply(screen)

    async def _read(self, caller: Caller, text: str, zone: tzinfo) -> Reading:
        codes = caller.own_locale.code, caller.locale.code, ENGLISH
        languages = list(dict.fromkeys(map(without_region, codes)))
        return await asyncio.to_thread(read_start, text, languages, self.clocks.now(), zone)

    async def _settle(
        self, caller: Caller, draft: Event, moments: list[int], zone: tzinfo
    ) -> Screen:
        """Set the start if only one can be meant, or else ask."""
        _, now = caller.locale, self.clocks.now()
        if not moments:
            return screens.hours_screen(_, draft, now, zone, 0)
        possible = _possible(moments, now)
        # Also ask if a later reading was dropped as too far ahead: it may be the one meant.
        if possible == [moments[-1]]:
            return draft_screen(
                _, await self.events.schedule(caller.player, draft.token, possible[0])
            )
        return screens.which_screen(_, draft, possible, zone)

    async def _cities(self, caller: Caller, draft: Event, minutes: int) -> Screen:
        if minutes not in OFFSETS:
            raise Refused(Reason.STALE)
        language = without_region(caller.own_locale.code)
        cities = await asyncio.to_thread(cities_at, minutes, self.clocks.now(), language)
        return screens.cities_screen(caller.locale, draft, cities)


def _possible(moments: list[int], now: float) -> list[int]:
    """The moments at which an event may start. Raises Refused if that rules out all of them."""
    possible = [at for at in moments if may_start(at, now)]
    if moments and not possible:
        raise Refused(Reason.START_HAS_PASSED)
    return possible
