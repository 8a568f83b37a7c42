"""The list of a person's games over days, and the choice of their time zone."""

from collections.abc import Mapping
from datetime import UTC, tzinfo

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.events.starts.screens import USUAL_OFFSETS
from bot.chat.hand.over_days_screens import DAYS
from bot.chat.lobby.buttons import Resume
from bot.chat.lobby.play_screens import OpenTable
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, countdown, dotted, italic, lines, paragraphs, spaced
from bot.core.people import Player
from bot.core.tables.over_days import ListedGame
from bot.locales import Locale
from bot.wording import over_days as words
from bot.wording.names import tidy
from bot.wording.times import date
from engine.table import AnyPublicTable

NAME_ON_A_BUTTON = 18


class PickClock(CallbackData, prefix="clock"):
    minutes: int | None = None
    """Ahead of UTC. None shows the clocks to pick from."""


class PickZone(CallbackData, prefix="zone"):
    zone: str


def games_screen(
    _: Locale,
    viewer: Player,
    games: list[ListedGame],
    live: AnyPublicTable | None,
    zone: tzinfo | None,
) -> Screen:
    numbered = [
        (
            f"{'👉' if game.to_move else '⏳'} {n}.",
            words.game_name(_, game.snapshot, viewer.id),
            game,
        )
        for n, game in enumerate(games, 1)
    ]

    def entry(number: str, name: str, game: ListedGame) -> Markup:
        time = (
            None if game.left is None else spaced("⏱", countdown(_, game.snapshot.now, game.left))
        )
        return lines(spaced(number, bold(name)), dotted(words.standing(_, game), time))

    def row(number: str, name: str, game: ListedGame) -> Row:
        label, tap = (
            f"{number} {tidy(name, NAME_ON_A_BUTTON)}",
            Resume(table=game.snapshot.table.id),
        )
        return [Button(label, tap, "success" if game.to_move else None)]

    night = _("From 22:00 to 08:00 I call you without a sound.")
    return Screen(
        paragraphs(
            bold(f"{DAYS} " + _("Games over days")),
            *(entry(*each) for each in numbered),
            None if games else lines(_(words.ABOUT), _("In a group, send /durak speed=days")),
            italic(lines(night, _("Time zone: {zone}", zone=str(zone or UTC)))),
        ),
        [
            [Button("▶️ " + _("Back to my table"), Resume(table=live.id), "primary")]
            if live
            else [],
            *(row(*each) for each in numbered),
            [Button("🔑 " + _("Private table"), OpenTable(public=False, over_days=True))],
            [Button("🌍 " + _("Public table"), OpenTable(public=True, over_days=True))],
            [Button("🕒 " + _("My clock differs"), PickClock())],
            [back(_, Page.PLAY)],
        ],
    )


def clocks_screen(_: Locale, now: float) -> Screen:
    clocks = (Button(date(_, now + n * 60, "Hm"), PickClock(minutes=n)) for n in USUAL_OFFSETS)
    question = bold("🕒 " + _("What does your clock show now?"))
    return Screen(question, [*in_rows(clocks, 4), [back(_, Page.GAMES)]])


def cities_screen(_: Locale, cities: Mapping[str, str]) -> Screen:
    """`cities` has the name of each zone's city."""
    choices = (Button(city, PickZone(zone=zone)) for zone, city in cities.items())
    note = _("Its clocks should change for summer when yours do, if they do.")
    text = lines(bold("🕒 " + _("Which city keeps your time?")), note)
    return Screen(text, [*in_rows(choices, 2), [back(_, PickClock())]])
