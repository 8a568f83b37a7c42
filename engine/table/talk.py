"""What players say at a table, and who may say and hear it."""

from enum import StrEnum
from typing import NamedTuple

from engine.table.base import Kind
from engine.table.table import AnyTable

LONGEST_REMARK = 120


class Phrase(StrEnum):
    """A set phrase. Each reader gets it in their own language."""

    HELLO = "hello"
    GOOD_LUCK = "luck"
    YOUR_MOVE = "move"
    ONE_MOMENT = "moment"
    WELL_PLAYED = "well"
    OOPS = "oops"
    THANKS = "thanks"
    ONE_MORE = "again"


class Remark(NamedTuple):
    id: int
    """Later remarks have greater ones."""
    player_id: int
    bout: int
    text: str
    """As it was typed. Empty for a set phrase."""
    phrase: Phrase | None


def allows_typing(table: AnyTable) -> bool:
    """Strangers get only set phrases. A tournament without a group is open to anyone."""
    return not (table.among_strangers or (table.kind is Kind.MATCH and not table.group_id))
