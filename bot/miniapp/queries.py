"""What the page's screens ask for. Each has a reply of the same name in `replies`."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from engine.scoring.achievements import Variant
from engine.scoring.boards import Measure, Period

# What SQLite can store.
Number = Annotated[int, Field(ge=0, lt=2**63)]
PageNumber = Annotated[int, Field(ge=0, lt=10**6)]
Token = Annotated[str, StringConstraints(min_length=1, max_length=64)]
Choices = Annotated[dict[Token, Token], Field(max_length=20)]


class Model(BaseModel, use_attribute_docstrings=True):
    pass


class PlainQuery(Model):
    name: Literal[
        "purse",
        "online",
        "games",
        "daily",
        "ladder",
        "group_tables",
        "friends_about",
        "events",
        "past_events",
        "groups",
        "hosts",
        "past_seasons",
        "profile",
        "shop",
        "settings",
    ]


class PagedQuery(Model):
    name: Literal["friends", "season", "history"]
    page: PageNumber = 0


class TokenQuery(Model):
    """The token is a game's, or for a card its player's handle."""

    name: Literal["card", "replay", "review", "deal"]
    token: Token


class PuzzleQuery(Model):
    name: Literal["puzzle"]
    puzzle: Token


class TablesQuery(Model):
    name: Literal["tables"]
    choices: Choices = {}
    """A stake is the most that a table may have. Any other option must be just so."""
    page: PageNumber = 0


class FormQuery(Model):
    name: Literal["form"]
    purpose: Literal["table", "solo", "filter", "tournament", "night"]
    choices: Choices = {}


class BoardQuery(Model):
    name: Literal["board"]
    measure: Measure = Measure.RATING
    period: Period = Period.ALL
    variant: Variant | None = None
    group: Number | None = None
    page: PageNumber = 0


class ChampionshipQuery(Model):
    name: Literal["championship"]
    group: Number
    closed: Number | None = None
    """The id of a past one."""
    page: PageNumber = 0


class EventQuery(Model):
    name: Literal["event"]
    token: Token
    page: PageNumber | None = None
    """Of its entrants or its bracket. Without it, the page on which the viewer plays."""


class GroupQuery(Model):
    name: Literal["group"]
    group: Number


class DatesQuery(Model):
    name: Literal["dates"]
    group: Number
    days: tuple[Number, Number] | None = None
    """The midnights of the first day and the last. Without them, championships go by month."""


class TextQuery(Model):
    name: Literal["text"]
    subject: Literal["rules", "terms", "privacy"]


Query = Annotated[
    PlainQuery
    | PagedQuery
    | TokenQuery
    | PuzzleQuery
    | TablesQuery
    | FormQuery
    | BoardQuery
    | ChampionshipQuery
    | EventQuery
    | GroupQuery
    | DatesQuery
    | TextQuery,
    Field(discriminator="name"),
]
