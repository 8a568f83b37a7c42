"""The screens that every event has. Each kind has its own words for them."""

from dataclasses import replace

from bot.chat.events.bracket_screens import tournament_screen
from bot.chat.events.buttons import Step, choice, event_in_the_app, step_button
from bot.chat.events.night_screens import conditions, night_draft, night_list, night_screen
from bot.chat.events.starts.screens import start_button
from bot.chat.events.tournament_screens import conditions as tournament_conditions
from bot.chat.events.tournament_screens import title, tournament_draft, tournament_list
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.events.notices import ComeAgain, SeriesEnded
from bot.core.events.pages import EventList, EventPage
from bot.core.events.repeats import MOST_MISSES, periods
from bot.locales import Locale
from bot.wording.events import PERIODS
from engine.table import EventKind


def list_screen(_: Locale, listed: EventList) -> Screen:
    return (night_list if listed.kind is EventKind.NIGHT else tournament_list)(_, listed)


def draft_screen(_: Locale, page: EventPage) -> Screen:
    draft = page.event
    terms = (night_draft if draft.kind is EventKind.NIGHT else tournament_draft)(_, page)
    last_row = [
        step_button(_("Close"), draft, Step.KEEP),
        step_button("📣 " + _("Announce"), draft, Step.ANNOUNCE, "success"),
    ]
    repeats = [
        Button(
            ("✓ " if days == draft.repeats else "☐ ") + _(PERIODS[days]),
            choice(draft, "repeats", 0 if days == draft.repeats else days),
        )
        for days in periods(draft.group_id)
    ]
    return replace(terms, rows=[[start_button(_, draft)], repeats, *terms.rows, last_row])


def event_screen(_: Locale, page: EventPage) -> Screen:
    """The live message."""
    screen = (night_screen if page.event.kind is EventKind.NIGHT else tournament_screen)(_, page)
    cancel = step_button(_("Call off"), page.event, Step.ASK_TO_CANCEL)
    app = event_in_the_app(_, page.event) if page.event.live or page.event.has_bracket else []
    return replace(screen, rows=[*screen.rows, app, [cancel] if page.offers_cancel else []])


def confirm_cancel(_: Locale, page: EventPage) -> Screen:
    event = page.event
    yes = _("Skip this one") if event.repeats else _("Yes, call it off")
    rows = [
        [step_button(yes, event, Step.CANCEL, "danger")],
        [step_button(_("End the series"), event, Step.END_SERIES, "danger")] * bool(event.repeats),
        [step_button(_("Keep it"), event, Step.KEEP)],
    ]
    if event.kind is EventKind.NIGHT:
        question = _("Call it off? I will tell those who signed up.")
        return Screen(paragraphs(conditions(_, page), question), rows)
    question = _("Call it off? Those who are still in share the fees.")
    return Screen(lines(bold(title(_, event)), question), rows)


def come_again(_: Locale, page: EventPage, notice: ComeAgain) -> Screen:
    event = page.event
    terms = (
        conditions(_, page)
        if event.kind is EventKind.NIGHT
        else lines(bold(title(_, event)), tournament_conditions(_, page))
    )
    rows = [
        [step_button("🙋 " + _("Sign up"), event, Step.SIGN_UP, "success")],
        [step_button("🔕 " + _("Stop asking me"), event, Step.STOP_ASKING)],
    ]
    return Screen(paragraphs(bold(_("Are you coming again?")), terms), rows, can_wait=True)


def series_ended(_: Locale, page: EventPage, notice: SeriesEnded) -> Screen:
    name = "🌙 " + _("Game night") if page.event.kind is EventKind.NIGHT else title(_, page.event)
    text = _(
        "No game was played {n} times in a row, so I have stopped repeating it. "
        "To begin anew: {command}",
        n=MOST_MISSES,
        command="/" + page.event.kind,
    )
    return Screen(lines(bold(name), text), can_wait=True)
