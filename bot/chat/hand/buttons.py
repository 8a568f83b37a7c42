"""The callback data of the buttons on a hand and on a group's table."""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import PlainSerializer, PlainValidator

import engine
from bot.chat.ui.buttons import Number
from bot.core.people.settings import Switch
from engine.table import Perk
from engine.table.talk import Phrase

Card = Annotated[
    engine.Card, PlainValidator(lambda card: engine.Card.parse(str(card))), PlainSerializer(str)
]


class HandMenu(StrEnum):
    MORE = "more"
    ORDERS = "orders"
    SETTINGS = "settings"
    SURRENDER = "surrender"
    TALK = "talk"


Opened = HandMenu | engine.Card | None
"""What a hand has open: a menu in place of the cards, or a card that is selected."""


class PlayCard(CallbackData, prefix="c"):
    table: Number
    bout: Number
    card: Card
    defending: bool
    """A transfer changes what a card would do; a tap meant for the old role does nothing."""


class Choose(CallbackData, prefix="ch"):
    table: Number
    bout: Number
    card: Card
    target: Card | None
    """The card to cover, or None to transfer."""


class ShowTrump(CallbackData, prefix="trump"):
    table: Number
    bout: Number
    card: Card


class LayAll(CallbackData, prefix="all"):
    table: Number
    bout: Number
    rank: Number


class Take(CallbackData, prefix="take"):
    table: Number
    bout: Number
    seen: Number


class Pass(CallbackData, prefix="pass"):
    table: Number
    bout: Number
    seen: Number


class Challenge(CallbackData, prefix="doubt"):
    table: Number
    bout: Number
    card: Card


class UsePerk(CallbackData, prefix="perk"):
    table: Number
    bout: Number
    perk: Perk


class AskHint(CallbackData, prefix="hint"):
    table: Number


class SkipLesson(CallbackData, prefix="skip"):
    table: Number


class React(CallbackData, prefix="react"):
    table: Number
    index: Number


class SayPhrase(CallbackData, prefix="say"):
    table: Number
    phrase: Phrase


class Mute(CallbackData, prefix="mute"):
    table: Number
    player: Number
    on: bool


class ReportTalk(CallbackData, prefix="rude"):
    table: Number
    player: Number


class UseReserve(CallbackData, prefix="reserve"):
    table: Number
    bout: Number


class ThrowInUpTo(CallbackData, prefix="upto"):
    table: Number
    rank: Number | None


class TakeForMe(CallbackData, prefix="takes"):
    table: Number
    on: bool


class NameCard(CallbackData, prefix="named"):
    table: Number
    bout: Number
    card: Card
    on: bool


class NextGame(CallbackData, prefix="next"):
    after: Number


class VoteOnStop(CallbackData, prefix="vote"):
    table: Number
    agrees: bool


class ShowUp(CallbackData, prefix="here"):
    table: Number


class OpenHandMenu(CallbackData, prefix="hm"):
    table: Number
    menu: HandMenu | None


class Surrender(CallbackData, prefix="resign"):
    table: Number


class Prefer(CallbackData, prefix="pref"):
    switch: Switch
    on: bool
    in_hand: bool


class ShowTable(CallbackData, prefix="show"):
    table: Number


class Stop(CallbackData, prefix="stop"):
    table: Number
    sure: bool
