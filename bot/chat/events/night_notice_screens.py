"""Notices about a night. One may be sent late, so its buttons suit the night's current stage."""

from bot.chat.events.buttons import play_button
from bot.chat.events.night_screens import (
    conditions,
    heading,
    how_to_answer,
    latecomers,
    sign_up_row,
)
from bot.chat.lobby.screens import new_game
from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Button, Screen, page_link
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.events.notices import AwaitsCompany, EventSoon, NightOff, NotDealt, RollCall, ShutOut
from bot.core.events.pages import EventPage
from bot.core.people import Group
from bot.core.refusals import Reason, Refused
from bot.locales import N_, Locale
from engine.table import Absence

SIGNED_UP = N_("You are in. I will remind you.")
_WHY = {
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


def own_screen(_: Locale, page: EventPage) -> Screen:
    dealt_in = page.signup and page.signup.table_id
    return Screen(
        paragraphs(conditions(_, page), status(_, page)),
        [] if dealt_in else [sign_up_row(_, page.event, signed_up=True)],
    )


def reminder(_: Locale, page: EventPage, notice: EventSoon) -> Screen:
    return Screen(
        paragraphs(
            lines(bold("⏰ " + _("Your game night starts soon.")), conditions(_, page)),
            _("Five minutes ahead I will ask whether you are here."),
        ),
        [sign_up_row(_, page.event, signed_up=True)],
    )


def roll_call(_: Locale, page: EventPage, notice: RollCall) -> Screen:
    return Screen(
        paragraphs(
            bold("✋ " + _("Who is here? The game night is about to start.")),
            _("I was cut off, so the start has moved. Please answer anew.")
            if notice.put_off
            else None,
            conditions(_, page),
            how_to_answer(_),
        ),
        [sign_up_row(_, page.event, signed_up=True)],
    )


def late_call(_: Locale, page: EventPage) -> Screen:
    """What a group's roll call becomes at the hour."""
    night = page.event
    return Screen(
        paragraphs(conditions(_, page), latecomers(_, night)),
        [sign_up_row(_, night, signed_up=False)],
    )


def not_dealt(_: Locale, page: EventPage, notice: NotDealt) -> Screen:
    night, absence = page.event, notice.absence
    bonus = Button("🎁 " + _("Bonus"), page_link(Page.BONUS))
    return Screen(
        paragraphs(
            lines(heading(_, page), _(_WHY[absence]), _("You have lost nothing.")),
            latecomers(_, night) if night.live else None,
        ),
        [
            sign_up_row(_, night, signed_up=True)[:1] if night.live else [],
            [bonus if absence is Absence.SHORT else play_button(_)],
        ],
    )


def shut_out(_: Locale, page: EventPage, notice: ShutOut) -> Screen:
    why = _("You may no longer play there, so I have taken you off the list.")
    return Screen(lines(heading(_, page), why, _("You have lost nothing.")), [[play_button(_)]])


def awaits_company(_: Locale, page: EventPage, notice: AwaitsCompany) -> Screen:
    return Screen(
        lines(
            heading(_, page),
            _("Nobody else is here yet."),
            _("Stay near: I will deal as soon as you have company."),
        ),
        [sign_up_row(_, page.event, signed_up=True)[1:]],
    )


def called_off(_: Locale, page: EventPage, notice: NightOff) -> Screen:
    missed = _("I was cut off at the hour, so it is called off.")
    return Screen(
        paragraphs(conditions(_, page), bold(missed if notice.missed else _("It is called off."))),
        [[new_game(_) if isinstance(page.viewer, Group) else play_button(_)]],
    )
