"""/profile, /bonus, /history and the records of games."""

from dataclasses import dataclass

from aiogram import Router

from bot.chat.standings import buttons
from bot.chat.standings import history_screens as history
from bot.chat.standings.achievement_screens import OpenAchievements, achievements_screen
from bot.chat.standings.profile_screens import bonus_screen, profile_screen
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.routing import add_page, in_private, link
from bot.core.money.wallets import Wallets
from bot.core.standings.archive import Archive
from bot.core.standings.boards import Boards
from bot.core.standings.profiles import Profiles


@dataclass
class ProfileHandlers:
    profiles: Profiles
    boards: Boards
    wallets: Wallets
    archive: Archive

    def register(self, router: Router) -> None:
        on_tap = router.callback_query.register
        add_page(router, Page.PROFILE, self.profile, in_groups=True)
        on_tap(self.achievements, OpenAchievements.filter(), in_private)
        add_page(router, Page.BONUS, self.bonus, in_groups=True)
        add_page(router, Page.HISTORY, self.latest_games)
        on_tap(self.earlier_games, history.OpenHistory.filter(), in_private)
        on_tap(self.step, history.OpenStep.filter(), in_private)
        on_tap(self.verify, buttons.VerifyDeal.filter())
        router.message.register(self.verify_by_link, link(history.DEAL_LINK))

    async def profile(self, caller: Caller) -> None:
        own, rank = await self.profiles.of(caller.player), await self.boards.rank(caller.player)
        caller.show(profile_screen(caller.locale, own, rank, in_group=bool(caller.in_group)))

    async def achievements(self, caller: Caller, tap: OpenAchievements) -> None:
        caller.show(
            achievements_screen(caller.locale, await self.profiles.of(caller.player), tap.page)
        )

    async def bonus(self, caller: Caller) -> None:
        player = caller.player
        given, held = await self.wallets.bonus(player.id), await self.wallets.of(player.id)
        caller.show(
            bonus_screen(caller.locale, player, given, held, in_group=bool(caller.in_group))
        )

    async def latest_games(self, caller: Caller) -> None:
        await self.earlier_games(caller, history.OpenHistory(page=0))

    async def earlier_games(self, caller: Caller, tap: history.OpenHistory) -> None:
        caller.show(
            history.history_screen(
                caller.locale, await self.archive.history([caller.player.id], tap.page)
            )
        )

    async def step(self, caller: Caller, tap: history.OpenStep) -> None:
        snapshot = await self.archive.with_token(tap.token, caller.player)
        caller.show(history.step_screen(caller.locale, snapshot, tap.step, caller.player))

    async def verify(self, caller: Caller, tap: buttons.VerifyDeal) -> Toast | None:
        snapshot = await self.archive.with_token(tap.token, caller.player)
        if caller.in_group:
            return Toast(link=history.deal_link(tap.token))
        caller.reply(history.record_screen(caller.locale, snapshot))
        return None

    async def verify_by_link(self, caller: Caller, words: list[str]) -> None:
        snapshot = await self.archive.with_token(
            words[0].removeprefix(history.DEAL_LINK), caller.player
        )
        caller.reply(history.record_screen(caller.locale, snapshot))
