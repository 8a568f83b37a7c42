"""Sets a draft's start, from the picker's buttons or from the words after a command."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta, timezone

from aiogram import F, Router
from aiogram.filters import Command

from bot.chat.starts.screens import (
    OFFERED_ZONES,
    Draft,
    Pick,
    PickStart,
    hours_screen,
    zones_screen,
)
from bot.chat.starts.typed import read_delay, read_wish
from bot.chat.ui.screen import Screen
from bot.chat.updates.caller import Caller
from bot.core.pacing import Pace
from bot.core.refusals import Reason, Refused
from bot.core.starts import ZONES, check_start
from bot.core.time_zones import TimeZones, utc_offset
from bot.locales import ENGLISH, locale_for


@dataclass
class StartHandlers:
    command: str
    new_draft: Callable[[Caller], Awaitable[str]]
    """Makes a draft for the caller, and returns its token."""
    edit_draft: Callable[[Caller, str, int | None], Awaitable[Screen]]
    """Checks the caller's right to a draft, sets its start if one is given, and draws it."""
    zones: TimeZones
    pace: Pace

    def register(self, router: Router) -> None:
        """Call it before registering the bare command."""
        router.message.register(self.typed, Command(self.command, ignore_case=True, magic=F.args))
        router.callback_query.register(self.pick, PickStart.filter(F.command == self.command))

    async def pick(self, caller: Caller, tap: PickStart) -> None:
        _, draft, now = caller.locale, Draft(self.command, tap.token), self.pace.now()
        screen = await self.edit_draft(caller, tap.token, None)
        if tap.zone is not None:
            await self._set_zone(caller.player.id, tap.zone)
        zone = await self._zone(caller.player.id)
        if tap.pick in (Pick.AT, Pick.AFTER):
            at = tap.value if tap.pick is Pick.AT else self._after(tap.value)
            screen = await self.edit_draft(caller, tap.token, at)
        elif tap.pick is Pick.DAY and zone is not None:
            screen = hours_screen(_, draft, now, zone, tap.value)
        elif tap.pick is not Pick.BACK:
            screen = zones_screen(_, draft, now, zone)
        caller.show(screen)

    async def typed(self, caller: Caller, words: list[str]) -> None:
        text, now = " ".join(words), self.pace.now()
        if (delay := read_delay(text)) is not None:
            await self._draft_at(caller, self._after(delay))
            return
        wish, named = read_wish(text, (locale_for(ENGLISH), caller.locale, caller.own_locale))
        if named is not None:
            await self._draft_at(caller, wish.moment(now, named))
            await self._set_zone(caller.player.id, named)
        elif (zone := await self._zone(caller.player.id)) is not None:
            await self._draft_at(caller, wish.moment(now, zone))
        else:
            moments = {zone: wish.moment(now, zone) for zone in OFFERED_ZONES}
            draft = Draft(self.command, await self.new_draft(caller))
            caller.reply(zones_screen(caller.locale, draft, now, None, moments))

    async def _draft_at(self, caller: Caller, at: int) -> None:
        check_start(at, self.pace.now())  # before the new draft replaces an earlier one
        caller.reply(await self.edit_draft(caller, await self.new_draft(caller), at))

    async def _zone(self, player_id: int) -> int | None:
        zone = await self.zones.of(player_id)
        return utc_offset(zone, self.pace.now()) // timedelta(minutes=1) if zone else None

    async def _set_zone(self, player_id: int, minutes: int) -> None:
        if minutes not in ZONES:
            raise Refused(Reason.STALE)
        await self.zones.choose(player_id, timezone(timedelta(minutes=minutes)))

    def _after(self, seconds: int) -> int:
        return math.ceil(self.pace.now() / 60) * 60 + seconds
