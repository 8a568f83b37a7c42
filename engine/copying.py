"""Copies of frozen dataclasses, for the few of which every move makes several."""

from typing import TypeVar

T = TypeVar("T")


def copy_with(value: T, **changes: object) -> T:
    """`dataclasses.replace`, ten times as fast. It checks nothing, and the class has no slots."""
    copy = object.__new__(type(value))
    vars(copy).update(vars(value), **changes)
    return copy
