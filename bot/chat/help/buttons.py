"""The callback data of the settings buttons."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.buttons import Number


class GroupPage(StrEnum):
    MAIN = "main"
    RULES = "rules"
    BARRED = "barred"
    LANGUAGE = "language"


class OpenGroupPage(CallbackData, prefix="gp"):
    page: GroupPage = GroupPage.MAIN


class SetWhoOpens(CallbackData, prefix="gopen"):
    admins_only: bool


class SetPictures(CallbackData, prefix="gpic"):
    on: bool


class SetTopic(CallbackData, prefix="gtopic"):
    here: bool


class SetDefaultRule(CallbackData, prefix="grule"):
    option: str
    value: str


class ForgetDefaultRules(CallbackData, prefix="glast"):
    pass


class Bar(CallbackData, prefix="bar"):
    player: Number
    barred: bool


class SetLanguage(CallbackData, prefix="lang"):
    code: str | None
    """None means the language of the user's Telegram client."""


class OpenLanguages(CallbackData, prefix="langs"):
    pass


class SetFirstLanguage(CallbackData, prefix="lang1"):
    """From the offer to a newcomer whose own language is missing."""

    code: str
