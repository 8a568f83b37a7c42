"""The callback data of the buttons under a game's result and on a profile."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.buttons import PageNumber


class AddFriends(CallbackData, prefix="meet"):
    token: str


class VerifyDeal(CallbackData, prefix="verify"):
    token: str


class OpenRivals(CallbackData, prefix="rivals"):
    page: PageNumber = 0
