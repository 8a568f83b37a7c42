"""A table's rules, as a menu to change."""

from collections.abc import Callable, Iterable

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.keyboards import in_rows, option
from bot.chat.ui.screen import Button, Row
from bot.locales import Locale
from bot.wording.setup import ALWAYS_NAMED, OPTION_LABELS, SPEED_SIGNS, choice_label
from engine.scoring.pot import STAKES
from engine.table import Setup, Speed
from engine.table.setup import OPTIONS, PRESETS

# Two menus, since one with every option would be taller than a phone's screen.
MAIN_OPTIONS = ("deck", "transfer", "teams", "cheating", "speed", "stake")
OTHER_OPTIONS = tuple(name for name in OPTIONS if name not in MAIN_OPTIONS)
# A phone of 320 px has room for these only one to a row, so each is a single button.
_CHECKBOXES = ("throw-in", "limit", "first-five", "draw", "cheating", "show", "teams")
_IN_ROW = {"seats": 3, "lead": 1}


def setup_rows(
    _: Locale,
    setup: Setup,
    turn_seconds: float,
    tap: Callable[[str, str], CallbackData],
    options: Iterable[str] = OPTIONS,
    *,
    for_an_event: bool = False,
) -> list[Row]:
    """Show nearly every value at once, since paging would use up a group's few edits."""

    def button(name: str, value: str) -> Button:
        label = choice_label(_, name, value, turn_seconds)
        # The text above names these, so their narrow buttons can do without the tick.
        tick = name not in ALWAYS_NAMED
        return option(label, tap(name, value), setup.choice(name) == value, tick=tick)

    def checkbox(name: str) -> Button:
        usual, other = OPTIONS[name]
        if setup.choice(name) == other:
            return option(_(OPTION_LABELS[name, other]), tap(name, usual), chosen=True)
        return Button("☐ " + _(OPTION_LABELS[name, other]), tap(name, other))

    def buttons(name: str) -> list[Button]:
        if name in _CHECKBOXES:
            return [checkbox(name)]
        return [
            button(name, value)
            for value in _values(name, setup)
            if not (for_an_event and value == Speed.DAYS)
        ]

    return [row for name in options for row in in_rows(buttons(name), _IN_ROW.get(name, 2))]


def preset_rows(
    _: Locale, setup: Setup, tap: Callable[[str, str], CallbackData]
) -> list[list[Button]]:
    presets = (
        option(_(OPTION_LABELS["preset", name]), tap("preset", name), rules == setup.rules)
        for name, rules in PRESETS.items()
    )
    return in_rows(presets, 2)


def confirmation(_: Locale, name: str, value: str, turn_seconds: float) -> str:
    """A choice that has just been made, short enough for a toast."""
    if name in _CHECKBOXES and value == OPTIONS[name][0]:
        return "☐ " + _(OPTION_LABELS[name, OPTIONS[name][1]])
    return "✓ " + choice_label(_, name, value, turn_seconds)


def stakes_near(stake: int) -> list[int]:
    """The stakes to offer: the lowest ones, and those next to the current one."""
    step = STAKES.index(stake)
    return sorted({*STAKES[:3], *STAKES[max(0, step - 1) :][:3], *STAKES[: 6 if step < 4 else 0]})


def _values(name: str, setup: Setup) -> list[str]:
    if name == "stake":
        return list(map(str, stakes_near(setup.stake)))
    if name == "speed":
        return list(SPEED_SIGNS)
    values = OPTIONS[name]
    return sorted(values, key=int) if all(map(str.isdecimal, values)) else list(values)
