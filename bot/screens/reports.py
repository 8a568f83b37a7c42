"""A player's side of fair play: making a report, and hearing from moderators."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.locales import N_, Locale
from bot.screens import taps
from bot.screens.history import game_label
from bot.screens.names import names_of
from bot.screens.screen import Button, Screen, back, bold, lines, paragraphs
from bot.screens.taps import Number, Page
from bot.services.archive import History
from bot.services.notices import Moderated
from bot.services.reports import CAUSES
from bot.services.scenes import Scene
from storage.model.people import Player
from storage.moderation import Deed, Why

WHY = {
    Why.PASSING_CREDITS: N_("Losing on purpose"),
    Why.OFFENSIVE_NAME: N_("Offensive name"),
    Why.ABUSE: N_("Other abuse"),
    Why.MISTAKE: N_("A mistake"),
    Why.REQUEST: N_("The player's request"),
    Why.UNFOUNDED: N_("Unfounded"),
    Why.HANDLED: N_("Dealt with"),
    Why.ANNOUNCEMENT: N_("An announcement"),
}
_TOLD = {
    Deed.VOID: N_(
        "A moderator has voided one of your games; see /history. "
        "Its credits and rating are reversed."
    ),
    Deed.HIDE_NAME: N_("A moderator has hidden your name."),
    Deed.SHOW_NAME: N_("Your name is shown again."),
    Deed.BAN_A_DAY: N_("A moderator has banned you for a day."),
    Deed.BAN_A_WEEK: N_("A moderator has banned you for a week."),
    Deed.BAN_FOR_GOOD: N_("A moderator has banned you for good."),
    Deed.UNBAN: N_("Your ban is lifted."),
}


class MakeReport(CallbackData, prefix="report"):
    token: str
    player: Number | None = None
    cause: Why | None = None


def which_game(_: Locale, history: History) -> Screen:
    rows = [
        [Button(game_label(_, scene, result), MakeReport(token=scene.table.token))]
        for scene, result in history.games
        if not scene.table.solo
    ]
    question = _("In which game was it?") if rows else _("You have played with nobody lately.")
    return Screen(lines(bold(_("Report a player")), question), [*rows, [back(_)]])


def which_player(_: Locale, scene: Scene, reporter: Player) -> Screen:
    table, names = scene.table, names_of(_, scene.players.values())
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


def moderated(_: Locale, notice: Moderated) -> Screen:
    return Screen(lines(_(_TOLD[notice.deed]), _("Reason: {why}", why=_(WHY[notice.why]))))


def news_text(_: Locale, text: str) -> Markup:
    return paragraphs(bold("📰 " + _("News")), text)


def news_screen(_: Locale, text: str) -> Screen:
    mute = taps.Prefer(switch=taps.Switch.NEWS, on=False, in_hand=False)
    return Screen(news_text(_, text), [[Button("🔕 " + _("Mute news"), mute)]])
