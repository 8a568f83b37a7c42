"""/settings, for a player and for a group."""

from bot.chat.delivery.live import LiveMessages
from bot.chat.hand.buttons import Prefer
from bot.chat.hand.messages import TableMessages
from bot.chat.help import buttons
from bot.chat.help.buttons import GroupPage
from bot.chat.help.settings_screens import (
    barred_players,
    default_rules,
    group_settings,
    player_settings,
    vouched,
)
from bot.chat.tournaments.messages import TournamentMessages
from bot.chat.ui.buttons import Page
from bot.chat.updates.admins import VOUCHED_MINUTES
from bot.chat.updates.caller import Caller
from bot.chat.updates.filters import Routes
from bot.core.core import Core
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.hosting import with_choices
from bot.locales import LANGUAGES, locale_for
from engine.table.people import Group, Player, forum_topic

routes = Routes()


@routes.page(Page.SETTINGS, in_groups=True)
async def show_settings(caller: Caller, services: Core) -> None:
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


@routes.private_tap(Prefer)
async def prefer(
    caller: Caller, tap: Prefer, players: Players, table_messages: TableMessages
) -> None:
    player = await players.prefer(caller.player.id, **{tap.switch: tap.on})
    table_messages.redraw_chat(player.chat)
    if not tap.in_hand and player != caller.player:
        _show_player(caller, player)


@routes.tap(buttons.SetLanguage)
async def set_language(
    caller: Caller,
    tap: buttons.SetLanguage,
    services: Core,
    table_messages: TableMessages,
    tournament_messages: TournamentMessages,
) -> None:
    if tap.code not in LANGUAGES and (tap.code or caller.in_group):
        raise Refused(Reason.STALE)
    if caller.in_group:
        await _change_group(
            caller, GroupPage.MAIN, services, table_messages, tournament_messages, language=tap.code
        )
    elif tap.code != caller.player.preferences.language:
        player = await services.players.prefer(caller.player.id, language=tap.code)
        table_messages.redraw_chat(caller.chat)
        tournament_messages.redraw_chat(caller.chat)
        _show_player(caller, player)


@routes.tap(buttons.OpenGroupPage)
async def open_page(caller: Caller, tap: buttons.OpenGroupPage, services: Core) -> None:
    await _show_group(caller, await caller.administered(), tap.page, services)


@routes.tap(buttons.SetWhoOpens)
async def set_who_opens(caller: Caller, tap: buttons.SetWhoOpens, services: Core) -> None:
    await _change_group(caller, GroupPage.MAIN, services, admins_open=tap.admins_only)


@routes.tap(buttons.SetPictures)
async def set_pictures(
    caller: Caller, tap: buttons.SetPictures, services: Core, table_messages: TableMessages
) -> None:
    await _change_group(caller, GroupPage.MAIN, services, table_messages, pictures=tap.on)


@routes.tap(buttons.SetTopic)
async def set_topic(caller: Caller, tap: buttons.SetTopic, services: Core) -> None:
    await _change_group(
        caller, GroupPage.MAIN, services, topic=forum_topic(caller.topic) if tap.here else None
    )


@routes.tap(buttons.SetDefaultRule)
async def set_default_rule(caller: Caller, tap: buttons.SetDefaultRule, services: Core) -> None:
    setup = with_choices(caller.group.setup, [f"{tap.option}={tap.value}"])
    await _change_group(caller, GroupPage.RULES, services, default_setup=setup)


@routes.tap(buttons.ForgetDefaultRules)
async def forget_default_rules(caller: Caller, services: Core) -> None:
    await _change_group(caller, GroupPage.RULES, services, default_setup=None)


@routes.tap(buttons.Bar)
async def bar(caller: Caller, tap: buttons.Bar, services: Core) -> None:
    group = await caller.administered()
    if tap.player not in await services.groups.known_players(group):
        raise Refused(Reason.STALE)
    group = await services.hosting.bar(group, tap.player, barred=tap.barred)
    await _show_group(caller, group, GroupPage.BARRED, services)


def _show_player(caller: Caller, player: Player) -> None:
    caller.show(player_settings(locale_for(player.language), player))


async def _change_group(
    caller: Caller, page: GroupPage, services: Core, *affected: LiveMessages, **changes: object
) -> None:
    old = await caller.administered()
    if (group := await services.groups.change(old.id, **changes)) != old:
        for messages in affected:
            messages.redraw_chat(group.chat)
        await _show_group(caller, group, page, services)


async def _show_group(caller: Caller, group: Group, page: GroupPage, services: Core) -> None:
    _, turn_seconds = locale_for(group.language), services.clocks.turn_seconds
    match page:
        case GroupPage.MAIN:
            caller.show(group_settings(_, group, forum_topic(caller.topic), turn_seconds))
        case GroupPage.RULES:
            caller.show(default_rules(_, group, turn_seconds))
        case GroupPage.BARRED:
            players = await services.players.many(await services.groups.known_players(group))
            caller.show(barred_players(_, group, players))
