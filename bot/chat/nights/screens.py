"""Setting a game night up, and its live message."""

from collections.abc import Iterable
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.lobby.screens import new_game
from bot.chat.starts.screens import Draft, start_button
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back
from bot.chat.ui.screen import Button, Link, Row, Screen, Style
from bot.chat.ui.setup import setup_rows
from bot.chat.ui.text import bold, dotted, italic, lines, moment, paragraphs, spaced
from bot.core.nights.nights import NIGHT_OPTIONS, NightSnapshot
from bot.core.nights.seating import LATE_SECONDS
from bot.locales import N_, Locale
from bot.wording.names import names_of, tidy
from bot.wording.setup import describe
from engine.table.night import Absence, Night, NightStage

NIGHT_LINK = "night-"
_LEFT_OUT = {
    Absence.SILENT: N_("Did not answer: {names}"),
    Absence.BUSY: N_("In another game: {names}"),
    Absence.IN_TOURNAMENT: N_("In a tournament: {names}"),
    Absence.UNREACHABLE: N_("I cannot write to: {names}"),
    Absence.SHORT: N_("Cannot cover the stake: {names}"),
    Absence.SHUT_OUT: N_("May not play here: {names}"),
    Absence.ALONE: N_("Found no company: {names}"),
}


class Step(StrEnum):
    OPEN = "open"
    SIGN_UP = "in"
    HERE = "here"
    WITHDRAW = "out"
    ANNOUNCE = "go"
    ASK_TO_CANCEL = "ask"
    CANCEL = "off"
    KEEP = "keep"


class NewNight(CallbackData, prefix="nightnew"):
    pass


class OnNight(CallbackData, prefix="night"):
    token: str
    step: Step


class SetNight(CallbackData, prefix="nightset"):
    token: str
    option: str
    value: str


def night_link(token: str) -> Link:
    return Link(NIGHT_LINK + token)


def step_button(label: str, night: Night, step: Step, style: Style | None = None) -> Button:
    return Button(label, OnNight(token=night.token, step=step), style)


def door(_: Locale, night: Night, *, signed_up: bool) -> Row:
    """What can be done about a night now: sign up or answer, and withdraw."""
    if not night.live:
        return []
    withdraw = step_button(_("Not coming"), night, Step.WITHDRAW)
    if night.takes_answers:
        return [step_button("✋ " + _("I am here"), night, Step.HERE, "success"), withdraw]
    sign_up = step_button("🙋 " + _("Sign up"), night, Step.SIGN_UP, "success")
    return [withdraw] if signed_up else [sign_up, withdraw]


def heading(_: Locale, snapshot: NightSnapshot) -> Markup:
    return dotted(bold("🌙 " + _("Game night")), tidy(snapshot.group.title))


def conditions(_: Locale, snapshot: NightSnapshot) -> Markup:
    night = snapshot.night
    return lines(
        heading(_, snapshot),
        _("Start: {when}", when=moment(_, night.starts_at)),
        describe(_, night.setup, snapshot.turn_seconds),
        _("Players at a table: up to {n}", n=night.setup.capacity),
    )


def how_to_answer(_: Locale) -> str:
    return _("Tap “I am here”. At the start I deal in those who have no other game or match.")


def latecomers(_: Locale, night: Night) -> str:
    return _(
        "Latecomers get tables of their own until {when}. Tap “I am here”.",
        when=moment(_, night.starts_at + LATE_SECONDS),
    )


def list_screen(_: Locale, listed: list[NightSnapshot], *, in_group: bool) -> Screen:
    def entry(number: int, snapshot: NightSnapshot) -> Markup:
        night = snapshot.night
        return lines(
            spaced(f"{number}.", heading(_, snapshot)),
            dotted(moment(_, night.starts_at), f"👤 {len(night.signups)}"),
        )

    numbered = list(enumerate(listed, 1))
    nothing = (
        _("No game night is announced. An admin sets the hour, and I deal everyone to tables.")
        if in_group
        else _("You have signed up for no game night. A group's admins announce one with /night.")
    )
    return Screen(
        paragraphs(*(entry(*each) for each in numbered)) or lines(nothing),
        [
            *(
                [step_button(f"{n}. 🌙 " + _("Game night"), s.night, Step.OPEN)]
                for n, s in numbered
            ),
            [Button("➕ " + _("New game night"), NewNight(), "primary") if in_group else back(_)],
        ],
    )


def draft_screen(_: Locale, snapshot: NightSnapshot) -> Screen:
    draft = snapshot.night

    def choose(option: str, value: str) -> SetNight:
        return SetNight(token=draft.token, option=option, value=value)

    return Screen(
        paragraphs(conditions(_, snapshot), italic(_("Not announced yet."))),
        [
            [start_button(_, Draft(Page.NIGHT, draft.token))],
            *setup_rows(_, draft.setup, snapshot.turn_seconds, choose, NIGHT_OPTIONS),
            [
                step_button(_("Close"), draft, Step.KEEP),
                step_button("📣 " + _("Announce"), draft, Step.ANNOUNCE, "success"),
            ],
        ],
    )


def confirm_cancel(_: Locale, snapshot: NightSnapshot) -> Screen:
    night = snapshot.night
    return Screen(
        paragraphs(conditions(_, snapshot), _("Call it off? I will tell those who signed up.")),
        [
            [step_button(_("Yes, call it off"), night, Step.CANCEL, "danger")],
            [step_button(_("Keep it"), night, Step.KEEP)],
        ],
    )


def night_screen(_: Locale, snapshot: NightSnapshot) -> Screen:
    """The group's live message."""
    night, names = snapshot.night, names_of(_, snapshot.players.values())
    if night.stage is NightStage.CANCELLED:
        return Screen(lines(heading(_, snapshot), _("It is called off.")), [[new_game(_)]])
    if night.ahead:
        hint = (
            how_to_answer(_)
            if night.takes_answers
            else _(
                "I will remind you, and ask who is here five minutes ahead. "
                "Missing it costs nothing."
            )
        )
        roll = (("✅\xa0" if s.here_at else "") + names[s.player_id] for s in night.signups)
        body = lines(bold(_("Signed up: {n}", n=len(night.signups))), ", ".join(roll))
    else:
        hint = latecomers(_, night) if night.live else _("No more tables are dealt.")
        body = _tables(_, night, names)
    return Screen(
        paragraphs(conditions(_, snapshot), body, italic(hint)),
        [
            door(_, night, signed_up=False) or [new_game(_)],
            [step_button(_("Call off"), night, Step.ASK_TO_CANCEL)] if night.ahead else [],
        ],
    )


def _tables(_: Locale, night: Night, names: dict[int, str]) -> Markup:
    def named(message: str, player_ids: Iterable[int]) -> str | None:
        listed = ", ".join(names[player_id] for player_id in player_ids)
        return _(message, names=listed) if listed else None

    without = [s for s in night.signups if not (s.table_id or s.here_at)]
    return paragraphs(
        lines(*("🃏 " + ", ".join(map(names.__getitem__, table)) for table in night.tables)),
        lines(
            named(N_("Waiting for a table: {names}"), (s.player_id for s in night.waiting)),
            *(
                named(words, (s.player_id for s in without if (s.absence or Absence.SILENT) is why))
                for why, words in _LEFT_OUT.items()
            ),
        ),
    )
