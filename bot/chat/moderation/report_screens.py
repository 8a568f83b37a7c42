"""A player's side of fair play: making a report, and what moderators tell them."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.hand.buttons import Prefer
from bot.chat.standings.history_screens import game_buttons, game_lines
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import back
from bot.chat.ui.position import seat_names
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.moderation.notices import Moderated
from bot.core.moderation.reports import CAUSES
from bot.core.moderation.values import Action, Why
from bot.core.people import Group, Player
from bot.core.people.settings import Switch
from bot.core.standings.archive import History
from bot.core.tables.snapshots import Snapshot
from bot.locales import N_, Locale
from bot.wording.names import names_of
from bot.wording.sanctions import WHY, ban_end
from bot.wording.times import date
from engine.table import Table

_TOLD = {
    Action.VOID: N_("A moderator has voided {game}. Its credits and rating are reversed."),
    Action.HIDE_NAME: N_("A moderator has hidden your name."),
    Action.SHOW_NAME: N_("Your name is shown again."),
    Action.BAN_A_DAY: N_("A moderator has banned you for a day."),
    Action.BAN_A_WEEK: N_("A moderator has banned you for a week."),
    Action.BAN_FOR_GOOD: N_("A moderator has banned you for good."),
    Action.UNBAN: N_("Your ban is lifted."),
}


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


def moderated(
    _: Locale, notice: Moderated, snapshot: Snapshot[Table] | None, reader: Player | Group
) -> Screen:
    """A group is not told the reason, which may accuse one of its members."""
    game = None
    if snapshot:
        game = _(
            "game №{n} of {date} ({names})",
            n=snapshot.table.id,
            date=date(_, snapshot.table.touched_at),
            names=", ".join(seat_names(_, snapshot).values()),
        )
    return Screen(
        lines(
            _(_TOLD[notice.deed], game=game),
            ban_end(_, notice.until) if notice.until else None,
            _("Reason: {why}", why=_(WHY[notice.why])) if isinstance(reader, Player) else None,
        )
    )


def news_text(_: Locale, text: str) -> Markup:
    return paragraphs(bold("📰 " + _("News")), text)


def news_screen(_: Locale, text: str) -> Screen:
    mute = Prefer(switch=Switch.NEWS, on=False, in_hand=False)
    return Screen(news_text(_, text), [[Button("🔕 " + _("Mute news"), mute)]])
