"""What the page may send. docs/socket.md says which are public.

The page's types are made from these: after a change, run `scripts/generate_protocol.py`.
"""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.miniapp.errand_requests import Errand, Request
from bot.miniapp.queries import Choices, Model, Number, Query, Token
from engine.ai import Character, Level
from engine.table.perks import Perk
from engine.table.talk import Phrase

MOST_QUERIES = 12


class Hello(Model):
    type: Literal["hello"]
    init_data: str
    version: str | None = None
    """The version of the page's files. Other clients send none."""
    fresh: bool | None = None
    """Whether the person has just opened the app. Launch data may be hours older than that."""
    time_zone: str | None = None
    over_days: bool = False
    """Whether it can show games over days. Any other client gets only the person's live table."""
    table: Number | None = None
    """The one over days that it showed before it lost its connection."""


class Acknowledge(Model):
    type: Literal["seen"]
    seq: Number


class Visible(Model):
    type: Literal["visible"]
    visible: bool


class Touch(Model):
    type: Literal["touch"]


class Ping(Model):
    type: Literal["ping"]


class Show(Request):
    """The queries that the page shows now, each under a key that its replies repeat."""

    type: Literal["show"]
    queries: Annotated[dict[Token, Query], Field(max_length=MOST_QUERIES)]


class MakeMove(Request):
    type: Literal["move"]
    seq: Number
    move: str


class UsePerk(Request):
    type: Literal["perk"]
    seq: Number
    perk: Perk


class React(Request):
    type: Literal["react"]
    index: Number


class UseReserve(Request):
    type: Literal["reserve"]
    seq: Number


class Say(Request):
    type: Literal["say"]
    text: str


class SayPhrase(Request):
    type: Literal["phrase"]
    phrase: Phrase


class ThrowInUpTo(Request):
    type: Literal["throw_in"]
    table: Number
    rank: Number | None


class TakeForMe(Request):
    type: Literal["take_for_me"]
    table: Number
    on: bool


class NameCard(Request):
    type: Literal["name_card"]
    table: Number
    bout: Number
    card: Token
    on: bool


class VoteOnStop(Request):
    type: Literal["vote"]
    agrees: bool


class PlayComputers(Request):
    type: Literal["solo"]
    level: Level
    choices: Choices = {}


class PlayRung(Request):
    type: Literal["ladder"]
    character: Character


class OpenTable(Request):
    type: Literal["open"]
    where: Literal["public", "private"] | Number = "public"
    """Or a group's id."""
    choices: Choices = {}


class QuickGame(Request):
    type: Literal["quick"]
    teams: bool = False


class TakeSide(Request):
    type: Literal["side"]
    side: Number


class ChangeRules(Request):
    type: Literal["rules"]
    choices: Choices


class EditRules(Request):
    """While the host has the rules open, a rematch does not deal itself."""

    type: Literal["editing"]
    on: bool


class Cut(Request):
    type: Literal["cut"]
    word: str


class Spectate(Request):
    type: Literal["spectate"]
    token: Token


class Join(Request):
    type: Literal["join"]
    token: str
    terms: Number


class OnTable(Request):
    type: Literal["resume", "stay_away"]
    table: Number


class Ready(Request):
    type: Literal["ready"]
    terms: Number


class AddComputer(Request):
    type: Literal["computer"]
    level: Level


class Remove(Request):
    type: Literal["remove"]
    player: Number


class Plain(Request):
    """The requests that need no more than their type."""

    type: Literal[
        "here", "rematch", "home", "shuffle", "start", "deal", "leave", "close", "bell", "refresh"
    ]


class AskCoach(Request):
    type: Literal["lesson", "skip", "hint"]


AtTable = MakeMove | UsePerk | UseReserve | React | VoteOnStop | Say | SayPhrase
Order = ThrowInUpTo | TakeForMe | NameCard
ToTable = PlayComputers | PlayRung | QuickGame | OpenTable | Join | OnTable | Spectate
InLobby = Ready | AddComputer | Remove | TakeSide | ChangeRules | EditRules | Cut
Play = AtTable | Order | ToTable | InLobby | Plain | AskCoach
Action = Play | Errand | Show
Signal = Acknowledge | Visible | Touch | Ping
Incoming = Signal | Action

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


def read(text: str) -> Incoming:
    """Raises ValidationError."""
    return _INCOMING.validate_json(text, strict=True)
