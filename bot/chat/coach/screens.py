"""A game's review, and the end of the first lesson."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.hand.keyboard import in_order
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, page_button
from bot.chat.ui.position import Position
from bot.chat.ui.screen import Button, Screen, page_link
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.coach.reviews import Review
from bot.core.people import Player
from bot.core.puzzles.names import Ending
from bot.core.standings.archive import Summary
from bot.locales import Locale
from bot.wording.cards import cards_text
from bot.wording.coach import (
    COACH,
    GRAPH,
    chances,
    explanation,
    graph_line,
    lesson_outcome,
    move_text,
    review_note,
)
from engine.coach.review import Moment, advice_at, view_at
from engine.table import Table

REVIEW_LINK = "review-"


class AskReview(CallbackData, prefix="review"):
    token: str


class OpenPuzzle(CallbackData, prefix="puzzle"):
    name: str


def review_button(_: Locale, table: Table) -> Button:
    return Button(f"{COACH} " + _("Review my game"), AskReview(token=table.token))


def lesson_button(_: Locale) -> Button:
    return page_button(f"{COACH} " + _("Learn in three minutes"), Page.LESSON)


def review_begun(_: Locale) -> str:
    return _("I am going through your game. One moment…")


def review_screen(_: Locale, review: Review, reader: Player) -> Screen:
    return Screen(
        paragraphs(
            lines(
                bold(f"{COACH} " + _("Review of game №{n}", n=review.snapshot.table.id)),
                review_note(_, review.moments, review.gave_up),
            ),
            lines(_(GRAPH), graph_line(review.graph)) if len(review.graph) > 1 else None,
            *(_moment(_, review, moment, reader) for moment in review.moments),
        ),
        [
            *([_retry(_, review, moment)] for moment in review.moments if moment.threw_a_win),
            [page_button("📜 " + _("History"), Page.HISTORY), back(_)],
        ],
    )


def lesson_end(_: Locale, summary: Summary) -> Screen:
    verdict, reward = lesson_outcome(_, summary)
    return Screen(
        lines(bold(f"{COACH} {verdict}"), italic(reward)),
        [[Button("🃏 " + _("Play"), page_link(Page.PLAY), "success")]],
    )


def _retry(_: Locale, review: Review, moment: Moment) -> Button:
    table = review.snapshot.table
    label = _("Try bout {n} again", n=view_at(table.game, moment).bout)
    return Button(f"🧩 {label}", OpenPuzzle(name=str(Ending(table.id, moment.number))), "success")


def _moment(_: Locale, review: Review, moment: Moment, reader: Player) -> Markup:
    game = review.snapshot.table.game
    view, (played, better) = view_at(game, moment), chances(_, moment)
    position = Position(_, review.snapshot, view)
    hand = in_order(list(view.hand), view.trumps, reader.preferences)
    return lines(
        dotted(bold(_("Bout {n}", n=view.bout)), position.talon()),
        position.seats(),
        position.table(),
        _("Your hand: {cards}", cards=cards_text(_, hand)),
        spaced("❌", f"{move_text(_, game.moves[moment.number], view)}: {played}"),
        spaced("✅", bold(f"{move_text(_, moment.better, view)}: {better}")),
        italic(explanation(_, advice_at(game, moment, view), view)),
    )
