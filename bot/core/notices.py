"""Messages that must not be lost. Each is stored with its cause and worded when it is sent."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from engine.table.people import Chat
from storage import messages
from storage.database import Database, Transaction
from storage.ledger import Money
from storage.messages import OutboxEntry
from storage.moderation import Action, Why


class GameEnded(BaseModel, frozen=True):
    kind: Literal["game-ended"] = "game-ended"
    table_id: int


class CannotReach(BaseModel, frozen=True):
    """Tells a group that one of its players gets no hand."""

    kind: Literal["cannot-reach"] = "cannot-reach"
    player_id: int


class CannotCover(BaseModel, frozen=True):
    """Tells a player why the deal went without them."""

    kind: Literal["cannot-cover"] = "cannot-cover"
    table_id: int
    stake: int


class CannotWrite(BaseModel, frozen=True):
    """Tells a player why their lobby in a group was closed."""

    kind: Literal["cannot-write"] = "cannot-write"
    group_id: int


class SeasonPrize(BaseModel, frozen=True):
    kind: Literal["season-prize"] = "season-prize"
    season_id: int
    place: int
    prize: Money


class TournamentSoon(BaseModel, frozen=True):
    kind: Literal["tournament-soon"] = "tournament-soon"
    tournament_id: int


class MatchWaits(BaseModel, frozen=True):
    """To an entrant who is still in another game."""

    kind: Literal["match-waits"] = "match-waits"


class Forfeited(BaseModel, frozen=True):
    kind: Literal["forfeited"] = "forfeited"


class ShutOut(BaseModel, frozen=True):
    """To an entrant who was barred or banned before the start."""

    kind: Literal["shut-out"] = "shut-out"
    tournament_id: int
    credits: int


class TournamentEnded(BaseModel, frozen=True):
    kind: Literal["tournament-ended"] = "tournament-ended"
    tournament_id: int
    credits: int = 0
    """The reader's prize, or the fee that came back."""
    points: int = 0


class Befriended(BaseModel, frozen=True):
    kind: Literal["befriended"] = "befriended"
    player_id: int


class Invited(BaseModel, frozen=True):
    kind: Literal["invited"] = "invited"
    player_id: int
    table_id: int


class PremiumEnded(BaseModel, frozen=True):
    kind: Literal["premium-ended"] = "premium-ended"


class Paid(BaseModel, frozen=True):
    kind: Literal["paid"] = "paid"
    coins: int
    refunded: bool = False
    spent: int = 0
    """The coins that a refund could not take back."""


class Moderated(BaseModel, frozen=True):
    """Tells a player what a moderator did about them."""

    kind: Literal["moderated"] = "moderated"
    deed: Action
    why: Why
    table_id: int | None = None
    """The game that was voided."""


class Reported(BaseModel, frozen=True):
    kind: Literal["reported"] = "reported"


class News(BaseModel, frozen=True):
    kind: Literal["news"] = "news"
    news_id: int


# These go to many at once, and nobody waits for them.
Bulk = SeasonPrize | TournamentSoon | TournamentEnded | PremiumEnded | News
Notice = (
    GameEnded
    | CannotReach
    | CannotCover
    | CannotWrite
    | MatchWaits
    | Forfeited
    | ShutOut
    | Befriended
    | Invited
    | Paid
    | Moderated
    | Reported
    | Bulk
)
_NOTICE: TypeAdapter[Notice] = TypeAdapter(Annotated[Notice, Field(discriminator="kind")])


def read(entry: OutboxEntry) -> Notice:
    return _NOTICE.validate_json(entry.notice)


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._send: Callable[[OutboxEntry], None] = lambda _: None

    async def hand_over(self, send: Callable[[OutboxEntry], None]) -> None:
        """Give `send` every entry that waits, and each new one once it is committed."""
        self._send = send
        for entry in await messages.unsent(self._db.quick_reader):
            send(entry)

    async def tell(self, tx: Transaction, player_id: int, notice: Notice) -> None:
        await self.post(tx, Chat.of_player(player_id), notice)

    async def post(
        self, tx: Transaction, chat: Chat, notice: Notice, topic: int | None = None
    ) -> None:
        entry = await messages.post(tx, chat, topic, notice.model_dump_json())
        tx.after_commit(lambda: self._send(entry))
