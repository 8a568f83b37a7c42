"""The rules round a game: lobbies, options, seats, clocks and events.

Unlike the names in `engine.__all__`, these are the bot's own, and may change.
"""

from engine.table.base import BaseSeat, BaseTable, Kind
from engine.table.clock import Duty, TurnClock
from engine.table.event import Absence, Event, EventKind, Signup, Stage
from engine.table.lobby import Lobby, LobbySeat
from engine.table.orders import Orders
from engine.table.perks import Perk
from engine.table.setup import Lead, Setup, Speed
from engine.table.table import (
    AnyPublicTable,
    AnyTable,
    Phase,
    Presence,
    PublicTable,
    Seat,
    Table,
    Vote,
)

__all__ = [
    "Absence",
    "AnyPublicTable",
    "AnyTable",
    "BaseSeat",
    "BaseTable",
    "Duty",
    "Event",
    "EventKind",
    "Kind",
    "Lead",
    "Lobby",
    "LobbySeat",
    "Orders",
    "Perk",
    "Phase",
    "Presence",
    "PublicTable",
    "Seat",
    "Setup",
    "Signup",
    "Speed",
    "Stage",
    "Table",
    "TurnClock",
    "Vote",
]
