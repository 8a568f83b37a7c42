"""The callback data of the buttons under a game's result."""

from aiogram.filters.callback_data import CallbackData


class AddFriends(CallbackData, prefix="meet"):
    token: str


class VerifyDeal(CallbackData, prefix="verify"):
    token: str
