"""The three perks that a player can buy during a game."""

from enum import StrEnum

from engine.moves import Undo
from engine.table.base import Kind
from engine.table.table import Seat, Table
from engine.view import View


class Perk(StrEnum):
    UNDO = "undo"
    DISCARDS = "discards"
    HIGHLIGHT = "highlight"


def may_undo(table: Table, number: int) -> bool:
    return not (table.over_days or table.game.refusal(Undo(number)))


def usable_perks(table: Table, seat: Seat, view: View) -> list[Perk]:
    usable = {
        Perk.UNDO: view.seat and seat.undid != view.bout and may_undo(table, view.seat),
        Perk.DISCARDS: seat.peeked != view.bout and view.discarded,
        Perk.HIGHLIGHT: not seat.highlight,
    }
    return [] if table.kind is Kind.LESSON else [perk for perk, can in usable.items() if can]
