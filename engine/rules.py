"""The options that a table agrees on before the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

HAND_SIZE = 6
MIN_PLAYERS = 2
MAX_PLAYERS = 6
_MIN_TEAM_PLAYERS = 4

# How each option and its values are written, the default first.
OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "deck": {"36": 36, "24": 24, "52": 52},
    "transfer": {"off": False, "on": True},
    "throw-in": {"all": "all", "neighbours": "neighbours"},
    "limit": {"6": 6, "none": None},
    "first-five": {"on": True, "off": False},
    "draw": {"on": True, "off": False},
    "cheating": {"off": False, "on": True},
    "show": {"off": False, "on": True},
    "teams": {"off": False, "on": True},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One choice for every option. As text it names what differs from the defaults.

    >>> Rules.parse("transfer=on deck=24") == Rules(deck=24, transfer=True)
    True
    >>> str(Rules(limit=None))
    'limit=none'
    """

    deck: Literal[24, 36, 52] = 36
    transfer: bool = False
    throw_in: Literal["all", "neighbours"] = "all"
    limit: Literal[6] | None = 6
    first_five: bool = True
    draw: bool = True
    cheating: bool = False
    show: bool = False
    teams: bool = False

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if (value := getattr(self, _field(option))) not in values.values():
                raise ValueError(f"{option} cannot be {value!r}")

    @staticmethod
    def parse(text: str) -> "Rules":
        """Read `option=value` pairs; what they leave out has its default."""
        chosen: dict[str, str] = {}
        rules = Rules()
        for pair in text.lower().split():
            option, _, value = pair.partition("=")
            if chosen.setdefault(option, value) != value:
                raise ValueError(f"{option} is given twice")
            rules = rules.choose(option, value)
        return rules

    def choose(self, option: str, value: str) -> "Rules":
        """These rules with one option changed, both written as in a record."""
        if option not in OPTIONS:
            raise ValueError(f"{option!r} is not one of the options: {', '.join(OPTIONS)}")
        if value not in OPTIONS[option]:
            raise ValueError(f"{option} must be {' or '.join(OPTIONS[option])}, not {value!r}")
        return replace(self, **{_field(option): OPTIONS[option][value]})

    def choice(self, option: str) -> str:
        """The value of one option, written as in a record."""
        chosen = getattr(self, _field(option))
        return next(word for word, value in OPTIONS[option].items() if value == chosen)

    @property
    def max_players(self) -> int:
        return min(MAX_PLAYERS, self.deck // HAND_SIZE)

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers of players that these rules can be dealt to."""
        fewest, step = (_MIN_TEAM_PLAYERS, 2) if self.teams else (MIN_PLAYERS, 1)
        return tuple(range(fewest, self.max_players + 1, step))

    def side(self, seat: int) -> int:
        """Seats of one side win and lose together. With teams, odd seats are 1 and even ones 2."""
        return 2 - seat % 2 if self.teams else seat

    def __str__(self) -> str:
        changed = (name for name in OPTIONS if self.choice(name) != next(iter(OPTIONS[name])))
        return " ".join(f"{name}={self.choice(name)}" for name in changed)


def _field(option: str) -> str:
    return option.replace("-", "_")
