"""/profile, /bonus, /history and the records of games."""

from bot.handlers.caller import Caller, Toast
from bot.handlers.routes import Routes
from bot.screens import history, taps
from bot.screens.achievements import OpenAchievements, achievements_screen
from bot.screens.profile import bonus_screen, profile_screen
from bot.screens.taps import Page
from bot.services.archive import Archive
from bot.services.boards import Boards
from bot.services.profiles import Profiles
from bot.services.wallets import Wallets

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
    scene = await archive.with_token(tap.token, caller.player)
    caller.show(history.step_screen(caller.locale, scene, tap.step, caller.player))


@routes.tap(taps.VerifyDeal)
async def verify(caller: Caller, tap: taps.VerifyDeal, archive: Archive) -> Toast | None:
    scene = await archive.with_token(tap.token, caller.player)
    if caller.in_group:
        return Toast(link=history.deal_link(tap.token))
    caller.reply(history.record_screen(caller.locale, scene))
    return None


@routes.link(history.DEAL_LINK)
async def verify_by_link(caller: Caller, words: list[str], archive: Archive) -> None:
    scene = await archive.with_token(words[0].removeprefix(history.DEAL_LINK), caller.player)
    caller.reply(history.record_screen(caller.locale, scene))
