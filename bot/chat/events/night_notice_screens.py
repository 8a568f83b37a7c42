"""Notices about a night. One may be sent late, so its buttons suit the night's current stage."""

from bot.chat.events.buttons import event_in_the_app, play_button
from bot.chat.events.night_screens import (
    conditions,
    heading,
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
from bot.locales import Locale
from bot.wording.events import NOT_DEALT, how_a_night_begins, status
from engine.table import Absence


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
        [sign_up_row(_, page.event, signed_up=True), event_in_the_app(_, page.event)],
    )


def roll_call(_: Locale, page: EventPage, notice: RollCall) -> Screen:
    return Screen(
        paragraphs(
            bold("✋ " + _("Who is here? The game night is about to start.")),
            _("I was cut off, so the start has moved. Please answer anew.")
            if notice.put_off
            else None,
            conditions(_, page),
            how_a_night_begins(_, page.event),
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
            lines(heading(_, page), _(NOT_DEALT[absence]), _("You have lost nothing.")),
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
