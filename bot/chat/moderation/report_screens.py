"""The questions that lead a player through making a report."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.standings.history_screens import game_buttons, game_lines
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import back
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.moderation.reports import CAUSES
from bot.core.moderation.values import Why
from bot.core.people import Player
from bot.core.standings.archive import History
from bot.core.tables.snapshots import Snapshot
from bot.locales import Locale
from bot.wording.names import names_of
from bot.wording.sanctions import WHY
from engine.table import Table


class MakeReport(CallbackData, prefix="report"):
    token: str
    player: Number | None = None
    cause: Why | None = None


def which_game(_: Locale, history: History) -> Screen:
    rows = game_buttons(history, lambda token: MakeReport(token=token))
    question = _("In which game was it?") if rows else _("You have played with nobody lately.")
    text = paragraphs(lines(bold(_("Report a player")), question), game_lines(_, history))
    return Screen(text, [*rows, [back(_)]])


def which_player(_: Locale, snapshot: Snapshot[Table], reporter: Player) -> Screen:
    table, names = snapshot.table, names_of(_, snapshot.players.values())
    rows = [
        [Button(names[p], MakeReport(token=table.token, player=p))]
        for p in table.people
        if p != reporter.id
    ]
    return Screen(lines(_("Whom do you report?")), [*rows, [back(_, Page.REPORT)]])


def which_cause(_: Locale, report: MakeReport) -> Screen:
    rows = [[Button(_(WHY[cause]), report.model_copy(update={"cause": cause}))] for cause in CAUSES]
    return Screen(lines(_("For what?")), [*rows, [back(_, Page.REPORT)]])


def thanks(_: Locale) -> Screen:
    return Screen(lines(_("Thank you. The moderators will look at it.")), [[back(_)]])
