"""The screens that every event has. Each kind has its own words for them."""

from dataclasses import replace

from bot.chat.events.bracket_screens import tournament_screen
from bot.chat.events.buttons import Step, event_in_the_app, step_button
from bot.chat.events.night_screens import conditions, night_draft, night_list, night_screen
from bot.chat.events.starts.screens import start_button
from bot.chat.events.tournament_screens import title, tournament_draft, tournament_list
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.events.pages import EventList, EventPage
from bot.locales import Locale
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
    return replace(terms, rows=[[start_button(_, draft)], *terms.rows, last_row])


def event_screen(_: Locale, page: EventPage) -> Screen:
    """The live message."""
    screen = (night_screen if page.event.kind is EventKind.NIGHT else tournament_screen)(_, page)
    cancel = step_button(_("Call off"), page.event, Step.ASK_TO_CANCEL)
    app = event_in_the_app(_, page.event) if page.event.live or page.event.has_bracket else []
    return replace(screen, rows=[*screen.rows, app, [cancel] if page.offers_cancel else []])


def confirm_cancel(_: Locale, page: EventPage) -> Screen:
    yes = step_button(_("Yes, call it off"), page.event, Step.CANCEL, "danger")
    no = step_button(_("Keep it"), page.event, Step.KEEP)
    if page.event.kind is EventKind.NIGHT:
        question = _("Call it off? I will tell those who signed up.")
        return Screen(paragraphs(conditions(_, page), question), [[yes], [no]])
    question = _("Call it off? Those who are still in share the fees.")
    return Screen(lines(bold(title(_, page.event)), question), [[yes, no]])
