"""What the screens round the table may send."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core.moderation.values import Why
from bot.core.people.settings import Switch
from bot.miniapp.queries import Choices, Model, Number, Token
from engine.table import EventKind


class Request(Model):
    """It gets an answer with the same id."""

    id: Annotated[int, Field(ge=-(2**63), lt=2**64)]  # what orjson can send back


class Prefer(Request):
    type: Literal["prefer"]
    name: Switch
    on: bool


class SetLanguage(Request):
    type: Literal["language"]
    code: Token | None


class OnAccount(Request):
    """The result of `download` is the address of the player's data."""

    type: Literal["bonus", "new_link", "download", "delete"]


class Equip(Request):
    type: Literal["equip"]
    name: Token
    buying: bool


class BuyPremium(Request):
    type: Literal["premium"]
    until: Number


class BuyCoins(Request):
    """Its result is the link to an invoice."""

    type: Literal["invoice"]
    coins: Number
    stars: Number


class OnGame(Request):
    """The result of `record` is the address of the game's record."""

    type: Literal["review", "record"]
    token: Token


class PuzzleMove(Request):
    type: Literal["puzzle_move"]
    name: Token
    version: Number
    move: Token


class PuzzleAgain(Request):
    type: Literal["puzzle_again"]
    name: Token


class Remind(Request):
    """Of the daily puzzle, each morning."""

    type: Literal["remind"]
    on: bool


class OnPerson(Request):
    type: Literal["befriend", "decline", "unfriend", "invite"]
    person: Token
    table: Number | None = None
    """The lobby to which they are invited, if not the player's live one."""


class Mute(Request):
    type: Literal["mute", "mute_invitations"]
    person: Token
    on: bool


class Report(Request):
    type: Literal["report"]
    person: Token
    cause: Why


class OnEvent(Request):
    type: Literal["sign_up", "answer_call", "withdraw", "call_off", "end_series"]
    token: Token


class FindMatch(Request):
    """Its result is the token of the match's table."""

    type: Literal["match"]
    token: Token
    number: Number


class Announce(Request):
    """Its result is the new event's token."""

    type: Literal["announce"]
    kind: EventKind
    group: Number | None
    starts_at: Number
    repeats: Number = 0
    """After so many days."""
    choices: Choices


class GroupSwitch(Model):
    name: Literal["subscribed", "admins_open", "pictures", "daily"]
    on: bool


class GroupLanguage(Model):
    name: Literal["language"]
    code: Token


class GroupRules(Model):
    name: Literal["rules"]
    choices: Choices
    """With none, a game starts with the last one's."""


class GroupDates(Model):
    name: Literal["dates"]
    days: tuple[Number, Number] | None
    dropping: Number


class OnGroup(Request):
    type: Literal["group"]
    group: Number
    change: Annotated[
        GroupSwitch | GroupLanguage | GroupRules | GroupDates, Field(discriminator="name")
    ]


Own = Prefer | SetLanguage | OnAccount | Equip | BuyPremium | BuyCoins | OnGame
WithOthers = OnPerson | Mute | Report | OnEvent | FindMatch | Announce | OnGroup
OnPuzzle = PuzzleMove | PuzzleAgain | Remind
Errand = Own | OnPuzzle | WithOthers
