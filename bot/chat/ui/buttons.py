"""What the buttons of tables carry; other screens define theirs beside themselves.

Old buttons stay in chats for ever, so a prefix never changes its fields.
"""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

# Anyone can forge a tap, and SQLite holds 63 bits.
Number = Annotated[int, Field(ge=0, lt=2**63)]
PageNumber = Annotated[int, Field(ge=0, lt=10**6)]


class Nothing(CallbackData, prefix="-"):
    """A gap, or a heading."""


class Dismiss(CallbackData, prefix="x"):
    """Withdraws an admin's question."""


class Page(StrEnum):
    """Most are also commands of the same name."""

    HOME = "home"
    RULES = "rules"
    HELP = "help"
    TERMS = "terms"
    SETTINGS = "settings"
    PLAY = "play"
    RATING = "rating"
    SEASON = "season"
    PROFILE = "profile"
    HISTORY = "history"
    BONUS = "bonus"
    TOURNAMENT = "tournament"
    FRIENDS = "friends"
    SHOP = "shop"
    PREMIUM = "premium"
    PAY_SUPPORT = "paysupport"
    PRIVACY = "privacy"
    REPORT = "report"
    MODERATION = "mod"


class OpenPage(CallbackData, prefix="page"):
    page: Page
