"""What the buttons of tables carry; other screens define theirs beside themselves.

Old buttons stay in chats for ever, so a prefix never changes its fields.
"""

from enum import StrEnum
from typing import Annotated

from aiogram.filters.callback_data import CallbackData
from pydantic import Field, PlainSerializer, PlainValidator

import engine
from bot.services.cashier import Perk
from engine.ai import Level
from storage.model.table import HandMenu, LobbyMenu

# Anyone can forge a tap, and SQLite holds 63 bits.
Number = Annotated[int, Field(ge=0, lt=2**63)]
PageNumber = Annotated[int, Field(ge=0, lt=10**6)]
Card = Annotated[
    engine.Card, PlainValidator(lambda card: engine.Card.parse(str(card))), PlainSerializer(str)
]


class Nothing(CallbackData, prefix="-"):
    """A gap, or a heading."""


class Dismiss(CallbackData, prefix="x"):
    """Withdraws an admin's question."""


# The hand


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
    """None transfers."""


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


class React(CallbackData, prefix="react"):
    table: Number
    index: Number


class VoteOnStop(CallbackData, prefix="vote"):
    table: Number
    agrees: bool


class Resume(CallbackData, prefix="resume"):
    table: Number


class ShowUp(CallbackData, prefix="here"):
    table: Number


class OpenHandMenu(CallbackData, prefix="hm"):
    table: Number
    menu: HandMenu | None


class Surrender(CallbackData, prefix="resign"):
    table: Number


class Switch(StrEnum):
    """The preferences that are on or off."""

    BY_RANK = "by_rank"
    TRUMPS_LEFT = "trumps_left"
    DESCENDING = "descending"
    TWO_TAPS = "two_taps"
    AUTO_PASS = "auto_pass"
    HIGHLIGHT = "highlight"
    OWN_RANKS = "own_ranks"
    NEWS = "news"


class Prefer(CallbackData, prefix="pref"):
    switch: Switch
    on: bool
    in_hand: bool


# The lobby


class NewGame(CallbackData, prefix="new"):
    pass


class Join(CallbackData, prefix="join"):
    token: str
    terms: Number


class Ready(CallbackData, prefix="ready"):
    table: Number
    terms: Number


class Leave(CallbackData, prefix="leave"):
    table: Number


class Start(CallbackData, prefix="start"):
    table: Number


class StartWithout(CallbackData, prefix="startnow"):
    table: Number


class OpenLobbyMenu(CallbackData, prefix="lm"):
    table: Number
    menu: LobbyMenu | None


class SetRule(CallbackData, prefix="rule"):
    table: Number
    option: str
    value: str


class AddComputer(CallbackData, prefix="ai"):
    table: Number
    level: Level


class Remove(CallbackData, prefix="rm"):
    table: Number
    player: Number


class CloseLobby(CallbackData, prefix="close"):
    table: Number


class Rematch(CallbackData, prefix="again"):
    table: Number


class AddFriends(CallbackData, prefix="meet"):
    token: str


class VerifyDeal(CallbackData, prefix="verify"):
    token: str


# A group's games and settings


class ShowTable(CallbackData, prefix="show"):
    table: Number


class Stop(CallbackData, prefix="stop"):
    table: Number
    sure: bool


class GroupPage(StrEnum):
    MAIN = "main"
    RULES = "rules"
    BARRED = "barred"


class OpenGroupPage(CallbackData, prefix="gp"):
    page: GroupPage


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


# Anywhere


class SetLanguage(CallbackData, prefix="lang"):
    code: str | None
    """None follows the Telegram client."""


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
