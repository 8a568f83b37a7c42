"""The table in the group: what a spectator sees."""

from bot.locales import Locale
from bot.screens import taps
from bot.screens.names import name_of, names_of
from bot.screens.position import Position
from bot.screens.screen import Button, Link, Screen, bold, lines, mention
from bot.services.scenes import Scene
from storage.model.people import Player

HAND_LINK = "hand"


def table_screen(_: Locale, scene: Scene) -> Screen:
    position = Position(_, scene, scene.table.game.view())
    if not scene.table.live:
        return Screen(position.text(_("The game is over.")))
    return Screen(position.text(bold(position.awaited())), [[_my_hand(_)]])


def cannot_reach(_: Locale, player: Player) -> Screen:
    name = mention(name_of(_, player), player.telegram_id)
    text = _("{name}, I cannot send you your cards, and your clock runs. Unblock me.", name=name)
    return Screen(lines(text), [[_my_hand(_)]])


def confirm_in_private(_: Locale) -> Screen:
    return Screen(lines(_("To surrender, confirm it in your hand.")), [[_my_hand(_)]])


def which_game(_: Locale, scenes: list[Scene], *, to_stop: bool) -> Screen:
    def button(table_id: int, label: str) -> Button:
        action = (
            taps.Stop(table=table_id, sure=False) if to_stop else taps.ShowTable(table=table_id)
        )
        return Button(label, action)

    rows = [[button(scene.table.id, _players(_, scene))] for scene in scenes]
    return Screen(lines(_("Which game?")), rows)


def confirm_stop(_: Locale, scene: Scene) -> Screen:
    return Screen(
        lines(_("Stop the game of {names}? Nobody will lose.", names=_players(_, scene))),
        [
            [
                Button(_("Stop the game"), taps.Stop(table=scene.table.id, sure=True), "danger"),
                Button(_("Play on"), taps.Dismiss()),
            ]
        ],
    )


def _my_hand(_: Locale) -> Button:
    return Button("🃏 " + _("My hand"), Link(HAND_LINK), "primary")


def _players(_: Locale, scene: Scene) -> str:
    return ", ".join(names_of(_, scene.players.values()).values())
