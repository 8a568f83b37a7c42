"""All that a host chooses: the rules of the game, and the table's own options."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from engine import Rules
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.rules import OPTIONS as RULE_OPTIONS
from engine.scoring.calendar import DAY
from engine.scoring.pot import STAKES, USUAL_STAKE


class Lead(StrEnum):
    """Who leads the first bout."""

    LOWEST_TRUMP = "trump"
    FIRST_SEAT = "first"
    UNDER_THE_FOOL = "under"
    FROM_UNDER_THE_FOOL = "from-under"


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    SLOW = "slow"
    BRISK = "brisk"
    RELAXED = "relaxed"
    DAYS = "days"

    def turn(self, normal_seconds: float) -> float:
        """The length of a turn, given that at normal speed."""
        return DAY if self is Speed.DAYS else normal_seconds * _FACTORS[self]


_FACTORS = {
    Speed.FAST: 1 / 3,
    Speed.BRISK: 1 / 2,
    Speed.NORMAL: 1,
    Speed.RELAXED: 2,
    Speed.SLOW: 10,
}


_TABLE_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "lead": {lead.value: lead for lead in Lead},
    "seats": {str(seats): seats for seats in range(MAX_PLAYERS, MIN_PLAYERS - 1, -1)},
    "speed": {speed.value: speed for speed in Speed},
    "stake": {str(stake): stake for stake in STAKES},
}

# Each option's values as they are written.
OPTIONS = {name: tuple(values) for name, values in {**RULE_OPTIONS, **_TABLE_OPTIONS}.items()}


PRESETS = {
    "classic": Rules(),
    "transfer": Rules(transfer=True),
    "pairs": Rules(teams=True),
    "cheaters": Rules(cheating=True),
}


@dataclass(frozen=True)
class Setup:
    """Written as `option=value` pairs, as after /durak."""

    rules: Rules = field(default_factory=Rules)
    lead: Lead = Lead.LOWEST_TRUMP
    seats: int = MAX_PLAYERS
    speed: Speed = Speed.NORMAL
    stake: int = USUAL_STAKE

    @staticmethod
    def parse(text: str) -> "Setup":
        setup = Setup()
        for pair in text.split():
            setup = setup.choose(*pair.split("="))
        return setup

    def choose(self, option: str, value: str) -> "Setup":
        """This setup with one option changed. Raises ValueError."""
        if value not in OPTIONS.get(option, ()):
            raise ValueError(f"{option}={value} is no choice")
        if option in _TABLE_OPTIONS:
            return replace(self, **{option: _TABLE_OPTIONS[option][value]})
        return replace(self, rules=self.rules.choose(option, value))

    def choice(self, option: str) -> str:
        return str(getattr(self, option)) if option in _TABLE_OPTIONS else self.rules.choice(option)

    @property
    def over_days(self) -> bool:
        return self.speed is Speed.DAYS

    @property
    def capacity(self) -> int:
        return min(self.seats, self.rules.max_players)

    @property
    def fingerprint(self) -> int:
        """A checksum that a Ready button carries, so that nobody agrees to unseen options."""
        return zlib.crc32(self.text.encode())

    @cached_property
    def text(self) -> str:
        # Every option is written, so that a stored table outlives a change of defaults.
        return " ".join(f"{option}={self.choice(option)}" for option in OPTIONS)

    def __str__(self) -> str:
        return self.text
