"""/profile, /bonus, /history and the records of games."""

from bot.chat.standings import buttons
from bot.chat.standings import history_screens as history
from bot.chat.standings.achievement_screens import OpenAchievements, achievements_screen
from bot.chat.standings.profile_screens import bonus_screen, profile_screen
from bot.chat.ui.buttons import Page
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.filters import Routes
from bot.core.money.wallets import Wallets
from bot.core.standings.archive import Archive
from bot.core.standings.boards import Boards
from bot.core.standings.profiles import Profiles

routes = Routes()


@routes.page(Page.PROFILE, in_groups=True)
async def profile(caller: Caller, profiles: Profiles, boards: Boards) -> None:
    own, rank = await profiles.of(caller.player), await boards.rank(caller.player)
    caller.show(profile_screen(caller.locale, own, rank, in_group=bool(caller.in_group)))


@routes.private_tap(OpenAchievements)
async def achievements(caller: Caller, tap: OpenAchievements, profiles: Profiles) -> None:
    caller.show(achievements_screen(caller.locale, await profiles.of(caller.player), tap.page))


@routes.page(Page.BONUS, in_groups=True)
async def bonus(caller: Caller, wallets: Wallets) -> None:
    player = caller.player
    given, held = await wallets.bonus(player.id), await wallets.of(player.id)
    caller.show(bonus_screen(caller.locale, player, given, held, in_group=bool(caller.in_group)))


@routes.page(Page.HISTORY)
async def latest_games(caller: Caller, archive: Archive) -> None:
    await earlier_games(caller, history.OpenHistory(page=0), archive)


@routes.private_tap(history.OpenHistory)
async def earlier_games(caller: Caller, tap: history.OpenHistory, archive: Archive) -> None:
    caller.show(
        history.history_screen(caller.locale, await archive.history([caller.player.id], tap.page))
    )


@routes.private_tap(history.OpenStep)
async def step(caller: Caller, tap: history.OpenStep, archive: Archive) -> None:
    snapshot = await archive.with_token(tap.token, caller.player)
    caller.show(history.step_screen(caller.locale, snapshot, tap.step, caller.player))


@routes.tap(buttons.VerifyDeal)
async def verify(caller: Caller, tap: buttons.VerifyDeal, archive: Archive) -> Toast | None:
    snapshot = await archive.with_token(tap.token, caller.player)
    if caller.in_group:
        return Toast(link=history.deal_link(tap.token))
    caller.reply(history.record_screen(caller.locale, snapshot))
    return None


@routes.link(history.DEAL_LINK)
async def verify_by_link(caller: Caller, words: list[str], archive: Archive) -> None:
    snapshot = await archive.with_token(words[0].removeprefix(history.DEAL_LINK), caller.player)
    caller.reply(history.record_screen(caller.locale, snapshot))
