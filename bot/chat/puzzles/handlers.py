"""/daily, and the buttons of a puzzle."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.coach.screens import OpenPuzzle
from bot.chat.puzzles import screens
from bot.chat.puzzles.live import GroupPuzzles
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import Private, add_group_page, add_page
from bot.core.puzzles import names
from bot.core.puzzles.wiring import PuzzleServices
from bot.core.refusals import Reason, Refused
from bot.wording.puzzles import hour
from engine import Move


@dataclass
class PuzzleHandlers:
    puzzles: PuzzleServices
    messages: GroupPuzzles

    def register(self, router: Router) -> None:
        add_group_page(router, Page.DAILY, self.daily_in_group)
        add_page(router, Page.DAILY, self.daily)

    async def daily(self, caller: Caller) -> None:
        await self._show(caller, None)

    async def daily_in_group(self, caller: Caller) -> None:
        await self.puzzles.library.daily(today := self.puzzles.library.today)
        caller.bring_down(self.messages, today.toordinal())

    async def open(self, caller: Caller, tap: Private[OpenPuzzle]) -> None:
        await self._show(caller, tap.name)

    async def move(self, caller: Caller, tap: Private[screens.PuzzleMove]) -> None:
        try:
            move = Move.parse(tap.move)
            await self.puzzles.solving.move(caller.player, names.parse(tap.name), move, tap.version)
        except ValueError:
            raise Refused(Reason.STALE) from None
        except Refused as refused:
            if not refused.is_outdated:  # else they went on in the app, and this catches up
                raise
        await self._show(caller, tap.name)

    async def try_again(self, caller: Caller, tap: Private[screens.TryAgain]) -> None:
        await self.puzzles.solving.try_again(caller.player, names.parse(tap.name))
        await self._show(caller, tap.name)

    async def remind(self, caller: Caller, tap: Private[screens.Remind]) -> Toast:
        _ = caller.locale
        morning = await self.puzzles.mornings.remind(caller.player, on=tap.on)
        if tap.name:
            await self._show(caller, tap.name)
        else:
            caller.dismiss()
        if not morning:
            return Toast(_("I will not remind you."))
        time = hour(_, morning)
        return Toast(_("I will send the puzzle at {time}, if you have not begun it.", time=time))

    async def post(self, caller: Caller, tap: screens.PostEachMorning) -> Toast | None:
        _, mornings = caller.own_locale, self.puzzles.mornings
        morning = await mornings.post(caller.actor, caller.group.id, caller.topic, on=tap.on)
        return Toast(_("I will post it at {time}.", time=hour(_, morning))) if morning else None

    async def _show(self, caller: Caller, name: str | None) -> None:
        page = await self.puzzles.solving.page(caller.player, names.parse(name) if name else None)
        caller.show(screens.puzzle_screen(caller.locale, page, caller.player))
