"""A game as text: a version line, headers, then one move a line."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType

from engine import proof
from engine.cards import Card
from engine.deal import Deal, check_deck, check_players
from engine.game import Game
from engine.moves import Move
from engine.rules import Rules

VERSION = "1"
MAX_BYTES = 1_000_000

_DEAL_HEADERS = ("rules", "players", "deck", "lead")
_SHORT_LINE = 20
_LINE_END = re.compile(r"\r\n|\r|\n")
_HEADER = re.compile(r"([^\W\d][^:#]*):(.*)")
_HEADER_NAME = re.compile(r"[a-z][a-z0-9-]*")
# Possessive, or the matcher would store a backtracking point for each character of a value.
_QUOTED = re.compile(r'\s*("(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+")\s*(?:#.*)?')

Line = tuple[int, str]


class RecordError(ValueError):
    """A record that cannot be played. `line` counts from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


@dataclass(frozen=True, slots=True)
class Record:
    """A game and its further headers, such as `seat-1` for a name. `str` writes it out."""

    game: Game
    headers: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in self.headers:
            if name in _DEAL_HEADERS or not _HEADER_NAME.fullmatch(name):
                raise ValueError(f"{name!r} cannot name a further header")
        object.__setattr__(self, "headers", MappingProxyType(dict(self.headers)))

    @staticmethod
    def parse(text: str) -> "Record":
        """Read a record and play its moves. Raises RecordError."""
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise RecordError(1, "a record may be at most 1 MB")
        first, *lines = _lines(text) or [(1, "")]
        _check_version(first)
        headers, moves = _split(lines)
        deal = _deal(headers, end=moves[0][0] if moves else (lines or [first])[-1][0])
        _check_proof(headers, deal)
        game = _played(deal, moves)
        further = {
            name: value
            for name, (_, value) in headers.items()
            if name not in _DEAL_HEADERS and _HEADER_NAME.fullmatch(name)
        }
        return Record(game, further)

    def __str__(self) -> str:
        deal = self.game.deal
        own = (deal.rules, deal.players, " ".join(map(str, deal.deck)), deal.lead or "")
        lines = [f"durak {VERSION}"]
        lines += (
            f"{n}: {value}" for n, value in zip(_DEAL_HEADERS, own, strict=True) if str(value)
        )
        lines += (f"{name}: {_quote(value)}" for name, value in self.headers.items())
        lines += map(str, self.game.moves)
        return "\n".join(lines) + "\n"


def _lines(text: str) -> list[Line]:
    # str.splitlines would also break at characters that a name may hold.
    numbered = enumerate(_LINE_END.split(text.removeprefix("\ufeff")), 1)
    return [(number, line) for number, raw in numbered if (line := raw.strip()) and line[0] != "#"]


def _check_version(first: Line) -> None:
    match _uncommented(first[1]).lower().split():
        case ["durak", version] if version != VERSION:
            raise RecordError(first[0], f"only version {VERSION} can be read, not {version!r}")
        case ["durak", _]:
            return
    raise RecordError(first[0], f"a record starts with the line 'durak {VERSION}'")


def _split(lines: list[Line]) -> tuple[dict[str, Line], list[Line]]:
    headers: dict[str, Line] = {}
    for index, (number, line) in enumerate(lines):
        header = _HEADER.fullmatch(line)
        if not header:
            return headers, lines[index:]
        name = header[1].strip().lower()
        if name in headers and name in _DEAL_HEADERS:
            raise RecordError(number, f"the header '{name}:' is given twice")
        headers[name] = number, _unquote(header[2])
    return headers, []


def _deal(headers: Mapping[str, Line], end: int) -> Deal:
    for name in ("players", "deck"):
        if name not in headers:
            raise RecordError(end, f"the header '{name}:' must come before the moves")
    number, text = headers.get("rules", (1, ""))
    with _at(number):
        rules = Rules.parse(re.sub(r" ?= ?", "=", " ".join(text.split())))
    number, text = headers["players"]
    with _at(number):
        players = _number(text)
        check_players(players, rules)
    number, text = headers["deck"]
    with _at(number):
        deck = tuple(map(Card.parse, text.split()))
        check_deck(deck, rules)
    if "lead" not in headers:
        return Deal(rules, players, deck)
    number, text = headers["lead"]
    with _at(number):
        return Deal(rules, players, deck, _number(text))


def _check_proof(headers: Mapping[str, Line], deal: Deal) -> None:
    try:
        proof.check({name: value for name, (_, value) in headers.items()}, deal)
    except proof.BadProof as error:
        raise RecordError(headers.get(error.header, headers["secret"])[0], str(error)) from error


def _played(deal: Deal, lines: list[Line]) -> Game:
    number = 0

    def moves() -> Iterator[Move]:
        nonlocal number
        for line in lines:
            number, text = line
            yield _remembered_move(text) if len(text) <= _SHORT_LINE else _move(text)

    try:
        return Game(deal, moves())
    except ValueError as error:
        raise RecordError(number, str(error)) from error


def _move(line: str) -> Move:
    if ":" in line and _HEADER.fullmatch(line):
        raise ValueError("headers must come before the moves")
    return Move.parse(_uncommented(line))


# Parsing a move costs nearly as much as playing it, and the same lines recur in most games.
_remembered_move = lru_cache(maxsize=4096)(_move)


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(line, str(error)) from error


def _number(text: str) -> int:
    if not text.isdecimal():
        raise ValueError(f"{text!r} is not a whole number")
    return int(text)


def _uncommented(text: str) -> str:
    return text.partition("#")[0].strip()


def _quote(value: str) -> str:
    """The value unchanged, or as a JSON string if it would not parse back the same."""
    if value.isprintable() and _unquote(value) == value:
        return value
    return json.dumps(value, ensure_ascii=not value.isprintable())


def _unquote(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return str(json.loads(quoted[1], strict=False)) if quoted else _uncommented(text)
