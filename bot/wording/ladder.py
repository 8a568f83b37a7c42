"""The ladder, and the end of a game on it."""

from typing import NamedTuple

from bot.core.coach.ladder import Climb, is_won
from bot.core.refusals import Reason, Refused
from bot.core.standings.archive import Summary
from bot.locales import N_, Locale
from bot.wording.characters import PERSONAS
from bot.wording.refusals import explain
from engine.coach.ladder import RUNGS, Rung

LADDER, TITLE, FREE_GAME = "🪜", N_("The ladder"), N_("Free game")


class Farewell(NamedTuple):
    """What follows a game on the ladder."""

    line: str | None
    """The character's last word. It has none after a draw."""
    reward: str | None
    won: bool


def progress(_: Locale, climb: Climb) -> str:
    return _("Beaten: {n} of {most}", n=climb.beaten, most=len(RUNGS))


def variant(_: Locale, rung: Rung) -> str | None:
    """What the rung adds to the usual rules."""
    if rung.rules.transfer:
        return _(
            "With transfer: a defender can add a card of the same rank, and pass the attack on."
        )
    if rung.rules.teams:
        return _("Two against two: your team wins when both of you are out.")
    if rung.rules.cheating:
        return _("Cheating is allowed: any card can be laid, and 🔍 challenges one.")
    return None


def prospect(_: Locale, climb: Climb, rung: Rung) -> str:
    if climb.has_beaten(rung):
        return _("You have won this one.")
    if not climb.is_open(rung):
        return explain(_, Refused(Reason.RUNG_LOCKED))
    if rung.number <= climb.paid:
        return _("No coins this time: a rung pays only once.")
    if rung.number == len(RUNGS):
        return _("The first win pays {n} 🪙 and a frame for your name.", n=rung.coins)
    return _("The first win pays {n} 🪙 and opens the next rung.", n=rung.coins)


def farewell(_: Locale, summary: Summary, rung: Rung) -> Farewell:
    table, persona = summary.snapshot.table, PERSONAS[rung.character]
    won, reward = is_won(table), None
    said = _(persona.on_losing if won else persona.on_winning)
    if summary.rewarded and rung.number == len(RUNGS):
        reward = _("The top! You get {n} 🪙, and a frame waits in the shop.", n=rung.coins)
    elif summary.rewarded:
        reward = _("You get {n} 🪙, and the next rung is open.", n=rung.coins)
    return Farewell(f"{_(persona.name)}: {said}" if table.loser_ids else None, reward, won)
