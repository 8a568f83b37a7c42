"""/profile, /bonus, /history and the records of games."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.standings import buttons
from bot.chat.standings import history_screens as history
from bot.chat.standings.achievement_screens import OpenAchievements, achievements_screen
from bot.chat.standings.profile_screens import bonus_screen, profile_screen
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Link
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import Private, add_page, link
from bot.core.money.wallets import Wallets
from bot.core.standings.archive import Archive
from bot.core.standings.profiles import Profiles
from bot.core.standings.replays import Replays


@dataclass
class ProfileHandlers:
    profiles: Profiles
    archive: Archive
    replays: Replays
    wallets: Wallets

    def register(self, router: Router) -> None:
        add_page(router, Page.PROFILE, self.profile, in_groups=True)
        add_page(router, Page.BONUS, self.bonus, in_groups=True)
        add_page(router, Page.HISTORY, self.latest_games)
        router.message.register(self.verify_by_link, link(history.DEAL_LINK))

    async def profile(self, caller: Caller) -> None:
        profile = await self.profiles.of(caller.player)
        caller.show(profile_screen(caller.locale, profile, in_group=bool(caller.in_group)))

    async def achievements(self, caller: Caller, tap: Private[OpenAchievements]) -> None:
        profile = await self.profiles.of(caller.player)
        caller.show(achievements_screen(caller.locale, profile, tap.page))

    async def bonus(self, caller: Caller) -> None:
        _, bonus = caller.locale, await self.wallets.bonus(caller.player)
        caller.show(bonus_screen(_, caller.player, bonus, in_group=bool(caller.in_group)))

    async def latest_games(self, caller: Caller) -> None:
        await self.earlier_games(caller, history.OpenHistory())

    async def earlier_games(self, caller: Caller, tap: Private[history.OpenHistory]) -> None:
        games = await self.archive.history(caller.player, tap.page)
        caller.show(history.history_screen(caller.locale, games))

    async def step(self, caller: Caller, tap: Private[history.OpenStep]) -> None:
        step = await self.replays.step(caller.player, tap.token, tap.step)
        caller.show(history.step_screen(caller.locale, step, caller.player.preferences))

    async def verify(self, caller: Caller, tap: buttons.VerifyDeal) -> Toast | None:
        record = await self.replays.record(caller.player, tap.token)
        if caller.in_group:
            return Toast(link=Link(history.DEAL_LINK + tap.token))
        caller.reply(history.record_screen(caller.locale, record))
        return None

    async def verify_by_link(self, caller: Caller, words: list[str]) -> None:
        record = await self.replays.record(caller.player, words[0].removeprefix(history.DEAL_LINK))
        caller.reply(history.record_screen(caller.locale, record))
