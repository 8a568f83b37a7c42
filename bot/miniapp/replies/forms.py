"""The options of a table or an event, as a form. The page knows none of them by name."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from bot.core.events.nights import NIGHT_OPTIONS
from bot.core.events.tournaments import SIZES, TOURNAMENT_OPTIONS, USUAL_SIZE
from bot.core.tables.choices import choices_of, filled_in
from bot.locales import Locale
from bot.miniapp.replies.asker import Asker, Labelled
from bot.wording.setup import OPTION_LABELS, OPTION_TITLES, SPEED_SIGNS, choice_label, describe
from engine.rules import OPTIONS as RULE_OPTIONS
from engine.table import Setup, Speed
from engine.table.setup import OPTIONS, PRESETS

Control = Literal["buttons", "steps", "list", "switch"]

# The usual options come first, and are in sight. The others are folded away.
_USUAL = ("stake", "seats", "deck", "transfer", "speed", "teams", "cheating")
_ORDER = (*_USUAL, *(name for name in OPTIONS if name not in _USUAL))
_CONTROLS: dict[str, Control] = {"stake": "steps", "speed": "steps", "lead": "list"}
_OFFERED = {
    "table": _ORDER,
    "filter": _ORDER,
    "solo": ("seats", *RULE_OPTIONS),
    "night": NIGHT_OPTIONS,
    "tournament": ("stake", *TOURNAMENT_OPTIONS),
}


class Option(TypedDict):
    name: str
    label: str
    control: Control
    values: list[Labelled]
    """A switch has two: off, and then on."""
    chosen: str
    usual: bool


class Preset(TypedDict):
    label: str
    choices: dict[str, str]
    chosen: bool


class Form(TypedDict):
    options: list[Option]
    presets: list[Preset]
    summary: str


async def form(asker: Asker, purpose: str, choices: dict[str, str]) -> Form:
    _, turn_seconds = asker.locale, asker.core.infra.settings.turn_seconds
    setup = setup_of(purpose, choices)
    names = [name for name in _ORDER if name in _OFFERED[purpose]]
    if setup.over_days:
        names.remove("cheating")
    options = [_option(_, name, setup, turn_seconds, _speeds(purpose)) for name in names]
    if purpose == "tournament":
        options[0]["label"] = _("Entry fee")
        options.insert(1, _size(_, choices))
    return {
        "options": options,
        "presets": _presets(_, setup) if purpose in ("table", "solo") else [],
        "summary": describe(_, setup, turn_seconds, names),
    }


def setup_of(purpose: str, choices: dict[str, str]) -> Setup:
    """A filter's form offers every value, whatever has been chosen."""
    answers = {} if purpose == "filter" else {k: v for k, v in choices.items() if k != "most"}
    if answers.get("speed") == Speed.DAYS and Speed.DAYS not in _speeds(
        purpose
    ):  # a group's default
        del answers["speed"]
    return filled_in({"seats": "2", **answers} if purpose == "solo" else answers)


def terms_of(purpose: str, choices: dict[str, str]) -> dict[str, str]:
    """A filled-in form as the core takes it: a value for each of its options."""
    terms = choices_of(setup_of(purpose, choices), (n for n in OPTIONS if n in _OFFERED[purpose]))
    if purpose == "tournament":
        terms |= {"fee": terms.pop("stake"), "most": choices.get("most", str(USUAL_SIZE))}
    return terms


def _speeds(purpose: str) -> list[Speed]:
    return [
        each for each in SPEED_SIGNS if each is not Speed.DAYS or purpose in ("table", "filter")
    ]


def _option(_: Locale, name: str, setup: Setup, turn_seconds: float, speeds: list[Speed]) -> Option:
    def labelled(values: Iterable[object]) -> list[Labelled]:
        return [
            {"value": text, "label": text if bare else choice_label(_, name, text, turn_seconds)}
            for text in map(str, values)
        ]

    is_switch = name not in OPTION_TITLES
    bare = is_switch or name in ("seats", "deck")
    values: dict[str, Iterable[object]] = {
        "seats": setup.rules.player_counts,
        "deck": sorted(OPTIONS["deck"]),
        "speed": speeds,
    }
    return {
        "name": name,
        "label": _(OPTION_LABELS[name, OPTIONS[name][1]] if is_switch else OPTION_TITLES[name]),
        "control": "switch" if is_switch else _CONTROLS.get(name, "buttons"),
        "values": labelled(values.get(name, OPTIONS[name])),
        "chosen": setup.choice(name),
        "usual": name in _USUAL,
    }


def _size(_: Locale, choices: dict[str, str]) -> Option:
    return {
        "name": "most",
        "label": _("Players"),
        "control": "steps",
        "values": [{"value": str(size), "label": f"≤ {size}"} for size in SIZES],
        "chosen": terms_of("tournament", choices)["most"],
        "usual": True,
    }


def _presets(_: Locale, setup: Setup) -> list[Preset]:
    return [
        {
            "label": _(OPTION_LABELS["preset", name]),
            "choices": choices_of(Setup(rules), RULE_OPTIONS),
            "chosen": rules == setup.rules,
        }
        for name, rules in PRESETS.items()
        if not (rules.cheating and setup.over_days)
    ]
