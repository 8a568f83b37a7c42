"""Games that have ended: the list, one game move by move, and its record."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.coach.screens import review_button
from bot.chat.hand.keyboard import in_order
from bot.chat.standings import buttons
from bot.chat.standings.result_screens import verdict
from bot.chat.ui.badges import FOOL
from bot.chat.ui.buttons import Number, Page, PageNumber
from bot.chat.ui.keyboards import GAP, back, in_rows, pager
from bot.chat.ui.position import Position, seat_names
from bot.chat.ui.screen import Button, File, Screen
from bot.chat.ui.text import bold, code, dotted, lines, paragraphs, spaced
from bot.core.people import Preferences
from bot.core.standings.archive import History, PastGame
from bot.core.standings.replays import CheckedRecord, Step
from bot.locales import Locale
from bot.wording.cards import cards_text
from bot.wording.money import CREDIT, change
from bot.wording.names import names_of
from bot.wording.records import record_file
from bot.wording.teams import marked_names
from bot.wording.times import date
from engine.scoring.achievements import Outcome

DEAL_LINK = "deal-"
_OUTCOMES = {Outcome.WIN: "✅", Outcome.FOOL: FOOL, Outcome.DRAW: "🤝", Outcome.SPARED: "➖"}


class OpenHistory(CallbackData, prefix="games"):
    page: PageNumber = 0


class OpenStep(CallbackData, prefix="step"):
    token: str
    step: Number


def game_lines(_: Locale, history: History) -> Markup:
    """Describe the games in text, since their buttons fit only an icon and a number."""

    def line(game: PastGame) -> Markup:
        result, names = game.result, names_of(_, game.players)
        by_seat = {seat: names[player.id] for seat, player in enumerate(game.players, 1)}
        marked = marked_names(game.rules, by_seat, game.seat)
        return dotted(
            bold(game_label(game)),
            date(_, game.at),
            ", ".join(name for seat, name in marked.items() if seat != game.seat),
            _("stopped")
            if not result
            else _("void")
            if result.voided
            else change(_, result.credits, CREDIT),
        )

    return lines(*map(line, history.rows))


def game_label(game: PastGame) -> str:
    result = game.result
    sign = "✋" if not result else "🚫" if result.voided else _OUTCOMES[result.outcome]
    return f"{sign} №{game.id}"


def game_buttons(history: History, tap: Callable[[str], CallbackData]) -> list[list[Button]]:
    return in_rows((Button(game_label(game), tap(game.token)) for game in history.rows), 2)


def history_screen(_: Locale, history: History) -> Screen:
    games = game_buttons(history, lambda token: OpenStep(token=token, step=0))
    hint = _("Tap a game to step through it, or to download it.")
    return Screen(
        paragraphs(
            bold("📜 " + _("History")),
            game_lines(_, history),
            hint if games else _("No games yet. Your first is one /play away."),
        ),
        [*games, pager(history, OpenHistory()), [back(_, Page.PROFILE)]],
    )


def step_screen(_: Locale, shown: Step, preferences: Preferences) -> Screen:
    snapshot, step, last, view, hands, may_review = shown
    table, names = snapshot.table, marked_names(view.rules, seat_names(_, snapshot), None)
    open_hands = (
        spaced(f"{names[seat]}:", cards_text(_, in_order(list(hand), view.trumps, preferences)))
        for seat, hand in hands.items()
        if hand
    )

    def go(label: str, to: int) -> Button:
        return Button(label, OpenStep(token=table.token, step=to)) if to != step else GAP

    return Screen(
        paragraphs(
            dotted(bold(_("Move {n} of {all}", n=step, all=last)), date(_, table.touched_at)),
            Position(_, snapshot, view).text(verdict(_, table, names) if step == last else None),
            lines(*open_hands),
        ),
        [
            [go("⏮", 0), go("◀️", max(0, step - 1)), go("▶️", min(last, step + 1)), go("⏭", last)],
            [review_button(_, table)] if may_review else [],
            [
                Button("⬇️ " + _("Download"), buttons.VerifyDeal(token=table.token)),
                back(_, Page.HISTORY),
            ],
        ],
    )


def record_screen(_: Locale, checked: CheckedRecord) -> Screen:
    table, file = checked.table, File(*record_file(_, checked))
    if checked.fair:
        finding = bold("✅ " + _("The deal is fair: it follows from the secret and the cuts."))
    else:
        finding = bold("❌ " + _("The deal does not follow from the secret. Tell the operator."))
    caption = paragraphs(
        finding,
        lines(
            spaced(_("Deal hash:"), code(table.proof.promise)),
            spaced(_("Secret:"), code(table.proof.secret)),
        ),
        _(
            "The hash should be the one in the lobby. To check it all yourself: {command}",
            command=code(f"durak replay {file.name}"),
        ),
    )
    return Screen(caption, file=file)
