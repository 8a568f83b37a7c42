"""The rules of Durak: pure, immutable, and usable without the bot.

The names in `__all__` are the public API; the modules behind them are internal.
"""

from engine.cards import Card, Suit
from engine.deal import Deal
from engine.events import BoutClosed, Caught, Ending, Event, FalselyAccused, Pair, Result, Undone
from engine.game import Game
from engine.moves import (
    Attack,
    Beat,
    Challenge,
    Move,
    Pass,
    Resign,
    Show,
    Take,
    Timeout,
    Transfer,
    Undo,
)
from engine.record import Record, RecordError
from engine.refusals import IllegalMove, Refusal
from engine.rules import Rules
from engine.view import View

__all__ = [
    "Attack",
    "Beat",
    "BoutClosed",
    "Card",
    "Caught",
    "Challenge",
    "Deal",
    "Ending",
    "Event",
    "FalselyAccused",
    "Game",
    "IllegalMove",
    "Move",
    "Pair",
    "Pass",
    "Record",
    "RecordError",
    "Refusal",
    "Resign",
    "Result",
    "Rules",
    "Show",
    "Suit",
    "Take",
    "Timeout",
    "Transfer",
    "Undo",
    "Undone",
    "View",
]
