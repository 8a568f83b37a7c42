"""`durak replay`: play records through the engine and tell what happened."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.commands.records import escaped, labels, printing, read_record, seat_name
from engine import (
    Attack,
    Beat,
    BoutClosed,
    Caught,
    Ending,
    Event,
    FalselyAccused,
    Game,
    Record,
    RecordError,
    Result,
    Show,
    Take,
    Transfer,
    Undone,
)

_ENDINGS = {
    Ending.PLAYED_OUT: "The cards were played out.",
    Ending.DEADLOCK: "The same cards went round for thirty bouts.",
    Ending.RESIGNED: "The game was given up.",
    Ending.TIMED_OUT: "A turn ran out.",
}


@printing()
def replay(paths: Iterable[Path], *, as_json: bool) -> int:
    """Print every record, and return the exit status."""
    status = 0
    for path in paths:
        try:
            record = read_record(path)
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps({"ok": False, "line": error.line, "reason": error.reason}))
            else:
                print(escaped(f"{path}: {error}"), file=sys.stderr)
        else:
            if as_json:
                print(json.dumps(_position(record.game)))
            else:
                print(f"== {escaped(str(path))}")
                sys.stdout.writelines(f"{line}\n" for line in _story(record))
                print()
    return status


def _position(game: Game) -> dict[str, object]:
    view = game.view()
    return {
        "ok": True,
        "over": game.result is not None,
        "fool": game.result.fool if game.result else None,
        "losers": game.result.losers if game.result else (),
        "places": view.places,
        "talon": view.talon,
        "marked": sorted(view.marked),
        "hands": {seat: sorted(map(str, game.hand(seat))) for seat in game.deal.seats},
        "legal": [str(move) for move in game.legal_moves()],
    }


def _story(record: Record) -> Iterator[str]:
    game, deal = record.game, record.game.deal
    names = {seat: seat_name(record, seat) for seat in deal.seats}
    yield f"Rules: {str(deal.rules) or 'the defaults'}. Trump card: {deal.trump_card.label}."
    if "secret" in record.headers:
        promise = record.headers["hash"].strip()  # a quoted one may come with line breaks
        yield f"The deal is checked: it follows from the secret behind {promise}."
    yield from (f"  {names[seat]} is dealt {labels(sorted(deal.hand(seat)))}" for seat in names)
    if deal.rules.teams:
        teams = (", ".join(names[seat] for seat in deal.seats[first::2]) for first in (0, 1))
        yield f"Teams: {' against '.join(teams)}."
    bout, told = 1, 0
    for event in game.history:
        if bout > told:
            yield f"Bout {bout}"
            told = bout
        yield f"  {_tell(event, names)}"
        bout += isinstance(event, BoutClosed)
    yield from _outcome(game, names)


def _outcome(game: Game, names: dict[int, str]) -> Iterator[str]:
    view, result = game.view(), game.result
    yield _ENDINGS[result.ending] if result else f"The game goes on. Talon: {view.talon}."
    for place, seats in enumerate(view.places, 1):
        yield f"  Place {place}: {', '.join(names[seat] for seat in seats)}"
    if result:
        yield from _losers(result, names)
    else:
        yield from (f"  {names[s]} holds {labels(sorted(game.hand(s)))}" for s in view.playing)
        yield f"  Waiting for {', '.join(names[seat] for seat in game.awaited)}"


def _losers(result: Result, names: dict[int, str]) -> Iterator[str]:
    if not result.losers:
        yield "  A draw: there is no fool"
    if len(result.losers) > 1:
        yield f"  The losing team: {', '.join(names[seat] for seat in result.losers)}"
    if result.fool:
        yield f"  The fool: {names[result.fool]}"


def _tell(event: Event, names: dict[int, str]) -> str:
    match event:
        case Attack(seat, cards):
            return f"{names[seat]} attacks with {labels(cards)}"
        case Beat(seat, target, card):
            return f"{names[seat]} beats {target.label} with {card.label}"
        case Transfer(seat, card):
            return f"{names[seat]} transfers with {card.label}"
        case Show(seat, card):
            return f"{names[seat]} transfers by showing {card.label}"
        case Take(seat):
            return f"{names[seat]} takes"
        case Undone(seat, cards):
            return f"{names[seat]} takes back {labels(cards)}"
        case Caught(seat, cheat, card, returned):
            back = labels(card for _, card in returned)
            return f"{names[seat]} catches {names[cheat]} with {card.label}; back in hand: {back}"
        case FalselyAccused(seat, _, card):
            return f"{names[seat]} wrongly challenges {card.label} and is marked"
        case BoutClosed(defender, taken):
            return f"{names[defender]} picks up the table" if taken else "The table is discarded"
