"""Opening a lobby, joining it and getting to the deal."""

from contextlib import suppress

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import Failure
from bot.chat.hand.messages import TableMessages
from bot.chat.hand.table_handlers import bring_down
from bot.chat.hand.table_screens import confirm_in_private
from bot.chat.lobby import buttons
from bot.chat.lobby.screens import already_seated, left_lobby
from bot.chat.ui.screen import JOIN_LINK, Screen, lines
from bot.chat.ui.setup import choice_label
from bot.chat.updates.caller import Caller, Toast
from bot.chat.updates.filters import Routes
from bot.chat.updates.membership import check_membership
from bot.core.core import Core
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.tables.clocks import Clocks
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.play import Play
from bot.core.tables.tables import Tables
from bot.locales import N_
from engine.scoring.pot import USUAL_STAKE
from engine.table.people import Player
from engine.table.table import HandMenu, Table
from storage.messages import MessageKey

WAITING_FOR_READY = N_("Waiting for the others to tap Ready.")

routes = Routes()


@routes.command("durak")
async def open_by_command(
    caller: Caller, words: list[str], services: Core, table_messages: TableMessages
) -> None:
    table, is_new = await _open(caller, words, services)
    if table.topic != caller.topic and is_new:
        table_messages.asked_elsewhere(table, caller.topic)
    if not is_new:
        bring_down(caller, table, table_messages)
    if is_new and caller.person and not table.seat(caller.person.id):
        raise Unreachable(table.token)


@routes.tap(buttons.NewGame)
async def open_by_button(caller: Caller, services: Core, table_messages: TableMessages) -> Toast:
    table, is_new = await _open(caller, [], services)
    if table.topic != caller.topic and is_new:
        table_messages.asked_elsewhere(table, caller.topic)
    return await _join(caller, table, services, table_messages)


@routes.tap(buttons.Join)
async def join_by_button(
    caller: Caller, tap: buttons.Join, services: Core, table_messages: TableMessages
) -> Toast:
    return await _join(
        caller, services.tables.with_token(tap.token), services, table_messages, tap.terms
    )


@routes.link(JOIN_LINK)
async def join_by_link(
    caller: Caller, words: list[str], services: Core, table_messages: TableMessages
) -> None:
    table = services.tables.with_token(words[0].removeprefix(JOIN_LINK))
    await _join(caller, table, services, table_messages)


@routes.command("join")
async def join_by_command(caller: Caller, services: Core, table_messages: TableMessages) -> None:
    table = await _lobby_meant(caller, services, table_messages)
    await _join(caller, table, services, table_messages)
    if caller.in_group and table.seat(caller.player.id):
        caller.reply(already_seated(caller.locale, caller.player))


@routes.tap(buttons.Rematch)
async def rematch(
    caller: Caller, tap: buttons.Rematch, services: Core, table_messages: TableMessages
) -> Toast:
    previous = await services.tables.get(tap.table)
    in_group = await _may_open(caller, previous, services)
    table = await services.hosting.rematch(
        await _probed(caller, services), tap.table, in_group=in_group
    )
    return await _join(caller, table, services, table_messages, previous.setup.fingerprint)


@routes.tap(buttons.Ready)
async def ready(caller: Caller, tap: buttons.Ready, lobbies: Lobbies) -> None:
    await lobbies.ready(caller.player, tap.table, tap.terms)


@routes.tap(buttons.Start)
async def start_by_button(caller: Caller, tap: buttons.Start, lobbies: Lobbies) -> Toast:
    _, table = caller.own_locale, await lobbies.start(caller.player, tap.table)
    if table.dealt:
        return Toast(_("Your cards are in your chat with me.") if caller.in_group else None)
    return Toast(_(WAITING_FOR_READY))


@routes.command("go")
async def start_by_command(caller: Caller, services: Core, table_messages: TableMessages) -> None:
    lobby = await _lobby_meant(caller, services, table_messages)
    if not (await services.lobbies.start(caller.player, lobby.id)).dealt:
        caller.reply(Screen(lines(caller.locale(WAITING_FOR_READY))))


@routes.tap(buttons.StartWithout)
async def start_without(caller: Caller, tap: buttons.StartWithout, hosting: Hosting) -> None:
    await hosting.start_without_the_absent(caller.player, tap.table)


@routes.tap(buttons.Leave)
async def leave_by_button(caller: Caller, tap: buttons.Leave, lobbies: Lobbies) -> Toast:
    _ = caller.own_locale
    await lobbies.leave(caller.player, tap.table)
    return Toast(_("You left."))


@routes.command("leave")
async def leave_by_command(
    caller: Caller, tables: Tables, lobbies: Lobbies, play: Play, table_messages: TableMessages
) -> None:
    if not (table := tables.of_player(caller.player.id)):
        raise Refused(Reason.NO_SEAT)
    if not table.dealt:
        await lobbies.leave(caller.player, table.id)
        if not caller.in_group:
            caller.reply(left_lobby(caller.locale))
        return
    await play.open_menu(caller.player, table.id, HandMenu.SURRENDER)
    table_messages.redraw(MessageKey(table.id, caller.player.chat), Urgency.PROMPT, anew=True)
    if caller.in_group:
        caller.reply(confirm_in_private(caller.locale))


@routes.tap(buttons.OpenLobbyMenu)
async def open_menu(caller: Caller, tap: buttons.OpenLobbyMenu, hosting: Hosting) -> None:
    await hosting.open_menu(caller.player, tap.table, tap.menu, await caller.admin_of())


@routes.tap(buttons.SetRule)
async def set_rule(caller: Caller, tap: buttons.SetRule, hosting: Hosting, clocks: Clocks) -> Toast:
    setup = await hosting.choose(caller.player, tap.table, tap.option, tap.value)
    # The group's message may lag behind, so the toast confirms at once.
    name = tap.option.lower()
    return Toast(
        f"✓ {choice_label(caller.own_locale, name, setup.choice(name), clocks.turn_seconds)}"
    )


@routes.tap(buttons.AddComputer)
async def add_computer(caller: Caller, tap: buttons.AddComputer, hosting: Hosting) -> None:
    await hosting.add_computer(caller.player, tap.table, tap.level)


@routes.command("cut")
async def cut(caller: Caller, words: list[str], tables: Tables, lobbies: Lobbies) -> None:
    if not (table := tables.of_player(caller.player.id)):
        raise Refused(Reason.NO_SEAT)
    await lobbies.cut(caller.player, table.id, " ".join(words))


@routes.tap(buttons.Remove)
async def remove(caller: Caller, tap: buttons.Remove, hosting: Hosting) -> None:
    await hosting.remove(caller.player, tap.table, tap.player, await caller.admin_of())


@routes.tap(buttons.CloseLobby)
async def close(caller: Caller, tap: buttons.CloseLobby, hosting: Hosting) -> None:
    await hosting.close(caller.player, tap.table, await caller.admin_of())


async def _open(caller: Caller, choices: list[str], services: Core) -> tuple[Table, bool]:
    group = caller.group
    player = None if caller.anonymous_admin else await _probed(caller, services)
    admin_of = await caller.admin_of() if group.admins_open else None
    return await services.hosting.open(player, group, caller.topic, choices, admin_of)


async def _join(
    caller: Caller,
    table: Table,
    services: Core,
    table_messages: TableMessages,
    terms: int | None = None,
) -> Toast:
    """Without `terms` the caller may not have seen the lobby, so a high stake needs a Ready."""
    _, player = caller.own_locale, caller.player
    if not table.seat(player.id):
        player = await _probed(caller, services)
        await check_membership(caller, services.groups, table.group_id)
    if terms is None and (table.setup.stake <= USUAL_STAKE or table.host_id == player.id):
        terms = table.setup.fingerprint
    if not (table.dealt and table.seat(player.id)):
        await services.lobbies.join(player, table.id, terms)
    if caller.in_group:
        return Toast(_("You are in. Your cards will come in private."))
    table_messages.redraw(MessageKey(table.id, player.chat), Urgency.PROMPT, anew=not caller.tapped)
    return Toast()


async def _may_open(caller: Caller, previous: Table, services: Core) -> bool:
    """Whether the caller could open a lobby in the group of a game that they played."""
    if not previous.group_id or not previous.seat(caller.player.id):
        return False
    if not await check_membership(caller, services.groups, previous.group_id):
        return False
    group = await services.groups.get(previous.group_id)
    with suppress(Failure):
        return not group.admins_open or await caller.admins.include(group, caller.player)
    return False


async def _probed(caller: Caller, services: Core) -> Player:
    """The caller, with what Telegram now says of whether we can write to them."""
    player = await services.players.get(caller.player.id)
    if not caller.in_group or not player.reachable or not player.telegram_id:
        return player
    reachable = await caller.client.reaches(player.telegram_id) is not False
    return await services.players.change(player.id, reachable=reachable)


async def _lobby_meant(caller: Caller, services: Core, table_messages: TableMessages) -> Table:
    """The lobby replied to, else the caller's own, else the topic's."""
    if caller.replied_to and (
        table_id := table_messages.subject_at(caller.chat, caller.replied_to)
    ):
        return await services.tables.get(table_id)
    own = services.tables.of_player(caller.player.id)
    if own and not own.dealt and (not caller.in_group or own.group_id == caller.group.id):
        return own
    if lobby := services.hosting.lobby_in(caller.group, caller.topic):
        return lobby
    raise Refused(Reason.NO_LOBBY)
