"""Dataclasses and named tuples as rows, and back. Each field has the column of its name.

A setup is stored as its text, and a collection or a nested dataclass as JSON.
"""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_origin, get_type_hints

from pydantic import TypeAdapter

from engine.table import Setup
from storage.database import Row

T = TypeVar("T")


class _Codec(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] | None = None
    """None if SQLite takes the value as it is."""


def to_row(value: Any, *left_out: str) -> dict[str, Any]:
    """The `id` is always left out, since the database assigns it."""
    return {
        name: write(getattr(value, name)) if write else getattr(value, name)
        for name, (_, write) in _codecs(value.__class__, "id", *left_out).items()
    }


def from_row(kind: Callable[..., T], row: Row, **given: Any) -> T:
    """The fields that are `given` are not read from the row."""
    stored = {name: read(row[name]) for name, (read, _) in _codecs(kind, *given).items()}
    return kind(**stored, **given)


@cache
def _codecs(kind: Any, *left_out: str) -> dict[str, _Codec]:
    hints = get_type_hints(kind)
    return {name: _codec(hint) for name, hint in hints.items() if name not in left_out}


def _codec(hint: Any) -> _Codec:
    if hint in (Setup, Setup | None):
        return _Codec(lambda text: text and Setup.parse(text), lambda setup: setup and setup.text)
    adapter = TypeAdapter(hint)
    if get_origin(hint) in (tuple, frozenset) or is_dataclass(hint):
        return _Codec(adapter.validate_json, lambda value: adapter.dump_json(value).decode())
    return _Codec(adapter.validator.validate_python)
