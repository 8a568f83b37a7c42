"""What the buttons of a game's result carry."""

from aiogram.filters.callback_data import CallbackData


class AddFriends(CallbackData, prefix="meet"):
    token: str


class VerifyDeal(CallbackData, prefix="verify"):
    token: str
