"""A table's rules, as a line to read and as a menu to change."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.locales import N_, Locale
from bot.screens.screen import Button, Row, dotted, duration, in_rows, option
from storage.model.setup import OPTIONS, Setup, Speed

_LABELS = {
    ("transfer", "off"): N_("Throw-in"),
    ("transfer", "on"): N_("Transfer game"),
    ("throw-in", "all"): N_("All throw in"),
    ("throw-in", "neighbours"): N_("Neighbours throw in"),
    ("limit", "6"): N_("Up to 6 a bout"),
    ("limit", "none"): N_("No card limit"),
    ("first-five", "on"): N_("First discard: 5"),
    ("first-five", "off"): N_("First discard: as any"),
    ("draw", "on"): N_("Draws allowed"),
    ("draw", "off"): N_("No draws"),
    ("lead", "trump"): N_("Lowest trump leads"),
    ("lead", "first"): N_("First seat leads"),
    ("lead", "under"): N_("Under the fool"),
    ("lead", "from-under"): N_("From under the fool"),
}
_SPEED_SIGNS = {Speed.FAST: "🐇", Speed.NORMAL: "⏱", Speed.SLOW: "🐢"}
# The rest are named only where they differ from the defaults.
_ALWAYS_NAMED = ("deck", "transfer", "speed")


def describe(_: Locale, setup: Setup, turn_seconds: float) -> Markup:
    usual = Setup()
    return dotted(
        *(
            choice_label(_, name, setup.choice(name), turn_seconds)
            for name in OPTIONS
            if name in _ALWAYS_NAMED
            or (name != "seats" and setup.choice(name) != usual.choice(name))
        )
    )


def setup_rows(
    _: Locale, setup: Setup, turn_seconds: float, tap: Callable[[str, str], CallbackData]
) -> list[Row]:
    """Every value is one tap away: a group has few edits to spend on paging through them."""

    def button(name: str, value: str) -> Button:
        label = choice_label(_, name, value, turn_seconds)
        return option(label, tap(name, value), chosen=setup.choice(name) == value)

    return [
        row
        for name in OPTIONS
        for row in in_rows((button(name, v) for v in _values(name)), 2 if name == "lead" else 5)
    ]


def choice_label(_: Locale, name: str, value: str, turn_seconds: float) -> str:
    if name == "deck":
        return _.plural("{n} card", "{n} cards", int(value))
    if name == "seats":
        return f"👤{value}"
    if name == "speed":
        speed = Speed(value)
        return f"{_SPEED_SIGNS[speed]} {duration(_, turn_seconds * speed.factor)}"
    return _(_LABELS[name, value])


def _values(name: str) -> list[str]:
    if name == "speed":
        return list(_SPEED_SIGNS)
    values = OPTIONS[name]
    return sorted(values, key=int) if all(map(str.isdecimal, values)) else list(values)
