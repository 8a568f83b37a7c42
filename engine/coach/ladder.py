"""The ladder: a game against each character in turn. Some rungs teach a variant."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ai import Character, Computer
from engine.rules import Rules

_RULES = {
    Character.FROG: Rules(transfer=True),
    Character.DOG: Rules(teams=True),
    Character.FOX: Rules(cheating=True),
}
_COMPANY = {Character.DOG: (Character.PIG, Character.HAMSTER)}


class Rung(NamedTuple):
    number: int
    """From 1."""
    character: Character
    rules: Rules
    company: tuple[Character, ...]
    """With teams: the player's partner, and then the character's. Both are from lower rungs."""

    @property
    def coins(self) -> int:
        """What the first win pays."""
        return 2 + self.number


RUNGS = {
    character: Rung(number, character, _RULES.get(character, Rules()), _COMPANY.get(character, ()))
    for number, character in enumerate(Character, 1)
}


def rung_among(computers: Iterable[Computer | None]) -> Rung | None:
    """The rung that a table with these computers is. Elsewhere they play at a level."""
    return max((RUNGS[each] for each in computers if isinstance(each, Character)), default=None)
