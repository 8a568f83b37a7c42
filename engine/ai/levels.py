"""The three levels, and their two decisions: which move to make, and whether to challenge."""

from enum import StrEnum
from random import Random

from engine.ai.best import best_move, quick_move
from engine.ai.budget import TimeLeft
from engine.ai.cheating import laid_cards, tempted
from engine.ai.habits import easy_move
from engine.moves import Challenge, Move
from engine.view import View

_NORMAL_ATTENTION = 0.65  # the share of moves that it thinks about; the others are as `easy`'s
_EASY_GLANCE_CHANCE = 0.5
_EASY_GLANCE_CARDS = 2


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def decide(level: Level, view: View, rng: Random, time_left: TimeLeft) -> Move:
    """The move of a seat that the game awaits. Only `hard` spends any of `time_left`.

    At a cheating table, `normal` and `hard` sometimes lay an illegal card.
    """
    if not view.legal_moves:
        raise ValueError("this view has no move to make")
    match level:
        case Level.EASY:
            return easy_move(view, rng)
        case Level.NORMAL:
            thinks = rng.random() < _NORMAL_ATTENTION
            return tempted(view, quick_move(view) if thinks else easy_move(view, rng), rng)
        case Level.HARD:
            return tempted(view, best_move(view, time_left), rng)


def spot(level: Level, view: View, rng: Random) -> Challenge | None:
    """A challenge of the first illegal card that the seat notices, unless it is a partner's.

    It is never a false one.
    """
    if not view.rules.cheating or view.result or view.seat not in view.playing:
        return None
    noticed = laid_cards(view)
    if level == Level.EASY:
        # Check only the newest cards, or repeated calls would end up catching every cheat.
        noticed = noticed[-_EASY_GLANCE_CARDS:] if rng.random() < _EASY_GLANCE_CHANCE else []
    for seat, card, legal in noticed:
        if not legal and view.rules.side(seat) != view.rules.side(view.seat):
            return Challenge(view.seat, card)
    return None
