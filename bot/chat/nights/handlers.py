"""/night."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.nights import screens
from bot.chat.nights.live import NightMessages
from bot.chat.nights.notice_screens import own_screen, status
from bot.chat.nights.screens import NewNight, OnNight, SetNight, Step
from bot.chat.starts.handlers import StartHandlers
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Screen
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import add_page, link
from bot.core.clocks import Clocks
from bot.core.nights.nights import Nights
from bot.core.refusals import Reason, Refused
from bot.core.time_zones import TimeZones
from engine.table.night import Night


@dataclass
class NightHandlers:
    nights: Nights
    messages: NightMessages
    zones: TimeZones
    clocks: Clocks

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        starts = StartHandlers(Page.NIGHT, self._draft, self._schedule, self.zones, self.clocks)
        starts.register(router)
        add_page(router, Page.NIGHT, self.list_nights, in_groups=True)
        router.message.register(self.sign_up_by_link, link(screens.NIGHT_LINK))
        on_tap(self.new_draft, NewNight.filter())
        on_tap(self.choose, SetNight.filter())
        on_tap(self.step, OnNight.filter())

    async def list_nights(self, caller: Caller) -> None:
        listed = await self.nights.listed(caller.in_group or caller.player)
        caller.show(screens.list_screen(caller.locale, listed, in_group=bool(caller.in_group)))

    async def new_draft(self, caller: Caller) -> None:
        caller.show(await self._schedule(caller, await self._draft(caller), None))

    async def choose(self, caller: Caller, tap: SetNight) -> None:
        before, admin_of = await self.nights.with_token(tap.token), await caller.admin_of()
        draft = await self.nights.choose(caller.player, tap.token, tap.option, tap.value, admin_of)
        if draft != before:
            caller.show(screens.draft_screen(caller.locale, await self.nights.snapshot(draft.id)))

    async def sign_up_by_link(self, caller: Caller, words: list[str]) -> None:
        """A link answers no roll call: it shows no stake, and its /start may be hours old."""
        night = await self.nights.with_token(words[0].removeprefix(screens.NIGHT_LINK))
        await caller.check_ban(night.group_id)
        await self.nights.sign_up(caller.player, night.token, here=False)
        await self._open(caller, night)

    async def step(self, caller: Caller, tap: OnNight) -> Toast | None:
        _, night = caller.own_locale, await self.nights.with_token(tap.token)
        if tap.step in (Step.SIGN_UP, Step.HERE):
            return await self._sign_up(caller, night, here=tap.step is Step.HERE)
        if tap.step is Step.WITHDRAW:
            await self.nights.withdraw(caller.player, tap.token)
            return Toast(_("I have taken you off the list."))
        if tap.step is Step.OPEN:
            await self._open(caller, night)
        else:
            await self._organise(caller, tap.step, night)
        return None

    async def _draft(self, caller: Caller) -> str:
        admin_of = await caller.admin_of()
        return (await self.nights.draft(caller.player, caller.group, caller.topic, admin_of)).token

    async def _schedule(self, caller: Caller, token: str, at: int | None) -> Screen:
        draft = await self.nights.schedule(caller.player, token, at, await caller.admin_of())
        return screens.draft_screen(caller.locale, await self.nights.snapshot(draft.id))

    async def _open(self, caller: Caller, night: Night) -> None:
        if not night.live:
            raise Refused(Reason.NIGHT_OVER)
        if caller.is_in(night.group_id):
            caller.bring_down(self.messages, night.id)
            return
        snapshot = await self.nights.snapshot(night.id)
        if not (signup := snapshot.night.signup_of(caller.player.id)):
            raise Refused(Reason.NOT_SIGNED_UP)
        duty = await self.nights.other_duty(night, caller.player.id)
        caller.reply(own_screen(caller.locale, snapshot, signup, duty))

    async def _sign_up(self, caller: Caller, night: Night, *, here: bool) -> Toast:
        await caller.check_ban(night.group_id)
        signup = await self.nights.sign_up(caller.player, night.token, here=here)
        if not caller.player.reachable:  # the tap counts, but their cards need a private chat
            return Toast(link=screens.night_link(night.token))
        duty = await self.nights.other_duty(night, caller.player.id)
        return Toast(status(caller.own_locale, night, signup, duty))

    async def _organise(self, caller: Caller, step: Step, night: Night) -> None:
        player, admin_of = caller.player, await caller.admin_of()
        self.nights.check_organiser(player, night, admin_of)
        if step is Step.ASK_TO_CANCEL:
            caller.reply(
                screens.confirm_cancel(caller.locale, await self.nights.snapshot(night.id))
            )
            return
        if step is Step.ANNOUNCE:
            await self.nights.announce(player, night.token, admin_of)
            self.messages.ask_for(night.id, caller.chat, caller.topic, anew=True)
        elif step is Step.CANCEL:
            await self.nights.cancel(player, night.token, admin_of)
        caller.dismiss()
