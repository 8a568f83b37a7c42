"""What those who signed up are told. A notice may be read late, so its buttons follow the night."""

from bot.chat.lobby.screens import new_game
from bot.chat.nights.screens import conditions, door, heading, how_to_answer, latecomers
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Button, Row, Screen, page_link
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.nights.nights import NightSnapshot
from bot.locales import N_, Locale
from engine.table.night import Absence, Night, Signup

_WHY = {
    Absence.SILENT: N_("You did not answer the roll call, so you were not dealt in."),
    Absence.BUSY: N_("You are in another game, so you were not dealt in. Finish it first."),
    Absence.IN_TOURNAMENT: N_("You have a tournament match ahead, so you were not dealt in."),
    Absence.UNREACHABLE: N_("I could not write to you, so you were not dealt in."),
    Absence.SHORT: N_("You cannot cover the stake, so you were not dealt in. Try the bonus."),
    Absence.SHUT_OUT: N_("You may no longer play there, so I have taken you off the list."),
    Absence.ALONE: N_("Nobody else has come, so I have stopped holding a seat for you."),
}
_ONLY_IF = {
    Absence.BUSY: N_("You are in another game. I can deal you in only once it is over."),
    Absence.IN_TOURNAMENT: N_("I cannot deal you in while you have a tournament match ahead."),
}


def status(_: Locale, night: Night, signup: Signup, duty: Absence | None) -> str:
    """Where one who has signed up stands. It fits a toast. `duty` is what else they are playing."""
    if signup.table_id:
        return _("You have been dealt in already.")
    if not night.takes_answers:
        return _("You are in. I will remind you.")
    if duty:
        return _(_ONLY_IF[duty])
    if not signup.here_at:
        return _("You have signed up. Tap “I am here” to be dealt in.")
    if night.ahead:
        return _("Stay near: your cards will come at the start.")
    return _("Stay near: I will deal as soon as you have company.")


def own_screen(_: Locale, snapshot: NightSnapshot, signup: Signup, duty: Absence | None) -> Screen:
    night = snapshot.night
    return Screen(
        paragraphs(conditions(_, snapshot), status(_, night, signup, duty)),
        [] if signup.table_id else [door(_, night, signed_up=True)],
    )


def reminder(_: Locale, snapshot: NightSnapshot) -> Screen:
    return Screen(
        paragraphs(
            lines(bold("⏰ " + _("Your game night starts soon.")), conditions(_, snapshot)),
            _("Five minutes ahead I will ask whether you are here."),
        ),
        [door(_, snapshot.night, signed_up=True)],
    )


def roll_call(_: Locale, snapshot: NightSnapshot, *, put_off: bool) -> Screen:
    return Screen(
        paragraphs(
            bold("✋ " + _("Who is here? The game night is about to start.")),
            _("I was cut off, so the start has moved. Please answer anew.") if put_off else None,
            conditions(_, snapshot),
            how_to_answer(_),
        ),
        [door(_, snapshot.night, signed_up=True)],
    )


def late_call(_: Locale, snapshot: NightSnapshot) -> Screen:
    """What a group's roll call becomes at the hour."""
    night = snapshot.night
    return Screen(
        paragraphs(conditions(_, snapshot), latecomers(_, night)), [door(_, night, signed_up=False)]
    )


def not_dealt(_: Locale, snapshot: NightSnapshot, absence: Absence) -> Screen:
    night = snapshot.night
    may_come = night.live and absence is not Absence.SHUT_OUT
    bonus = Button("🎁 " + _("Bonus"), page_link(Page.BONUS))
    return Screen(
        paragraphs(
            lines(heading(_, snapshot), _(_WHY[absence]), _("You have lost nothing.")),
            latecomers(_, night) if may_come else None,
        ),
        [
            door(_, night, signed_up=True)[:1] if may_come else [],
            [bonus] if absence is Absence.SHORT else _play(_),
        ],
    )


def awaits_company(_: Locale, snapshot: NightSnapshot) -> Screen:
    return Screen(
        lines(
            heading(_, snapshot),
            _("Nobody else is here yet."),
            _("Stay near: I will deal as soon as you have company."),
        ),
        [door(_, snapshot.night, signed_up=True)[1:]],
    )


def called_off(_: Locale, snapshot: NightSnapshot, *, missed: bool, in_group: bool) -> Screen:
    why = _("I was cut off at the hour, so it is called off.") if missed else _("It is called off.")
    return Screen(
        paragraphs(conditions(_, snapshot), bold(why)), [[new_game(_)] if in_group else _play(_)]
    )


def _play(_: Locale) -> Row:
    return [Button("🃏 " + _("Play"), page_link(Page.PLAY))]
