"""What the page may send. docs/socket.md says which are public.

The page's types are made from these: after a change, run `scripts/generate_protocol.py`.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from engine.table.perks import Perk
from engine.table.talk import Phrase

# What SQLite can store, and orjson can send back.
Integer = Annotated[int, Field(ge=-(2**63), lt=2**63)]
Number = Annotated[Integer, Field(ge=0)]


class Model(BaseModel, use_attribute_docstrings=True):
    pass


class Hello(Model):
    type: Literal["hello"]
    init_data: str
    version: str | None = None
    """The version of the page's files. Other clients send none."""
    fresh: bool | None = None
    """Whether the person has just opened the app. Launch data may be hours older than that."""
    time_zone: str | None = None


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


class Request(Model):
    """It gets an answer with the same id."""

    id: Integer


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


class Mute(Request):
    type: Literal["mute"]
    seat: Number
    on: bool


class ReportTalk(Request):
    type: Literal["report"]
    seat: Number


class VoteOnStop(Request):
    type: Literal["vote"]
    agrees: bool


class PlayComputers(Request):
    type: Literal["solo"]
    level: Level
    count: Annotated[int, Field(ge=1, lt=MAX_PLAYERS)] = 1
    transfer: bool = False
    teams: bool = False


class QuickGame(Request):
    type: Literal["quick"]
    teams: bool = False


class TakeSide(Request):
    type: Literal["side"]
    side: Number


class ChoosePreset(Request):
    type: Literal["preset"]
    name: str


class Join(Request):
    type: Literal["join"]
    token: str
    terms: Number


class Resume(Request):
    type: Literal["resume"]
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


class Prefer(Request):
    type: Literal["prefer"]
    name: Literal["by_rank", "trumps_left", "descending", "two_taps", "auto_pass", "talk"]
    on: bool


class Plain(Request):
    """The requests that need no more than their type."""

    type: Literal[
        "here", "rematch", "home", "open", "shuffle", "start", "deal", "leave", "bell", "refresh"
    ]


class AskCoach(Request):
    type: Literal["lesson", "skip", "hint", "review"]


Talking = Say | SayPhrase | Mute | ReportTalk
AtTable = MakeMove | UsePerk | UseReserve | React | VoteOnStop | Talking
ToTable = PlayComputers | QuickGame | Join | Resume
InLobby = Ready | AddComputer | Remove | TakeSide | ChoosePreset
Action = AtTable | ToTable | InLobby | Prefer | Plain | AskCoach
Signal = Acknowledge | Visible | Touch | Ping
Incoming = Signal | Action

INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])
