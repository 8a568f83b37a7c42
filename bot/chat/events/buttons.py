"""The buttons and links of events."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.buttons import Page, PageNumber
from bot.chat.ui.keyboards import in_the_app
from bot.chat.ui.screen import Button, Link, Row, Style, page_link
from bot.locales import Locale
from engine.table import Event, EventKind

LINKS = {EventKind.TOURNAMENT: "cup-", EventKind.NIGHT: "night-"}


class Step(StrEnum):
    OPEN = "open"
    SIGN_UP = "in"
    HERE = "here"
    WITHDRAW = "out"
    ANNOUNCE = "go"
    ASK_TO_CANCEL = "ask"
    CANCEL = "off"
    END_SERIES = "end"
    STOP_ASKING = "quiet"
    KEEP = "keep"


class NewEvent(CallbackData, prefix="eventnew"):
    kind: EventKind


class OnEvent(CallbackData, prefix="event"):
    token: str
    step: Step


class SetEvent(CallbackData, prefix="eventset"):
    token: str
    option: str
    value: str


class OpenBracket(CallbackData, prefix="bracket"):
    token: str
    page: PageNumber | None = None
    """None opens the first page in a new message."""


def event_link(kind: EventKind, token: str) -> Link:
    return Link(LINKS[kind] + token)


def event_in_the_app(_: Locale, event: Event) -> Row:
    return in_the_app(_, f"event-{event.token}")


def step_button(label: str, event: Event, step: Step, style: Style | None = None) -> Button:
    return Button(label, OnEvent(token=event.token, step=step), style)


def choice(draft: Event, option: str, value: object) -> SetEvent:
    return SetEvent(token=draft.token, option=option, value=str(value))


def play_button(_: Locale) -> Button:
    return Button("🃏 " + _("Play"), page_link(Page.PLAY))
