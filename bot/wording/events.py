"""What is said of tournaments and game nights."""

from bot.core.events.pages import EventPage
from bot.core.events.prizes import COINS
from bot.core.events.repeats import DAILY, WEEKLY
from bot.core.refusals import Reason, Refused
from bot.locales import N_, Locale
from bot.wording.money import COIN, amount
from engine.scoring.bracket import BRONZE, FINAL, Match
from engine.table import Absence, Event, EventKind, Stage

SIGNED_UP = N_("You are in. I will remind you.")
PERIODS = {DAILY: N_("Every day"), WEEKLY: N_("Every week")}
NOT_DEALT = {
    Absence.SILENT: N_("You did not answer the roll call, so you were not dealt in."),
    Absence.BUSY: N_("You are in another game, so you were not dealt in. Finish it first."),
    Absence.IN_TOURNAMENT: N_("You have a tournament match ahead, so you were not dealt in."),
    Absence.UNREACHABLE: N_("I could not write to you, so you were not dealt in."),
    Absence.SHORT: N_("You cannot cover the stake, so you were not dealt in. Try the bonus."),
    Absence.ALONE: N_("Nobody else has come, so I have stopped holding a seat for you."),
}
_ONLY_IF = {
    Absence.BUSY: N_("You are in another game. I can deal you in only once it is over."),
    Absence.IN_TOURNAMENT: N_("I cannot deal you in while you have a tournament match ahead."),
}


def status(_: Locale, page: EventPage) -> str:
    """The state of the reader's sign-up, short enough for a toast."""
    night, signup, duty = page.event, page.signup, page.duty
    if not signup:
        raise Refused(Reason.NOT_SIGNED_UP)
    if signup.table_id:
        return _("You have been dealt in already.")
    if not night.takes_answers:
        return _(SIGNED_UP)
    if duty:
        return _(_ONLY_IF[duty])
    if not signup.here_at:
        return _("You have signed up. Tap “I am here” to be dealt in.")
    if night.ahead:
        return _("Stay near: your cards will come at the start.")
    return _("Stay near: I will deal as soon as you have company.")


def how_a_night_begins(_: Locale, night: Event) -> str:
    if night.stage is not Stage.OPEN:
        return _("Tap “I am here”. At the start I deal in those who have no other game or match.")
    return _("I will remind you, and ask who is here five minutes ahead. Missing it costs nothing.")


def how_it_repeats(_: Locale, event: Event) -> str | None:
    if not event.repeats:
        return None
    zone = f" ({event.series.zone})" if event.series.name else ""
    asking = _("Whoever signs up is asked again next time.")
    return f"🔁 {_(PERIODS[event.repeats])}{zone}. {asking}"


def called_off(_: Locale, event: Event) -> str:
    if event.kind is EventKind.NIGHT:
        return _("It is called off.")
    return _("It was called off, or lacked players. Those still in share the fees.")


def prize_terms(_: Locale) -> tuple[str, str]:
    shares = _("One against one, knockout. The first three share the fees: 50, 30 and 20 %.")
    return shares, _(
        "If at least four play a match into its third bout, the first three also get {coins}, "
        "and the winner gets the Champion theme.",
        coins=" / ".join(amount(_, n, COIN) for n in COINS.values()),
    )


def rewards_note(_: Locale, page: EventPage) -> str:
    """What a finished tournament has given beside its pool."""
    if not page.rewarded:
        return _(
            "No coins, theme or rating points: fewer than four played a match into its third bout."
        )
    if 1 in page.event.podium.values():
        return _("The winner gets the Champion theme.")
    return _("Nobody won the final, so nobody gets the Champion theme.")


def round_name(_: Locale, match: Match) -> str:
    if match.number in (FINAL, BRONZE):
        return _("Final") if match.number == FINAL else _("For third place")
    if match.rounds_left <= 2:
        return _("Semi-finals") if match.rounds_left == 1 else _("Quarter-finals")
    return _("Last {n}", n=2 ** (match.rounds_left + 1))
