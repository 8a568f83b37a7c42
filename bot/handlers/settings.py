"""/settings, for a player and for a group."""

from bot.delivery.live import LiveMessages
from bot.delivery.posters import Posters
from bot.delivery.spots import Spots
from bot.handlers.admins import VOUCHED_MINUTES
from bot.handlers.caller import Caller
from bot.handlers.routes import Routes
from bot.locales import LANGUAGES, locale_for
from bot.screens import taps
from bot.screens.settings import (
    barred_players,
    default_rules,
    group_settings,
    player_settings,
    vouched,
)
from bot.screens.taps import GroupPage, Page
from bot.services.hosting import with_choices
from bot.services.players import Players
from bot.services.refusals import Reason, Refused
from bot.services.services import Services
from storage.model.people import Group, Player, forum_topic

routes = Routes()


@routes.page(Page.SETTINGS, in_groups=True)
async def show_settings(caller: Caller, services: Services) -> None:
    if caller.in_group:
        await _show_group(caller, await caller.administered(), GroupPage.MAIN, services)
    else:
        _show_player(caller, caller.player)


@routes.command("admin")
async def vouch(caller: Caller, words: list[str]) -> None:
    if not caller.anonymous_admin:
        raise Refused(Reason.WRONG_CODE)
    caller.admins.vouch(caller.group, "".join(words))
    caller.reply(vouched(caller.locale, VOUCHED_MINUTES))


@routes.private_tap(taps.Prefer)
async def prefer(caller: Caller, tap: taps.Prefer, players: Players, spots: Spots) -> None:
    player = await players.prefer(caller.player.id, **{tap.switch: tap.on})
    spots.redraw_chat(player.chat)
    if not tap.in_hand and player != caller.player:
        _show_player(caller, player)


@routes.tap(taps.SetLanguage)
async def set_language(
    caller: Caller, tap: taps.SetLanguage, services: Services, spots: Spots, posters: Posters
) -> None:
    if tap.code not in LANGUAGES and (tap.code or caller.in_group):
        raise Refused(Reason.STALE)
    if caller.in_group:
        await _change_group(caller, GroupPage.MAIN, services, spots, posters, language=tap.code)
    elif tap.code != caller.player.preferences.language:
        player = await services.players.prefer(caller.player.id, language=tap.code)
        spots.redraw_chat(caller.chat)
        posters.redraw_chat(caller.chat)
        _show_player(caller, player)


@routes.tap(taps.OpenGroupPage)
async def open_page(caller: Caller, tap: taps.OpenGroupPage, services: Services) -> None:
    await _show_group(caller, await caller.administered(), tap.page, services)


@routes.tap(taps.SetWhoOpens)
async def set_who_opens(caller: Caller, tap: taps.SetWhoOpens, services: Services) -> None:
    await _change_group(caller, GroupPage.MAIN, services, admins_open=tap.admins_only)


@routes.tap(taps.SetPictures)
async def set_pictures(
    caller: Caller, tap: taps.SetPictures, services: Services, spots: Spots
) -> None:
    await _change_group(caller, GroupPage.MAIN, services, spots, pictures=tap.on)


@routes.tap(taps.SetTopic)
async def set_topic(caller: Caller, tap: taps.SetTopic, services: Services) -> None:
    await _change_group(
        caller, GroupPage.MAIN, services, topic=forum_topic(caller.topic) if tap.here else None
    )


@routes.tap(taps.SetDefaultRule)
async def set_default_rule(caller: Caller, tap: taps.SetDefaultRule, services: Services) -> None:
    setup = with_choices(caller.group.setup, [f"{tap.option}={tap.value}"])
    await _change_group(caller, GroupPage.RULES, services, default_setup=setup)


@routes.tap(taps.ForgetDefaultRules)
async def forget_default_rules(caller: Caller, services: Services) -> None:
    await _change_group(caller, GroupPage.RULES, services, default_setup=None)


@routes.tap(taps.Bar)
async def bar(caller: Caller, tap: taps.Bar, services: Services) -> None:
    group = await caller.administered()
    if tap.player not in await services.groups.known_players(group):
        raise Refused(Reason.STALE)
    group = await services.hosting.bar(group, tap.player, barred=tap.barred)
    await _show_group(caller, group, GroupPage.BARRED, services)


def _show_player(caller: Caller, player: Player) -> None:
    caller.show(player_settings(locale_for(player.language), player))


async def _change_group(
    caller: Caller, page: GroupPage, services: Services, *affected: LiveMessages, **changes: object
) -> None:
    old = await caller.administered()
    if (group := await services.groups.change(old.id, **changes)) != old:
        for messages in affected:
            messages.redraw_chat(group.chat)
        await _show_group(caller, group, page, services)


async def _show_group(caller: Caller, group: Group, page: GroupPage, services: Services) -> None:
    _, turn_seconds = locale_for(group.language), services.clocks.turn_seconds
    match page:
        case GroupPage.MAIN:
            caller.show(group_settings(_, group, forum_topic(caller.topic), turn_seconds))
        case GroupPage.RULES:
            caller.show(default_rules(_, group, turn_seconds))
        case GroupPage.BARRED:
            players = await services.players.many(await services.groups.known_players(group))
            caller.show(barred_players(_, group, players))
