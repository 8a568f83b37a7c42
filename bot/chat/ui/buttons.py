"""Callback data that several features share.

A button whose data no longer parses is told that it is out of date. If old data would still parse,
but mean something else, change the prefix.
"""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

# Callback data can be forged, and SQLite's integers hold only 63 bits.
Number = Annotated[int, Field(ge=0, lt=2**63)]
PageNumber = Annotated[int, Field(ge=0, lt=10**6)]


class Nothing(CallbackData, prefix="-"):
    """A button that does nothing: a placeholder or a heading."""


class Dismiss(CallbackData, prefix="x"):
    """Deletes a question that the bot asked an admin."""


class Page(StrEnum):
    """The bot's pages. Most are also commands of the same name."""

    HOME = "home"
    RULES = "rules"
    LESSON = "lesson"
    HELP = "help"
    TERMS = "terms"
    SETTINGS = "settings"
    PLAY = "play"
    GAMES = "games"
    DAILY = "daily"
    LADDER = "ladder"
    RATING = "rating"
    SEASON = "season"
    PROFILE = "profile"
    HISTORY = "history"
    BONUS = "bonus"
    TOURNAMENT = "tournament"
    NIGHT = "night"
    FRIENDS = "friends"
    SHOP = "shop"
    PREMIUM = "premium"
    PAY_SUPPORT = "paysupport"
    PRIVACY = "privacy"
    REPORT = "report"
    MODERATION = "mod"


class OpenPage(CallbackData, prefix="page"):
    page: Page
