"""The callback data of a lobby's buttons."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.buttons import Number
from engine.ai import Level


class LobbyMenu(StrEnum):
    RULES = "rules"
    MORE_RULES = "more-rules"
    PLAYERS = "players"
    COMPUTERS = "computers"


class Resume(CallbackData, prefix="resume"):
    table: Number


class NewGame(CallbackData, prefix="new"):
    pass


class Join(CallbackData, prefix="join"):
    token: str
    terms: Number


class TakeSide(CallbackData, prefix="side"):
    """It also seats one who has not joined yet."""

    token: str
    terms: Number
    side: Number


class ShuffleSides(CallbackData, prefix="mix"):
    table: Number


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


class StayAway(CallbackData, prefix="stay-away"):
    """Declines a rematch or a friend's invitation."""

    table: Number


class InviteHere(CallbackData, prefix="invite"):
    table: Number


class ToggleSubscription(CallbackData, prefix="bell"):
    pass
