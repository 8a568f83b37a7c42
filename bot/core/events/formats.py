"""What differs between the kinds of event. `Tournaments` and `Nights` implement it."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple, Protocol

from bot.core.people import Group, Player
from bot.core.refusals import Reason
from engine.table import Event, EventKind, Signup
from storage.database import Transaction


class Refusals(NamedTuple):
    """The refusals that each kind words in its own way."""

    too_many: Reason
    closed: Reason
    full: Reason
    not_listed: Reason


class Format(Protocol):
    reminder_seconds: ClassVar[int]
    refusals: ClassVar[Refusals]

    def draft(self, blank: Event, group: Group | None) -> Event:
        """Fill in the usual terms."""

    def choose(self, draft: Event, option: str, value: str) -> Event: ...

    async def check_signup(self, event: Event, player: Player, *, here: bool) -> None:
        """Refuse one who could not play. It is called before the transaction."""

    async def admit(self, tx: Transaction, event: Event, player: Player) -> None: ...

    async def release(self, tx: Transaction, event: Event, signup: Signup) -> None: ...

    async def cancel(self, tx: Transaction, event: Event, organiser: Player) -> None:
        """Call it off, or raise Refused if it is too late for that."""

    async def prepare(self, event: Event, now: float) -> None:
        """Do what is due for an event that is about to start, including the start itself."""

    async def deal(self, running: list[Event], now: float) -> None:
        """Deal the tables that are due, for all running events of this kind."""


Formats = Mapping[EventKind, Format]
