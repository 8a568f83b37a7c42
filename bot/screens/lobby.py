"""A lobby, in its group and in its players' private chats."""

from markupsafe import Markup

from bot.locales import Locale
from bot.screens import taps
from bot.screens.names import name_of, names_of, tidy
from bot.screens.screen import (
    Button,
    Link,
    Row,
    Screen,
    bold,
    dotted,
    in_rows,
    italic,
    lines,
    mention,
    paragraphs,
    spaced,
)
from bot.screens.setup import describe, setup_rows
from bot.services.scenes import Scene
from engine.rules import MIN_PLAYERS
from storage.model.people import Player
from storage.model.table import LobbyMenu, Seat

JOIN_LINK = "join-"


def group_lobby(_: Locale, scene: Scene) -> Screen:
    table = scene.table
    door = [
        Button("🙋 " + _("Join"), taps.Join(token=table.token), "success"),
        Button(_("Leave"), taps.Leave(table=table.id)),
    ]
    return Screen(_text(_, scene, _status(_, scene)), [door, *_host_rows(_, scene)])


def private_lobby(_: Locale, scene: Scene, player: Player) -> Screen:
    table = scene.table
    seat = table.seat(player.id)
    if not seat:
        removed = player.id in table.removed
        return Screen(lines(_("You were removed from the lobby."))) if removed else left_lobby(_)
    leave = Button(_("Leave"), taps.Leave(table=table.id))
    if not seat.ready:
        ready = taps.Ready(table=table.id, terms=table.setup.fingerprint)
        return Screen(
            paragraphs(bold(_("Are you ready to play by these rules?")), _text(_, scene, None)),
            [[Button("✅ " + _("Ready"), ready, "success"), leave]],
        )
    status = lines(_status(_, scene), _("Your cards will come here."))
    if player.id == table.host_id:
        return Screen(_text(_, scene, status), [[leave], *_host_rows(_, scene)])
    return Screen(
        _text(_, scene, status), [[leave, _start(_, scene)] if table.invited else [leave]]
    )


def closed_lobby(_: Locale, *, in_group: bool) -> Screen:
    return Screen(lines(_("This lobby is closed.")), [[new_game(_)]] if in_group else [])


def left_lobby(_: Locale) -> Screen:
    return Screen(lines(_("You left.")))


def lobby_is_elsewhere(_: Locale) -> Screen:
    return Screen(lines(_("The lobby is open in this group's topic for games.")))


def start_me_first(_: Locale, player: Player, token: str) -> Screen:
    name = mention(name_of(_, player), player.telegram_id)
    return Screen(
        lines(
            _("{name}, I need a private chat to deal you cards. Tap below, then Start.", name=name)
        ),
        [[Button("🙋 " + _("Take my seat"), join_link(token), "success")]],
    )


def join_link(token: str) -> Link:
    return Link(JOIN_LINK + token)


def new_game(_: Locale) -> Button:
    return Button("🃏 " + _("New game"), taps.NewGame(), "success")


def _text(_: Locale, scene: Scene, status: str | None) -> Markup:
    table = scene.table
    names = names_of(_, scene.players.values())
    title = "🔁 " + _("Rematch") if table.invited else "🃏 " + _("Durak")
    count = _("{n} of {most} seats", n=len(table.seats), most=table.setup.capacity)
    return paragraphs(
        lines(
            dotted(bold(title), count, tidy(scene.group.title) if scene.group else None),
            describe(_, table.setup, scene.turn_seconds),
        ),
        lines(
            *(_seat_line(_, scene, seat, names[seat.player_id]) for seat in table.seats),
            *(spaced("⌛", italic(names[player_id])) for player_id in table.absent),
        ),
        status,
    )


def _seat_line(_: Locale, scene: Scene, seat: Seat, name: str) -> Markup:
    sign = "👑" if seat.player_id == scene.table.host_id else "👤"
    return dotted(spaced(sign, name), None if seat.ready else italic(_("not ready")))


def _status(_: Locale, scene: Scene) -> str:
    table = scene.table
    if table.starting:
        return _("The game starts when all have tapped Ready in their chat with me.")
    if table.absent:
        return _("The game starts when all are back. After 30 s, any two can tap Start.")
    if len(table.seats) < MIN_PLAYERS:
        return _("Waiting for players.")
    return _("The host starts the game.")


def _host_rows(_: Locale, scene: Scene) -> list[Row]:
    table = scene.table

    def menu(label: str, menu: LobbyMenu | None) -> Button:
        return Button(label, taps.OpenLobbyMenu(table=table.id, menu=menu))

    def set_rule(option: str, value: str) -> taps.SetRule:
        return taps.SetRule(table=table.id, option=option, value=value)

    if table.menu is LobbyMenu.RULES:
        rules = setup_rows(_, table.setup, scene.turn_seconds, set_rule)
        return [*rules, [menu(_("Back"), None), _start(_, scene)]]
    if table.menu is LobbyMenu.PLAYERS:
        close = Button(_("Close the lobby"), taps.CloseLobby(table=table.id), "danger")
        return [*_removal_rows(_, scene), [close], [menu(_("Back"), None)]]
    return [
        [menu("📜 " + _("Rules"), LobbyMenu.RULES), menu("🛠 " + _("Manage"), LobbyMenu.PLAYERS)],
        [_start(_, scene)],
    ]


def _removal_rows(_: Locale, scene: Scene) -> list[list[Button]]:
    table, names = scene.table, names_of(_, scene.players.values())
    buttons = (
        Button(_("Remove {name}", name=names[p]), taps.Remove(table=table.id, player=p))
        for p in table.player_ids
    )
    return in_rows(buttons, 2)


def _start(_: Locale, scene: Scene) -> Button:
    return Button("▶️ " + _("Start"), taps.Start(table=scene.table.id), "primary")
