"""A computer's two decisions: which move to make, and whether to challenge."""

from random import Random

from engine.ai.best import best_move, quick_move
from engine.ai.budget import TimeLeft
from engine.ai.cheating import laid_cards, tempted
from engine.ai.habits import easy_move, random_move
from engine.ai.levels import STYLES, Computer, Style
from engine.ai.quirks import narrowed
from engine.moves import Challenge, Move
from engine.view import View

_WATCHFUL = 0.6  # the attention with which a computer notices every cheat
_GLANCE_CHANCE = 0.5
_GLANCE_CARDS = 2


def decide(computer: Computer, view: View, rng: Random, time_left: TimeLeft) -> Move:
    """The move of a seat that the game awaits. Only one who `solves` spends any of `time_left`.

    At a cheating table, one who has any `daring` sometimes lays an illegal card.
    """
    if not view.legal_moves:
        raise ValueError("this view has no move to make")
    style = STYLES[computer]
    move = _honest_move(style, narrowed(view, style.quirk) if style.quirk else view, rng, time_left)
    return tempted(view, move, rng, style.daring) if style.daring else move


def _honest_move(style: Style, view: View, rng: Random, time_left: TimeLeft) -> Move:
    if style.solves:
        return best_move(view, time_left)
    if style.whims and rng.random() < style.whims:
        return random_move(view, rng)
    if style.attention and rng.random() < style.attention:
        return quick_move(view)
    return easy_move(view, rng)


def spot(computer: Computer, view: View, rng: Random) -> Challenge | None:
    """A challenge of the first illegal card that the seat notices, unless it is a partner's.

    It is never a false one.
    """
    if not view.rules.cheating or view.result or view.seat not in view.playing:
        return None
    noticed = laid_cards(view)
    if STYLES[computer].attention < _WATCHFUL:
        # Check only the newest cards, or repeated calls would end up catching every cheat.
        noticed = noticed[-_GLANCE_CARDS:] if rng.random() < _GLANCE_CHANCE else []
    for seat, card, legal in noticed:
        if not legal and view.rules.side(seat) != view.rules.side(view.seat):
            return Challenge(view.seat, card)
    return None
