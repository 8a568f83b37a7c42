"""A table's rules, as a line to read and as a menu to change."""

from collections.abc import Callable, Iterable

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.money import CREDIT, amount
from bot.chat.ui.screen import Button, Row, dotted, duration, in_rows, option
from bot.locales import N_, Locale
from engine.scoring.achievements import Variant
from engine.scoring.pot import STAKES
from engine.table.setup import OPTIONS, Setup, Speed

VARIANTS = {Variant.THROW_IN: N_("Throw-in"), Variant.TRANSFER: N_("Transfer game")}
# All together would be taller than a phone.
MAIN_OPTIONS = ("deck", "transfer", "cheating", "speed", "stake")
OTHER_OPTIONS = tuple(name for name in OPTIONS if name not in MAIN_OPTIONS)
_LABELS = {
    ("transfer", "off"): N_("Throw-in"),
    ("transfer", "on"): N_("Transfer game"),
    ("throw-in", "neighbours"): N_("Neighbours throw in"),
    ("limit", "none"): N_("No card limit"),
    ("first-five", "off"): N_("First discard: as any"),
    ("draw", "off"): N_("No draws"),
    ("cheating", "on"): N_("Cheating allowed"),
    ("stake", "0"): N_("No stake"),
    ("lead", "trump"): N_("Lowest trump leads"),
    ("lead", "first"): N_("First seat leads"),
    ("lead", "under"): N_("Lead at the fool"),
    ("lead", "from-under"): N_("Lead after the fool"),
}
# A phone of 320 px has room for these only one to a row, so each is a single button.
_CHECKBOXES = ("throw-in", "limit", "first-five", "draw", "cheating")
_IN_ROW = {"seats": 3, "lead": 1}
_SPEED_SIGNS = {Speed.FAST: "🐇", Speed.NORMAL: "⏱", Speed.SLOW: "🐢"}
# The rest are named only where they differ from the defaults.
_ALWAYS_NAMED = ("deck", "transfer", "speed", "stake")


def describe(
    _: Locale, setup: Setup, turn_seconds: float, options: Iterable[str] = OPTIONS
) -> Markup:
    usual = Setup()
    return dotted(
        *(
            choice_label(_, name, setup.choice(name), turn_seconds).replace(" ", "\xa0")
            for name in options
            if name in _ALWAYS_NAMED
            or (name != "seats" and setup.choice(name) != usual.choice(name))
        )
    )


def setup_rows(
    _: Locale,
    setup: Setup,
    turn_seconds: float,
    tap: Callable[[str, str], CallbackData],
    options: Iterable[str] = OPTIONS,
) -> list[Row]:
    """Nearly every value is one tap away: a group has few edits to spend on paging."""

    def button(name: str, value: str) -> Button:
        label = choice_label(_, name, value, turn_seconds)
        # The text above names these, so their narrow buttons can do without the tick.
        tick = name not in _ALWAYS_NAMED
        return option(label, tap(name, value), setup.choice(name) == value, tick=tick)

    def checkbox(name: str) -> Button:
        usual, other = OPTIONS[name]
        if setup.choice(name) == other:
            return option(_(_LABELS[name, other]), tap(name, usual), chosen=True)
        return Button("☐ " + _(_LABELS[name, other]), tap(name, other))

    def buttons(name: str) -> list[Button]:
        if name in _CHECKBOXES:
            return [checkbox(name)]
        return [button(name, value) for value in _values(name, setup)]

    return [row for name in options for row in in_rows(buttons(name), _IN_ROW.get(name, 2))]


def stakes_near(stake: int) -> list[int]:
    """The low ones, and the steps around this one."""
    step = STAKES.index(stake)
    return sorted({*STAKES[:3], *STAKES[max(0, step - 1) :][:3], *STAKES[: 6 if step < 4 else 0]})


def choice_label(_: Locale, name: str, value: str, turn_seconds: float) -> str:
    if name == "deck":
        return _.plural("{n} card", "{n} cards", int(value))
    if name == "seats":
        return f"👤{value}"
    if name == "speed":
        speed = Speed(value)
        return f"{_SPEED_SIGNS[speed]} {duration(_, turn_seconds * speed.factor)}"
    if name == "stake" and int(value):
        return amount(_, int(value), CREDIT)
    return _(_LABELS[name, value])


def confirmation(_: Locale, name: str, value: str, turn_seconds: float) -> str:
    """A checkbox's usual value has no label of its own, so it is shown unticked."""
    if name in _CHECKBOXES and value == OPTIONS[name][0]:
        return "☐ " + _(_LABELS[name, OPTIONS[name][1]])
    return "✓ " + choice_label(_, name, value, turn_seconds)


def _values(name: str, setup: Setup) -> list[str]:
    if name == "stake":
        return list(map(str, stakes_near(setup.stake)))
    if name == "speed":
        return list(_SPEED_SIGNS)
    values = OPTIONS[name]
    return sorted(values, key=int) if all(map(str.isdecimal, values)) else list(values)
