"""The callback data of a group's championship. A day is the Unix time of its midnight in UTC."""

from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.chat.ui.buttons import Number, PageNumber

Day = Annotated[int, Field(ge=0, lt=10**11)]


class OpenChampionship(CallbackData, prefix="league"):
    championship: Number = 0
    """A closed championship, or 0 for the running one."""
    page: PageNumber = 0
    anew: bool = False
    """Whether to answer in a new message, and leave the tapped one as it is."""


class OpenPastChampionships(CallbackData, prefix="leagues"):
    page: PageNumber = 0


class PickDates(CallbackData, prefix="lgpick"):
    month: Day = 0
    """Any day of the month to show; 0 is today."""
    first: Day = 0
    last: Day = 0


class SetDates(CallbackData, prefix="lgset"):
    first: Day
    last: Day
    dropping: Number
    """The fingerprint of the championships that the admin agrees to lose."""


class GoByMonth(CallbackData, prefix="lgmonth"):
    dropping: Number = 0
