"""A table's rules as a line to read."""

from collections.abc import Iterable

from bot.locales import C_, N_, Locale
from bot.wording.money import CREDIT, amount
from bot.wording.times import duration
from engine.table import Setup, Speed
from engine.table.setup import OPTIONS

OPTION_LABELS = {
    ("transfer", "off"): N_("Throw-in"),
    ("transfer", "on"): N_("Transfer game"),
    ("throw-in", "neighbours"): N_("Neighbours throw in"),
    ("limit", "none"): N_("No card limit"),
    ("first-five", "off"): N_("First discard: as any"),
    ("draw", "off"): N_("No draws"),
    ("cheating", "on"): N_("Cheating allowed"),
    ("show", "on"): N_("Transfer by showing"),
    ("teams", "on"): N_("Teams"),
    ("preset", "classic"): C_("rules", "Classic"),
    ("preset", "transfer"): C_("rules", "Transfer"),
    ("preset", "pairs"): N_("Pairs"),
    ("preset", "cheaters"): N_("Cheaters"),
    ("stake", "0"): N_("No stake"),
    ("lead", "trump"): N_("Lowest trump leads"),
    ("lead", "first"): N_("First seat leads"),
    ("lead", "under"): N_("Lead at the fool"),
    ("lead", "from-under"): N_("Lead after the fool"),
}
OPTION_TITLES = {
    "stake": N_("Stake"),
    "seats": N_("Players"),
    "deck": N_("Deck"),
    "transfer": N_("Rules"),
    "speed": N_("Time for a turn"),
    "lead": N_("Who leads"),
}
"""Each of the other options is on or off, and has the label of its unusual value."""
SPEED_SIGNS = {
    Speed.FAST: "🐇",
    Speed.BRISK: "🏃",
    Speed.NORMAL: "⏱",
    Speed.RELAXED: "☕",
    Speed.SLOW: "🐢",
    Speed.DAYS: "🗓",
}
# The rest are named only where they differ from the defaults.
ALWAYS_NAMED = ("deck", "transfer", "speed", "stake")


def describe(_: Locale, setup: Setup, turn_seconds: float, options: Iterable[str] = OPTIONS) -> str:
    usual = Setup()
    return " · ".join(
        choice_label(_, name, setup.choice(name), turn_seconds).replace(" ", "\xa0")
        for name in options
        if name in ALWAYS_NAMED or (name != "seats" and setup.choice(name) != usual.choice(name))
    )


def choice_label(_: Locale, name: str, value: str, turn_seconds: float) -> str:
    if name == "deck":
        return _.plural("{n} card", "{n} cards", int(value))
    if name == "seats":
        return f"👤{value}"
    if name == "speed":
        speed = Speed(value)
        return f"{SPEED_SIGNS[speed]} {duration(_, speed.turn(turn_seconds))}"
    if name == "stake" and int(value):
        return amount(_, int(value), CREDIT)
    return _(OPTION_LABELS[name, value])
