"""A report: the questions that a player is asked, and the talk that a moderator reads."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.hand.talk_screens import remark_line
from bot.chat.standings.history_screens import game_buttons, game_lines
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import back
from bot.chat.ui.screen import Button, File, Screen
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.moderation.reports import CAUSES, Evidence
from bot.core.moderation.values import Why
from bot.core.people import Player
from bot.core.standings.archive import History
from bot.core.tables.snapshots import Snapshot
from bot.locales import Locale
from bot.wording.names import names_of
from bot.wording.sanctions import WHY
from bot.wording.talk import remark_text
from engine.table import Table

# This many remarks fit in one message, even at their greatest length.
EXCERPT = 10


class MakeReport(CallbackData, prefix="report"):
    token: str
    player: Number | None = None
    cause: Why | None = None


class DownloadTalk(CallbackData, prefix="said"):
    report: Number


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


def excerpt(_: Locale, said: Evidence) -> Markup:
    names = names_of(_, said.players.values())
    latest = (remark_line(_, names[each.player_id], each) for each in said.remarks[-EXCERPT:])
    return lines("…" if len(said.remarks) > EXCERPT else None, *latest)


def transcript(_: Locale, said: Evidence) -> Screen:
    names = names_of(_, said.players.values())
    text = "".join(
        f"№{each.player_id} {names[each.player_id]}: {remark_text(_, each)}\n"
        for each in said.remarks
    )
    return Screen(lines(_("All that both said")), file=File("durak-talk.txt", text))
