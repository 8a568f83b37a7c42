"""Games that have ended: the list, one game move by move, and its record."""

from collections.abc import Callable
from datetime import UTC, datetime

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
from bot.chat.ui.screen import Button, File, Link, Screen
from bot.chat.ui.text import bold, code, dotted, lines, paragraphs, spaced
from bot.core.people import Player
from bot.core.standings.archive import History, PastGame
from bot.core.tables.snapshots import Snapshot
from bot.locales import Locale
from bot.wording.cards import cards_text
from bot.wording.money import CREDIT, change
from bot.wording.names import name_of
from bot.wording.teams import marked_names
from bot.wording.times import date
from engine import Game, Record, RecordError
from engine.scoring.achievements import Outcome
from engine.table import Table

DEAL_LINK = "deal-"
_OUTCOMES = {Outcome.WIN: "✅", Outcome.FOOL: FOOL, Outcome.DRAW: "🤝", Outcome.SPARED: "➖"}


class OpenHistory(CallbackData, prefix="games"):
    page: PageNumber


class OpenStep(CallbackData, prefix="step"):
    token: str
    step: Number


def deal_link(token: str) -> Link:
    return Link(DEAL_LINK + token)


def game_lines(_: Locale, history: History) -> Markup:
    """Describe the games in text, since their buttons fit only an icon and a number."""

    def line(game: PastGame) -> Markup:
        table, result = game.snapshot.table, game.result
        own = table.number_of(game.player_id)
        names = marked_names(table.setup.rules, seat_names(_, game.snapshot), own)
        return dotted(
            bold(game_label(game)),
            date(_, table.touched_at),
            ", ".join(name for seat, name in names.items() if seat != own),
            _("stopped")
            if not result
            else _("void")
            if result.voided
            else change(_, result.credits, CREDIT),
        )

    return lines(*map(line, history.games))


def game_label(game: PastGame) -> str:
    result = game.result
    sign = "✋" if not result else "🚫" if result.voided else _OUTCOMES[result.outcome]
    return f"{sign} №{game.snapshot.table.id}"


def game_buttons(
    _: Locale, history: History, tap: Callable[[Table], CallbackData]
) -> list[list[Button]]:
    return in_rows(
        (Button(game_label(game), tap(game.snapshot.table)) for game in history.games), 2
    )


def history_screen(_: Locale, history: History) -> Screen:
    games = game_buttons(_, history, lambda table: OpenStep(token=table.token, step=0))
    hint = _("Tap a game to step through it, or to download it.")
    turns = pager(history.number, history.more, lambda number: OpenHistory(page=number))
    return Screen(
        paragraphs(
            bold("📜 " + _("History")),
            game_lines(_, history),
            hint if games else _("No games yet. Your first is one /play away."),
        ),
        [*games, turns, [back(_, Page.PROFILE)]],
    )


def step_screen(_: Locale, snapshot: Snapshot[Table], step: int, reader: Player) -> Screen:
    """The position after so many visible moves, with every hand open."""
    table, steps = snapshot.table, _steps(snapshot.table.game)
    last = len(steps) - 1
    step = min(step, last)
    view = steps[step].view()
    names = marked_names(view.rules, seat_names(_, snapshot), None)
    hands = (
        spaced(
            f"{names[seat]}:", cards_text(_, in_order(list(hand), view.trumps, reader.preferences))
        )
        for seat in names
        if (hand := steps[step].hand(seat))
    )

    def go(label: str, to: int) -> Button:
        return Button(label, OpenStep(token=table.token, step=to)) if to != step else GAP

    return Screen(
        paragraphs(
            dotted(bold(_("Move {n} of {all}", n=step, all=last)), date(_, table.touched_at)),
            Position(_, snapshot, view).text(verdict(_, table, names) if step == last else None),
            lines(*hands),
        ),
        [
            [go("⏮", 0), go("◀️", max(0, step - 1)), go("▶️", min(last, step + 1)), go("⏭", last)],
            [review_button(_, table)] if table.seat(reader.id) else [],
            [
                Button("⬇️ " + _("Download"), buttons.VerifyDeal(token=table.token)),
                back(_, Page.HISTORY),
            ],
        ],
    )


def record_screen(_: Locale, snapshot: Snapshot[Table]) -> Screen:
    """The record as a file, with the result of `durak replay`'s check of its deal."""
    table, text = snapshot.table, str(record_of(_, snapshot))
    try:
        Record.parse(text)
        finding = bold("✅ " + _("The deal is fair: it follows from the secret and the cuts."))
    except RecordError:
        finding = bold("❌ " + _("The deal does not follow from the secret. Tell the operator."))
    caption = paragraphs(
        finding,
        lines(
            spaced(_("Deal hash:"), code(table.proof.promise)),
            spaced(_("Secret:"), code(table.proof.secret)),
        ),
        _(
            "The hash should be the one in the lobby. To check it all yourself: {command}",
            command=code(f"durak replay durak-{table.id}.txt"),
        ),
    )
    return Screen(caption, file=File(f"durak-{table.id}.txt", text))


def record_of(_: Locale, snapshot: Snapshot[Table]) -> Record:
    table = snapshot.table
    assert not table.live, "a record gives every card away"
    players = (snapshot.players[player_id] for player_id in table.player_ids)
    seats_shuffled = not table.previous_id and not table.setup.rules.teams
    return Record(
        table.game,
        {
            **{f"seat-{seat}": _whole_name(_, player) for seat, player in enumerate(players, 1)},
            "date": f"{datetime.fromtimestamp(table.touched_at, UTC):%Y-%m-%dT%H:%M:%SZ}",
            **table.proof.headers(seated=len(table.seats) if seats_shuffled else None),
        },
    )


def _whole_name(_: Locale, player: Player) -> str:
    return name_of(_, player) if player.name_hidden or not player.name else player.name


def _steps(game: Game) -> list[Game]:
    """The deal, and the game after each move that changed what there is to see."""
    steps = [current := Game(game.deal)]
    for move in game.moves:
        current = current.play(move)
        if len(current.history) > len(steps[-1].history) or current.result:
            steps.append(current)
    return steps
