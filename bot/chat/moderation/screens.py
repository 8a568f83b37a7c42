"""The moderators' menu and its sections."""

from enum import StrEnum
from typing import Any

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.moderation.report_screens import DownloadTalk, excerpt
from bot.chat.standings.buttons import VerifyDeal
from bot.chat.standings.history_screens import game_label, game_lines
from bot.chat.ui.buttons import Number, Page, PageNumber
from bot.chat.ui.keyboards import GAP, back, in_rows, pager
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, dotted, lines, moment, paragraphs
from bot.core.listing import Listing
from bot.core.moderation.moderation import BANS
from bot.core.moderation.reports import Case, PlayerFile
from bot.core.moderation.values import Action, LoggedAction, Suspects, Why
from bot.core.people import Player
from bot.locales import N_, Locale
from bot.wording.badges import badge
from bot.wording.money import COIN, CREDIT, amount, balance
from bot.wording.names import name_of, tidy
from bot.wording.sanctions import WHY, ban_term
from bot.wording.times import date


class Section(StrEnum):
    REPORTS = "reports"
    SUSPECTS = "suspects"
    BANS = "bans"
    LOG = "log"


_SECTIONS = {
    Section.REPORTS: N_("Reports"),
    Section.SUSPECTS: N_("Suspects"),
    Section.BANS: N_("Bans"),
    Section.LOG: N_("Log"),
}
_PUNISHING = (Why.PASSING_CREDITS, Why.OFFENSIVE_NAME, Why.OFFENSIVE_TALK, Why.ABUSE)
_FORGIVING = (Why.MISTAKE, Why.REQUEST)
# A label, and the reasons to choose from.
_ACTIONS = {
    Action.VOID: (N_("Void the game"), (Why.PASSING_CREDITS, Why.ABUSE, Why.MISTAKE)),
    Action.HIDE_NAME: (N_("Hide the name"), (Why.OFFENSIVE_NAME, Why.REQUEST)),
    Action.SHOW_NAME: (N_("Show the name"), _FORGIVING),
    Action.BAN_A_DAY: (N_("Ban for a day"), _PUNISHING),
    Action.BAN_A_WEEK: (N_("Ban for a week"), _PUNISHING),
    Action.BAN_FOR_GOOD: (N_("Ban for good"), _PUNISHING),
    Action.UNBAN: (N_("Unban"), _FORGIVING),
    Action.REFUND: (N_("Refund"), _FORGIVING),
    Action.CLOSE_REPORT: (N_("Close the report"), (Why.HANDLED, Why.UNFOUNDED)),
    Action.POST_NEWS: (N_("Send to everyone"), (Why.ANNOUNCEMENT,)),
}


class OpenSection(CallbackData, prefix="mod"):
    section: Section
    page: PageNumber = 0


class OpenFile(CallbackData, prefix="modfile"):
    player: Number
    page: PageNumber = 0


class Moderate(CallbackData, prefix="modact"):
    action: Action
    subject: Number
    why: Why | None = None
    """None asks for the reason. Choosing one confirms the action."""


def menu(_: Locale, note: str | None = None) -> Screen:
    hints = _("/mod NUMBER or /mod NAME opens a player's file, and /news TEXT drafts news.")
    rows = [[Button(_(label), OpenSection(section=name))] for name, label in _SECTIONS.items()]
    return Screen(paragraphs(note, lines(bold("🛡 " + _("Moderation")), hints)), rows)


def search_screen(_: Locale, text: str, found: list[Player]) -> Screen:
    if not found:
        return menu(_, _("No player has the number or name “{text}”.", text=tidy(text)))
    return Screen(
        lines(bold(_("Which player?")), *(_who(_, player) for player in found)),
        [*in_rows((_file(_, player) for player in found), 2), [back(_, Page.MODERATION)]],
    )


def report_screen(_: Locale, listing: Listing[Case]) -> Screen:
    if not listing.rows:
        return _section(_, Section.REPORTS, listing, None, [])
    [(report, reporter, accused, table, said)] = listing.rows
    text = lines(
        _("{reporter} reports {accused}.", reporter=_who(_, reporter), accused=_who(_, accused)),
        dotted(_(WHY[report.cause]), date(_, report.at)),
        dotted(_("Game {n}", n=table.id), amount(_, table.setup.stake, CREDIT)),
    )
    about, actions = [_file(_, accused)], [_action(_, Action.CLOSE_REPORT, report.id)]
    # Talk can be reported while its game runs, and that has no record or result yet.
    if not table.live:
        about.append(Button("⬇️ " + _("Record"), VerifyDeal(token=table.token)))
        actions.insert(0, _action(_, Action.VOID, table.id))
    talk = Button("⬇️ " + _("All that both said"), DownloadTalk(report=report.id))
    text = paragraphs(text, excerpt(_, said))
    return _section(
        _, Section.REPORTS, listing, text, [[talk] if said.remarks else [], about, actions]
    )


def suspects_screen(_: Locale, listing: Listing[Suspects]) -> Screen:
    def line(pair: Suspects) -> str:
        giver, taker = _who(_, pair.giver), _who(_, pair.taker)
        games = _.plural("{n} game", "{n} games", pair.games)
        early = _("given up early: {n}", n=pair.early)
        unrated = _("past the limit of rated wins: {n}", n=pair.unrated) if pair.unrated else None
        return lines(
            f"{giver} → {taker}", dotted(amount(_, pair.credits, CREDIT), games, early, unrated)
        )

    rows: list[Row] = [[_file(_, pair.giver), _file(_, pair.taker)] for pair in listing.rows]
    return _section(_, Section.SUSPECTS, listing, paragraphs(*map(line, listing.rows)), rows)


def bans_screen(_: Locale, banned: Listing[Player]) -> Screen:
    text = lines(*(dotted(_who(_, player), ban_term(_, player)) for player in banned.rows))
    return _section(_, Section.BANS, banned, text, [[_file(_, player)] for player in banned.rows])


def log_screen(_: Locale, listing: Listing[LoggedAction]) -> Screen:
    def line(act: LoggedAction) -> str:
        return lines(
            dotted(moment(_, act.at), _who(_, act.moderator)),
            dotted(f"{_(_ACTIONS[act.kind][0])} №{act.subject_id}", _(WHY[act.why])),
        )

    return _section(_, Section.LOG, listing, paragraphs(*map(line, listing.rows)), [])


def file_screen(_: Locale, file: PlayerFile) -> Screen:
    player, history = file.player, file.history
    games = [
        [
            Button(game_label(game), VerifyDeal(token=game.token)),
            _action(_, Action.VOID, game.id) if game.result and not game.result.voided else GAP,
        ]
        for game in history.rows
    ]
    payments = [
        [
            Button(
                f"{_('Refund')} · {date(_, p.at)} · {amount(_, p.coins, COIN)}",
                Moderate(action=Action.REFUND, subject=p.id),
            )
        ]
        for p in file.payments
    ]
    return Screen(
        lines(
            bold(f"{badge(player.rating)} {_who(_, player)}"),
            balance(_, file.money),
            ban_term(_, player) if file.banned else None,
            game_lines(_, history),
        ),
        [
            *games,
            pager(history, OpenFile(player=player.id)),
            *payments,
            [_action(_, Action.SHOW_NAME if player.name_hidden else Action.HIDE_NAME, player.id)],
            *([_action(_, ban, player.id)] for ban in ([Action.UNBAN] if file.banned else BANS)),
            [back(_, Page.MODERATION)],
        ],
    )


def ask_why(_: Locale, tap: Moderate) -> Screen:
    label, reasons = _ACTIONS[tap.action]
    rows = [[Button(_(WHY[why]), tap.model_copy(update={"why": why}), "danger")] for why in reasons]
    return Screen(
        lines(bold(f"{_(label)} №{tap.subject}"), _("For what?")),
        [*rows, [back(_, Page.MODERATION)]],
    )


def done(_: Locale, tap: Moderate, concerned: list[Player]) -> Screen:
    """The menu, with links to the files of those concerned: their report may now be closed."""
    what = f"✅ {_(_ACTIONS[tap.action][0])} №{tap.subject}"
    screen = menu(_, lines(what, *(_who(_, player) for player in concerned)))
    return Screen(screen.text, [*in_rows((_file(_, p) for p in concerned), 2), *screen.rows])


def news_text(_: Locale, text: str) -> Markup:
    return paragraphs(bold("📰 " + _("News")), text)


def news_draft(_: Locale, news_id: int, text: str) -> Screen:
    send = Moderate(action=Action.POST_NEWS, subject=news_id, why=Why.ANNOUNCEMENT)
    return Screen(
        news_text(_, text),
        [[Button(_("Send to everyone"), send, "danger"), back(_, Page.MODERATION)]],
    )


def _section(
    _: Locale, section: Section, listing: Listing[Any], text: str | None, rows: list[Row]
) -> Screen:
    return Screen(
        paragraphs(bold(_(_SECTIONS[section])), text or _("Nothing here.")),
        [*rows, pager(listing, OpenSection(section=section)), [back(_, Page.MODERATION)]],
    )


def _who(_: Locale, player: Player) -> str:
    """Moderators see hidden names too, and more of a long one."""
    return f"{tidy(player.name, 64) or name_of(_, player)} №{player.id}"


def _file(_: Locale, player: Player) -> Button:
    return Button(f"📁 №{player.id}", OpenFile(player=player.id))


def _action(_: Locale, action: Action, subject_id: int) -> Button:
    return Button(_(_ACTIONS[action][0]), Moderate(action=action, subject=subject_id))
