"""/rating: one's own standing, and the boards."""

from collections.abc import Callable, Mapping
from typing import Any

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.badges import badged, place_sign, rating_card
from bot.chat.ui.buttons import Page, PageNumber
from bot.chat.ui.keyboards import back, in_rows, page_button, pager, tab
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.people import Group
from bot.core.standings.boards import BoardPage, RatingPage
from bot.locales import N_, Locale
from bot.wording.boards import MEASURES, PERIODS, VARIANTS, how_to_enter
from bot.wording.money import CREDIT, POINT, amount
from bot.wording.names import COMPUTER, LEVELS, computer_name, name_of, names_of, tidy
from engine.ai import Level
from engine.scoring.achievements import Variant
from engine.scoring.boards import Measure, Period, Standing

_SIGNS = {Measure.RATING: POINT, Measure.WINNINGS: CREDIT}
_LEVELS = {Measure(level): label for level, label in LEVELS.items()}


class OpenBoard(CallbackData, prefix="board"):
    here: bool
    """Whether to rank only the group in which the button is tapped."""
    measure: Measure = Measure.RATING
    period: Period = Period.ALL
    variant: Variant | None = None
    page: PageNumber = 0


def rating_screen(_: Locale, shown: OpenBoard, rating: RatingPage, group: Group | None) -> Screen:
    page, viewer = rating.board, rating.board.viewer
    heading = dotted(
        tidy(group.title) if group and shown.here else _("Everyone"),
        _(PERIODS[shown.period]),
        _(VARIANTS[shown.variant]) if shown.variant else None,
    )
    text = paragraphs(
        lines(bold(badged(viewer, name_of(_, viewer))), rating_card(_, viewer, rating.rank)),
        lines(bold(_title(_, shown.measure)), italic(heading)),
        standings(_, page, lambda score: amount(_, score, _SIGNS.get(shown.measure, "🏆"))),
        None if page.own else italic(how_to_enter(_, shown.measure)),
    )
    race = _("Championship") if group else _("Season")
    last_row = [page_button(f"📅 {race}", Page.SEASON), *([] if group else [back(_)])]
    return Screen(text, [pager(page, shown), *_switches(_, shown, in_group=bool(group)), last_row])


def standings(_: Locale, page: BoardPage, score_text: Callable[[int], str]) -> Markup:
    """A page of a board. The viewer's row is bold, and is appended if it is on another page."""
    names = names_of(_, page.players.values())

    def line(row: Standing) -> Markup:
        player = page.players[row.player_id]
        text = dotted(
            spaced(place_sign(row.rank), badged(player, names[player.id])), score_text(row.score)
        )
        return bold(spaced(text, "👈")) if player.id == page.viewer.id else text

    if not page.rows and not page.own:
        return lines(_("Nobody is here yet. The first place is free!"))
    listed = lines(*map(line, page.rows))
    if not page.own or page.viewer.id in (row.player_id for row in page.rows):
        return listed
    top = page.rows[0] if page.rows else None
    above = top and (-page.own.score, page.viewer.id) < (-top.score, top.player_id)
    return lines(line(page.own), "⋯", listed) if above else lines(listed, "⋯", line(page.own))


def _title(_: Locale, measure: Measure) -> str:
    if measure in _LEVELS:
        return _("Wins against {name}", name=computer_name(_, Level(measure)))
    return "🏆 " + (_("Hall of fame") if measure is Measure.WINS else _(MEASURES[measure]))


def _switches(_: Locale, shown: OpenBoard, *, in_group: bool) -> list[Row]:
    def switch(field: str, labels: Mapping[Any, str]) -> list[Button]:
        return [
            tab(
                _(label),
                shown.model_copy(update={field: value, "page": 0}),
                getattr(shown, field) == value,
            )
            for value, label in labels.items()
        ]

    against_computer = shown.measure in _LEVELS
    computer = shown.model_copy(update={"measure": Measure.HARD, "page": 0})
    return [
        switch("here", {True: N_("This group"), False: N_("Everyone")}) if in_group else [],
        *in_rows(switch("period", PERIODS), 2),
        switch("variant", {None: N_("Overall")}),
        *in_rows(switch("variant", VARIANTS), 1 if in_group else 2),
        *in_rows([*switch("measure", MEASURES), tab(COMPUTER, computer, against_computer)], 2),
        *in_rows(switch("measure", _LEVELS) if against_computer else [], 2),
    ]
