"""The end of a wait: why it has ended, and what to tap next."""

from bot.chat.lobby import buttons
from bot.chat.lobby.play_screens import QuickGame
from bot.chat.lobby.screens import join_button
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import page_button
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import lines
from bot.core.people import Player
from bot.core.refusals import Refused
from bot.core.tables.notices import Dismissal, NotComing
from bot.locales import Locale
from bot.wording import waiting
from bot.wording.refusals import explain
from engine.table import AnyPublicTable, Kind, Lobby


def seat_lost(_: Locale, why: Dismissal, table: AnyPublicTable) -> Screen:
    rows = [] if why is Dismissal.CALLED_AWAY else _ways_on(_, teams=table.setup.rules.teams)
    may_return = why is Dismissal.NOT_READY and isinstance(table, Lobby) and table.live
    if may_return and table.kind is not Kind.QUICK:
        rows = [[join_button("🙋 " + _("Join again"), table)]]
    return Screen(lines(waiting.seat_lost(_, why)), rows)


def not_coming(_: Locale, notice: NotComing, player: Player, table: AnyPublicTable) -> Screen:
    rows: list[Row] = []
    if notice.closed:
        rows = _ways_on(_, teams=table.setup.rules.teams)
    elif isinstance(table, Lobby) and table.live:
        start = Button("▶️ " + _("Start"), buttons.Start(table=table.id), "primary")
        rows = [
            [start] if table.waits_for_start else [],
            [page_button("💌 " + _("Invite friends"), Page.FRIENDS)],
            [Button("🃏 " + _("Back to my table"), buttons.Resume(table=table.id))],
        ]
    return Screen(lines(waiting.not_coming(_, notice, player)), rows)


def too_late(_: Locale, refused: Refused) -> Screen:
    """The answer to an invitation that no longer leads to a seat."""
    return Screen(lines(explain(_, refused), _("You can start a game of your own.")), _ways_on(_))


def _ways_on(_: Locale, *, teams: bool = False) -> list[Row]:
    quick = _("Quick 2×2") if teams else _("Quick game")
    return [
        [Button(f"⚡ {quick}", QuickGame(teams=teams))],
        [page_button("🃏 " + _("Other ways to play"), Page.PLAY)],
    ]


def deal_known(_: Locale) -> Screen:
    return Screen(
        lines(
            _(
                "I had to go back to a backup, sorry. The cards of your game may be known already, "
                "so I have stopped it. Nobody loses anything."
            )
        )
    )
