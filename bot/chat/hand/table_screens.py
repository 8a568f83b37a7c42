"""The table in the group: what a spectator sees."""

from collections.abc import Sequence
from functools import partial

from bot.chat.hand import buttons
from bot.chat.lobby.buttons import CloseLobby
from bot.chat.lobby.screens import deal_hash
from bot.chat.picture import TablePicture
from bot.chat.ui.buttons import Dismiss, Page
from bot.chat.ui.keyboards import app_button, back, page_button
from bot.chat.ui.position import Position, seat_names
from bot.chat.ui.screen import Button, Link, Photo, Screen
from bot.chat.ui.text import bold, lines, paragraphs, spaced
from bot.core.people import Group, Preferences
from bot.core.tables.snapshots import AnySnapshot, GameSnapshot
from bot.locales import Locale
from engine.table import Lobby

HAND_LINK = "hand"


def table_screen(_: Locale, snapshot: GameSnapshot, group: Group) -> Screen:
    table, view = snapshot.table, snapshot.view
    if not table.shown_in:
        text = _(
            "An admin has asked to stop this game. It has a stake, so it goes on in private "
            "unless all its players agree. The result will come here."
        )
        return Screen(lines(text))
    position = Position(_, snapshot, view)
    status = (
        spaced(bold(position.awaited()), position.time_left())
        if table.live
        else _("The game is over.")
    )
    if table.live and table.away:
        status = bold("⏸ " + _("Paused until the players are back."))
    status = paragraphs(status, deal_hash(_, snapshot))
    picture = TablePicture.of(view, _theme(snapshot), seat_names(_, snapshot))
    photo = Photo(picture, position.caption(status, picture.shows_name))
    own_hand = _my_hand(_, f"-{table.id}" if table.over_days else "")
    rows = [[own_hand], [app_button(_, table.token)]] if table.live else []
    return Screen(position.text(status), rows, photo if group.pictures else None)


def to_my_hand(_: Locale, text: str) -> Screen:
    """A line in the group, with a link to the reader's hand."""
    return Screen(lines(text), [[_my_hand(_)]])


def which_of_mine(_: Locale) -> Screen:
    """For one who has several games over days, and has named none."""
    return Screen(lines(_("Which game?")), [[page_button("🗓 " + _("My games"), Page.GAMES)]])


def which_game(_: Locale, snapshots: Sequence[AnySnapshot], *, to_stop: bool) -> Screen:
    tap = partial(buttons.Stop, sure=False) if to_stop else buttons.ShowTable
    rows = [[Button(_players(_, each), tap(table=each.table.id))] for each in snapshots]
    return Screen(lines(_("Which game?")), rows)


def confirm_stop(_: Locale, snapshot: AnySnapshot) -> Screen:
    if isinstance(snapshot.table, Lobby):
        close = Button(_("Close the lobby"), CloseLobby(table=snapshot.table.id), "danger")
        question = lines(_("Close this lobby?"), _players(_, snapshot))
        return Screen(question, [[close], [back(_, Dismiss())]])
    staked = _("It has a stake: it leaves the group, and ends only if its players agree.")
    stop = Button(_("Stop the game"), buttons.Stop(table=snapshot.table.id, sure=True), "danger")
    return Screen(
        lines(
            _("Stop the game of {names}?", names=_players(_, snapshot)),
            staked if snapshot.table.setup.stake else _("Nobody will lose."),
        ),
        [[stop, Button(_("Play on"), Dismiss())]],
    )


def _theme(snapshot: AnySnapshot) -> str:
    """The host's theme, else that of the first player who has chosen one."""
    table, usual = snapshot.table, Preferences().theme
    players = sorted(table.people, key=lambda player_id: player_id != table.host_id)
    themes = (snapshot.players[player_id].preferences.theme for player_id in players)
    return next((theme for theme in themes if theme != usual), usual)


def _my_hand(_: Locale, which: str = "") -> Button:
    return Button("🃏 " + _("My hand"), Link(HAND_LINK + which), "primary")


def _players(_: Locale, snapshot: AnySnapshot) -> str:
    return ", ".join(seat_names(_, snapshot).values()) or _("Waiting for players.")
