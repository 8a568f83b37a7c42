"""One page of a list that may be long."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)


@dataclass(frozen=True, slots=True)
class Listing(Generic[T]):
    rows: tuple[T, ...]
    number: int = 0
    """Counted from 0."""
    more: bool = False
    """Whether another page follows."""


def page_of(rows: Sequence[T], number: int, size: int) -> Listing[T]:
    start, end = number * size, (number + 1) * size
    return Listing(tuple(rows[start:end]), number, len(rows) > end)
