"""Reading a record's file, and printing from it safely. `replay` and `review` share these."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import regex

from engine import Card, Record, RecordError
from engine.record import MAX_BYTES

# Every move repeats a name, so names are cut. Telegram's longest, 64 + 1 + 64, stays whole.
_LONGEST_NAME = 129
# Controls, line breaks and direction marks. Joiners and tags only shape letters and emoji.
_CONTROLS = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]--[\p{Join_Control}\p{Emoji_Component}]]"
)


def read_record(path: Path) -> Record:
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


@contextmanager
def printing() -> Iterator[None]:
    """Guard output against a narrow encoding, and exit with status 1 on a closed pipe."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every output encoding has the suit symbols, or a name's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The pipe was closed, as by `head`. Python would flush and fail again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def seat_name(record: Record, seat: int) -> str:
    name = record.headers.get(f"seat-{seat}")
    if not name:
        return f"Seat {seat}"
    name = escaped(name[: _LONGEST_NAME + 1])
    if len(name) > _LONGEST_NAME:
        name = "".join(regex.findall(r"\X", name[:_LONGEST_NAME])[:-1]) + "…"
    return f"{name} ({seat})"


def escaped(text: str) -> str:
    """The text with control characters escaped, so that it is safe to print on a terminal."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards) or "nothing"
