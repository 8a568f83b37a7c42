"""`durak replay`: play records through the engine and tell what happened."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import regex

from engine import (
    Attack,
    Beat,
    BoutClosed,
    Card,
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
from engine.record import MAX_BYTES

# Every move repeats a name, so names are cut. Telegram's longest, 64 + 1 + 64, stays whole.
_LONGEST_NAME = 129
# Controls, line breaks and direction marks. Joiners and tags only shape letters and emoji.
_CONTROLS = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]--[\p{Join_Control}\p{Emoji_Component}]]"
)
_ENDINGS = {
    Ending.PLAYED_OUT: "The cards were played out.",
    Ending.DEADLOCK: "The same cards went round for thirty bouts.",
    Ending.RESIGNED: "The game was given up.",
    Ending.TIMED_OUT: "A turn ran out.",
}


def replay(paths: Iterable[Path], *, as_json: bool) -> int:
    """Print every record, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every output encoding has the suit symbols, or a name's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _print_all(paths, as_json=as_json)
        sys.stdout.flush()
    except BrokenPipeError:
        # The pipe was closed, as by `head`. Python would flush and fail again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _print_all(paths: Iterable[Path], *, as_json: bool) -> int:
    status = 0
    for path in paths:
        try:
            record = _read(path)
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps({"ok": False, "line": error.line, "reason": error.reason}))
            else:
                print(_escaped(f"{path}: {error}"), file=sys.stderr)
        else:
            if as_json:
                print(json.dumps(_position(record.game)))
            else:
                print(f"== {_escaped(str(path))}")
                sys.stdout.writelines(f"{line}\n" for line in _story(record))
                print()
    return status


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise RecordError(1, "a record may be at most 1 MB")
        return Record.parse(content.decode())
    except OSError as error:
        raise RecordError(1, f"the file cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines())
        raise RecordError(line, "this is not UTF-8 text; save the file as UTF-8") from error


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
    names = {seat: _name(record, seat) for seat in deal.seats}
    yield f"Rules: {str(deal.rules) or 'the defaults'}. Trump card: {deal.trump_card.label}."
    if "secret" in record.headers:
        promise = record.headers["hash"].strip()  # a quoted one may come with line breaks
        yield f"The deal is checked: it follows from the secret behind {promise}."
    yield from (f"  {names[seat]} is dealt {_cards(sorted(deal.hand(seat)))}" for seat in names)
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
        yield from (f"  {names[s]} holds {_cards(sorted(game.hand(s)))}" for s in view.playing)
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
            return f"{names[seat]} attacks with {_cards(cards)}"
        case Beat(seat, target, card):
            return f"{names[seat]} beats {target.label} with {card.label}"
        case Transfer(seat, card):
            return f"{names[seat]} transfers with {card.label}"
        case Show(seat, card):
            return f"{names[seat]} transfers by showing {card.label}"
        case Take(seat):
            return f"{names[seat]} takes"
        case Undone(seat, cards):
            return f"{names[seat]} takes back {_cards(cards)}"
        case Caught(seat, cheat, card, returned):
            back = _cards(card for _, card in returned)
            return f"{names[seat]} catches {names[cheat]} with {card.label}; back in hand: {back}"
        case FalselyAccused(seat, _, card):
            return f"{names[seat]} wrongly challenges {card.label} and is marked"
        case BoutClosed(defender, taken):
            return f"{names[defender]} picks up the table" if taken else "The table is discarded"


def _name(record: Record, seat: int) -> str:
    name = record.headers.get(f"seat-{seat}")
    if not name:
        return f"Seat {seat}"
    name = _escaped(name[: _LONGEST_NAME + 1])
    if len(name) > _LONGEST_NAME:
        name = "".join(regex.findall(r"\X", name[:_LONGEST_NAME])[:-1]) + "…"
    return f"{name} ({seat})"


def _escaped(text: str) -> str:
    """The text with control characters escaped, so that it is safe to print on a terminal."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards) or "nothing"
