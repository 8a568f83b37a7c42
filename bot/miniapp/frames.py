"""What the server sends. A card is written like `10H`, and seats count clockwise from 1.

These are plain dicts at run time, since they are built at every move. The page's
types are made from them: after a change, run `scripts/generate_protocol.py`. Before Python 3.12,
pydantic can read only the TypedDict of typing_extensions.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from bot.core.social.circle import Relation
from engine import Ending
from engine.ai import Character
from engine.table import Duty, Kind, Perk, Vote
from engine.table.lobby import LobbyAction


class Me(TypedDict):
    """The viewer's settings."""

    theme: str
    by_rank: bool
    trumps_left: bool
    descending: bool
    two_taps: bool
    auto_pass: bool
    talk: bool
    language: str
    courts: str
    reachable: bool


class Common(TypedDict):
    me: Me
    seq: int
    alert: str | None


class HomeFrame(Common):
    """The player is at no table."""

    type: Literal["home"]


class Person(TypedDict):
    handle: str
    """Requests and queries name them by it."""
    name: str
    badge: str
    face: str
    """The version of their photo, which is at `faces/HANDLE/VERSION`. Empty if there is none.
    For a computer, its character."""
    computer: bool


class Standing(TypedDict):
    rating: int
    league: str
    level: str
    percent: int | None
    """Of the way to the next level. Null at the last."""


class Player(Person):
    side: int | None
    """Their team, 1 or 2, if the game has teams."""
    theme: str


class Guest(Player):
    id: int
    strength: str
    """A computer's level."""
    host: bool
    ready: bool
    me: bool


class LobbyFrame(Common):
    type: Literal["lobby"]
    table: int
    token: str
    terms: int
    """A checksum of the options. `ready` repeats it, to say what the player agrees to."""
    capacity: int
    teams: bool
    stake: int
    rules: str
    choices: dict[str, str]
    kind: Kind
    group: str | None
    rematch: bool
    hash: str
    players: list[Guest]
    awaited: list[str]
    obstacle: str | None
    cut: str | None
    over_days: bool
    hosts: bool
    starting: bool
    long_wait: bool
    link: str | None
    can: list[LobbyAction]
    subscribed: bool | None
    """Whether they are told of this group's new games. Null outside a group."""


class Clock(TypedDict):
    """In seconds."""

    left: float
    total: float
    running: bool


class Reaction(TypedDict):
    sign: str
    id: int


class Sitter(Player):
    seat: int
    away: bool
    reaction: Reaction | None


class Holding(TypedDict):
    cards: int
    marked: bool
    place: int | None
    medal: int | None
    clock: Clock | None


class Seat(Sitter, Holding):
    pass


class Pair(TypedDict):
    attack: str
    cover: str | None
    seat: int


class Position(TypedDict):
    bout: int
    trump: str
    talon: int
    discarded: int
    pairs: list[Pair]
    limit: int
    taken: bool
    attacker: int
    defender: int
    next_defender: int | None
    teams: bool
    transfer: bool
    show: bool
    shown: list[str]
    cheating: bool


class PerkOffer(TypedDict):
    perk: Perk
    price: int


class Board(Position):
    awaited: int | None


class Own(TypedDict):
    seat: int | None
    hand: list[str]
    legal: list[str]
    cheats: list[str]
    duty: Duty | None
    challenges: list[str]
    perks: list[PerkOffer]
    discards: list[str] | None
    reserve: int | None
    """The seconds that the reserve turn would add, if it can be taken now."""


class Remark(TypedDict):
    id: int
    seat: int
    text: str


class Talk(TypedDict):
    said: list[Remark]
    longest: int
    """The most characters that may be typed. Among strangers it is 0."""
    muted: list[int]
    gone: list[int]
    """After the game, the seats whose players have left its result."""


class Game(TypedDict):
    type: Literal["table"]
    table: int
    over: bool
    stake: int
    rules: str
    hash: str
    match: bool
    lesson: bool
    hints: bool
    highlight: bool
    reactions: tuple[str, ...]
    present: bool
    vote: Vote | None


class Score(TypedDict):
    seat: int
    place: int | None
    credits: int
    points: int
    fools: int
    """In how many games of the series they were the fool."""
    relation: Relation | None
    """Null for one who cannot be the viewer's friend."""


class Rung(TypedDict):
    """How a game on the ladder has ended."""

    character: Character
    line: str | None
    reward: str | None
    won: bool


class Result(TypedDict):
    token: str
    ending: Ending | Literal["stopped", "abandoned"]
    fool: int | None
    losers: tuple[int, ...]
    score: tuple[int, int] | None
    """The games of the series that each side has won."""
    series: str | None
    """The heading of the rows' `fools`, once a game without teams has had a rematch."""
    standing: Standing | None
    promoted: bool
    """Whether this game has raised the viewer's level."""
    pogony: list[str]
    rows: list[Score]
    note: str | None
    achievements: list[str]
    lesson: tuple[str, str] | None
    """How the first lesson has ended, and what it pays."""
    rung: Rung | None
    rematch: bool
    call: str | None
    """Who is waiting for a rematch, as a sentence."""


class Advice(TypedDict):
    text: str
    move: str
    card: str | None


class Dealt(TypedDict):
    kind: Literal["deal"]


class CardsMoved(TypedDict):
    kind: Literal["attack", "undone"]
    seat: int
    cards: list[str]


class Beaten(TypedDict):
    kind: Literal["beat"]
    seat: int
    target: str
    card: str


class Transferred(TypedDict):
    kind: Literal["transfer", "show"]
    seat: int
    card: str


class Taken(TypedDict):
    kind: Literal["take"]
    seat: int


class Closed(TypedDict):
    kind: Literal["closed"]
    seat: int
    taken: bool
    cards: list[str]
    drawn: tuple[tuple[int, int], ...]
    """Each seat that drew, and how many cards."""


class Caught(TypedDict):
    kind: Literal["caught"]
    seat: int
    cheat: int
    card: str
    returned: list[tuple[int, str]]
    """Each card that went back, after its seat."""


class Accused(TypedDict):
    kind: Literal["accused"]
    seat: int
    accused: int
    card: str


GameEvent = TypeAliasType(
    "GameEvent", Dealt | CardsMoved | Beaten | Transferred | Taken | Closed | Caught | Accused
)


class Orders(TypedDict):
    up_to: int | None
    choices: list[tuple[int | None, str]]
    """Each value of `up_to`, with its label."""
    cards: list[str] | None
    """Those named for this bout. Null while none can be."""
    takes: bool


class Days(TypedDict):
    name: str
    recap: list[str]
    """What has happened since the viewer's last move."""
    waiting: tuple[int, ...]
    """Their other tables at which it is their move, the most urgent first."""
    orders: Orders | None


class Setting(Game, Common):
    """The part of a table's frame that no move changes."""

    days: Days | None
    """Only a game over days has it."""
    theme: str
    talk: Talk | None
    result: Result | None
    advice: Advice | None


class TableFrame(Setting, Board, Own):
    """Without `me` it is an update, in which all but a few fields are left out if unchanged."""

    seats: list[Seat]
    paused: int | None
    """The seconds for which the game still waits for players after an outage."""
    events: list[GameEvent]
    """What has happened since this socket's last frame, for the page to act out."""


class Answer(TypedDict):
    type: Literal["answer"]
    id: int | None
    """That of the request, or null if none could be read."""
    ok: bool
    reason: NotRequired[str]
    """Why it was refused, in the player's language."""
    result: NotRequired[str]
    """Some requests have one."""


class Reply(TypedDict):
    type: Literal["reply"]
    key: str
    """The one under which the page has asked."""
    data: object
    reason: str | None
    """Why there is no data, in the player's language."""


class Pong(TypedDict):
    type: Literal["pong"]


Frame = HomeFrame | LobbyFrame | TableFrame


def done(result: str | None = None) -> Answer:
    answer: Answer = {"type": "answer", "id": None, "ok": True}
    return answer if result is None else answer | {"result": result}


def refused(reason: str) -> Answer:
    return {"type": "answer", "id": None, "ok": False, "reason": reason}
