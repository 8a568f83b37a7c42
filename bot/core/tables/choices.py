"""The `option=value` pairs that a person chooses, and why some cannot be had."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.core.refusals import Reason, Refused
from engine import Rules
from engine.rules import MAX_PLAYERS
from engine.table import Lobby, Setup
from engine.table.lobby import SIDES
from engine.table.setup import OPTIONS, PRESETS


def with_choices(setup: Setup, choices: Sequence[str]) -> Setup:
    """Raises Refused. `preset=NAME` stands for all of a preset's rules."""
    seats_chosen = False
    # A preset goes first, or it would undo the choices before it.
    for choice in sorted(choices, key=lambda choice: not choice.lower().startswith("preset=")):
        option, _, value = choice.lower().partition("=")
        seats_chosen |= option == "seats"
        try:
            setup = _with_choice(setup, option, value)
        except (ValueError, KeyError):
            raise Refused(Reason.BAD_OPTION, choice=choice, option=option) from None
    if setup.over_days and setup.rules.cheating:
        if {"cheating=on", "preset=cheaters"} & set(map(str.lower, choices)):
            raise Refused(Reason.NO_CHEATING_OVER_DAYS)
        setup = setup.choose("cheating", "off")
    if seats_chosen:
        check_count(setup.rules, setup.seats)
    # Seats that were chosen for another kind of game give way.
    return (
        setup if setup.capacity in setup.rules.player_counts else replace(setup, seats=MAX_PLAYERS)
    )


def filled_in(form: Mapping[str, str]) -> Setup:
    """The setup that a form's answers come to, in their order. Raises Refused.

    A number of seats that the other answers rule out becomes the nearest that they allow.
    """
    setup, seats = Setup(), MAX_PLAYERS
    # The speed goes last, since days rule cheating out.
    for option, value in sorted(form.items(), key=lambda answer: answer[0] == "speed"):
        if option == "seats":
            seats = with_choices(Setup(), [f"seats={value}"]).seats
        else:
            setup = with_choices(setup, [f"{option}={value}"])
    return replace(setup, seats=min(setup.rules.player_counts, key=lambda n: abs(n - seats)))


def for_an_event(setup: Setup, choice: str) -> Setup:
    """An event's games are played at once, while everybody is there."""
    if (setup := with_choices(setup, [choice])).over_days:
        raise Refused(Reason.STALE)
    return setup


def choices_of(setup: Setup, options: Iterable[str] = OPTIONS) -> dict[str, str]:
    setup = replace(setup, seats=setup.capacity)
    return {name: setup.choice(name) for name in options}


def check_count(rules: Rules, players: int) -> None:
    """Refuse a number of players that these rules cannot be dealt to."""
    if players > rules.max_players:
        raise Refused(Reason.DECK_TOO_SMALL, deck=rules.deck, most=rules.max_players)
    if players not in rules.player_counts:
        raise Refused(Reason.TEAM_SIZES if rules.teams else Reason.TOO_FEW_PLAYERS, n=players)


def obstacle(lobby: Lobby) -> Refused | None:
    """What is missing for a deal, if anything is."""
    if lobby.can_deal:
        return None
    if not lobby.setup.rules.teams:
        return Refused(Reason.TOO_FEW_PLAYERS)
    one, other = (len(lobby.on_side(side)) for side in SIDES)
    if max(one, other) <= lobby.team_size:
        return Refused(Reason.TEAMS_SHORT, n=lobby.missing)
    return Refused(Reason.SIDES_UNEVEN, one=one, other=other)


def _with_choice(setup: Setup, option: str, value: str) -> Setup:
    if option == "preset":
        return replace(setup, rules=PRESETS[value])
    # Showing a trump is a way to transfer, so it comes and goes with transfers.
    if (option, value) == ("show", "on"):
        setup = setup.choose("transfer", "on")
    if (option, value) == ("transfer", "off"):
        setup = setup.choose("show", "off")
    return setup.choose(option, value)
