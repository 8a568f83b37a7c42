"""A game night's list, draft and live message."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from bot.chat.events.buttons import NewEvent, Step, choice, step_button
from bot.chat.lobby.screens import new_game
from bot.chat.ui.keyboards import back
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.setup import setup_rows
from bot.chat.ui.text import bold, dotted, italic, lines, moment, paragraphs, spaced
from bot.core.events.nights import NIGHT_OPTIONS
from bot.core.events.pages import EventList, EventPage, ListedEvent
from bot.core.events.seating import LATE_SECONDS
from bot.locales import N_, Locale
from bot.wording.events import how_a_night_begins, how_it_repeats
from bot.wording.names import names_of, tidy
from bot.wording.setup import describe
from engine.table import Absence, Event, Stage

_LEFT_OUT = {
    Absence.SILENT: N_("Did not answer: {names}"),
    Absence.BUSY: N_("In another game: {names}"),
    Absence.IN_TOURNAMENT: N_("In a tournament: {names}"),
    Absence.UNREACHABLE: N_("I cannot write to: {names}"),
    Absence.SHORT: N_("Cannot cover the stake: {names}"),
    Absence.ALONE: N_("Found no company: {names}"),
}


def sign_up_row(_: Locale, night: Event, *, signed_up: bool) -> Row:
    """What can be done about a night now: sign up or answer, and withdraw."""
    if not night.live:
        return []
    withdraw = step_button(_("Not coming"), night, Step.WITHDRAW)
    if night.takes_answers:
        return [step_button("✋ " + _("I am here"), night, Step.HERE, "success"), withdraw]
    sign_up = step_button("🙋 " + _("Sign up"), night, Step.SIGN_UP, "success")
    return [withdraw] if signed_up else [sign_up, withdraw]


def heading(_: Locale, night: ListedEvent) -> Markup:
    return dotted(bold("🌙 " + _("Game night")), tidy(night.group.title) if night.group else None)


def conditions(_: Locale, page: EventPage) -> Markup:
    night = page.event
    return lines(
        heading(_, page),
        _("Start: {when}", when=moment(_, night.starts_at)),
        describe(_, night.setup, page.turn_seconds),
        _("Players at a table: up to {n}", n=night.setup.capacity),
        how_it_repeats(_, night),
    )


def latecomers(_: Locale, night: Event) -> str:
    return _(
        "Latecomers get tables of their own until {when}. Tap “I am here”.",
        when=moment(_, night.starts_at + LATE_SECONDS),
    )


def night_list(_: Locale, listed: EventList) -> Screen:
    def entry(number: int, night: ListedEvent) -> Markup:
        return lines(
            spaced(f"{number}.", heading(_, night)),
            dotted(moment(_, night.event.starts_at), f"👤 {len(night.event.signups)}"),
        )

    numbered = list(enumerate(listed.live, 1))
    new = Button("➕ " + _("New game night"), NewEvent(kind=listed.kind), "primary")
    nothing = (
        _("No game night is announced. An admin sets the hour, and I deal everyone to tables.")
        if listed.in_group
        else _("You have signed up for no game night. A group's admins announce one with /night.")
    )
    return Screen(
        paragraphs(*(entry(*each) for each in numbered)) or lines(nothing),
        [
            *(
                [step_button(f"{n}. 🌙 " + _("Game night"), s.event, Step.OPEN)]
                for n, s in numbered
            ),
            [new if listed.offers_draft else back(_)],
        ],
    )


def night_draft(_: Locale, page: EventPage) -> Screen:
    return Screen(
        paragraphs(conditions(_, page), italic(_("Not announced yet."))),
        setup_rows(
            _,
            page.event.setup,
            page.turn_seconds,
            partial(choice, page.event),
            NIGHT_OPTIONS,
            for_an_event=True,
        ),
    )


def night_screen(_: Locale, page: EventPage) -> Screen:
    """The group's live message."""
    night, names = page.event, names_of(_, page.players.values())
    if night.stage is Stage.CANCELLED:
        return Screen(lines(heading(_, page), _("It is called off.")), [[new_game(_)]])
    if night.ahead:
        hint = how_a_night_begins(_, night)
        roll = (("✅\xa0" if s.here_at else "") + names[s.player_id] for s in night.signups)
        body = lines(bold(_("Signed up: {n}", n=len(night.signups))), ", ".join(roll))
    else:
        hint = latecomers(_, night) if night.live else _("No more tables are dealt.")
        body = _tables(_, night, names)
    return Screen(
        paragraphs(conditions(_, page), body, italic(hint)),
        [sign_up_row(_, night, signed_up=False) or [new_game(_)]],
    )


def _tables(_: Locale, night: Event, names: dict[int, str]) -> Markup:
    def named(message: str, player_ids: Iterable[int]) -> str | None:
        listed = ", ".join(names[player_id] for player_id in player_ids)
        return _(message, names=listed) if listed else None

    without = [s for s in night.signups if not (s.table_id or s.here_at)]
    return paragraphs(
        lines(*("🃏 " + ", ".join(map(names.__getitem__, table)) for table in night.seated)),
        lines(
            named(N_("Waiting for a table: {names}"), (s.player_id for s in night.waiting)),
            *(
                named(words, (s.player_id for s in without if (s.absence or Absence.SILENT) is why))
                for why, words in _LEFT_OUT.items()
            ),
        ),
    )
