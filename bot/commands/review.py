"""`durak review`: the coach's review of a record."""

from collections.abc import Iterator
from pathlib import Path

from bot.commands.records import escaped, labels, printing, read_record, seat_name
from bot.core.tables.thinking import SECONDS_A_REVIEW, cpu_budget
from bot.errors import OperatorError
from bot.locales import ENGLISH, locale_for
from bot.wording.cards import pair_text
from bot.wording.coach import GRAPH, chances, explanation, graph_line, move_text, review_note
from engine import Game, RecordError
from engine.coach.review import Findings, advice_at, giving_up, review, view_at

# Several times the longest real game. Only endless undoing makes a longer record.
MOST_MOVES = 2000


@printing()
def review_record(path: Path, seat: int | None) -> None:
    """Print the review of one seat or of all. Raises OperatorError."""
    try:
        record = read_record(path)
    except RecordError as error:
        raise OperatorError(escaped(f"{path}: {error}")) from None
    game = record.game
    if len(game.moves) > MOST_MOVES:
        raise OperatorError(f"a game to review may have at most {MOST_MOVES} moves")
    if seat is not None and seat not in game.deal.seats:
        raise OperatorError(f"this game has seats 1 to {game.deal.players}")
    for each in [seat] if seat else game.deal.seats:
        found = review(game, each, cpu_budget(SECONDS_A_REVIEW))
        print(f"== {seat_name(record, each)}", *_lines(game, each, found), sep="\n", flush=True)


def _lines(game: Game, seat: int, found: Findings) -> Iterator[str]:
    _ = locale_for(ENGLISH)
    yield review_note(_, found.moments, giving_up(game, seat))
    if len(found.graph) > 1:
        yield f"{GRAPH}: {graph_line(found.graph)}"
    for moment in found.moments:
        view, (played, better) = view_at(game, moment), chances(_, moment)
        yield f"Bout {view.bout}. Trump card: {view.trump_card.label}. Talon: {view.talon}."
        yield f"  Hand:   {labels(view.hand)}"
        yield f"  Table:  {'  '.join(pair_text(_, pair) for pair in view.table) or 'empty'}"
        yield f"  Played: {move_text(_, game.moves[moment.number], view)}: {played}"
        yield f"  Better: {move_text(_, moment.better, view)}: {better}"
        yield f"  Why:    {explanation(_, advice_at(game, moment, view), view)}"
