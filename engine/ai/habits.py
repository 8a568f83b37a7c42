"""The baselines, `easy` and `normal`: players who go by habit. None of them cheats."""

from random import Random

from engine.ai.appeal import Sight, Task, appeal, thrifty
from engine.ai.budget import steps
from engine.ai.cheating import honest_moves
from engine.ai.endgame import is_endgame
from engine.ai.finish import finishing_move
from engine.ai.masks import NUMBERS, mask, of_same_rank
from engine.ai.memory import Memory
from engine.cards import Card
from engine.moves import Attack, Beat, Move, Show, Transfer
from engine.view import View

_OVERSIGHT_CHANCE = 0.2
_SLIP_CHANCE = 0.2
_SOLVER_STEPS = 32  # about 1.5 ms, because `normal` runs on the bot's event loop
_HANDING_ON = 100  # more than the appeal of any cover


def random_move(view: View, rng: Random) -> Move:
    """The baseline that makes any move, each as likely as the next."""
    return rng.choice(honest_moves(view))


def greedy_move(view: View) -> Move:
    """The baseline that lays its lowest card, trumps above all others.

    It takes only when it cannot beat, never transfers, and throws in no trump while the talon
    lasts.
    """
    moves = honest_moves(view)
    return next(iter(_lowest_first(moves, view)), moves[-1])


def easy_move(view: View, rng: Random) -> Move:
    """A beginner: lays the lowest card, remembers nothing, and takes only when it cannot beat.

    Now and then it overlooks a throw-in or a transfer, or picks its second lowest card.
    """
    moves = thrifty_moves(view)
    lays, attentive = _lowest_first(moves, view), rng.random() >= _OVERSIGHT_CHANCE
    transfers = [move for move in moves if isinstance(move, Transfer | Show)]
    if transfers and attentive:
        return min(transfers, key=lambda move: _height(_card_of(move), view))
    if not lays or (_task_of(view) in (Task.THROW_IN, Task.GIVE) and not attentive):
        return moves[-1]
    alike = [move for move in lays if _is_trump(move, view) == _is_trump(lays[0], view)]
    return alike[:2][-1] if rng.random() < _SLIP_CHANCE else lays[0]


def normal_move(view: View) -> Move:
    """A club player who counts cards. The same view always gives the same move."""
    moves = thrifty_moves(view)
    if len(moves) == 1:
        return moves[0]
    memory = Memory(view)
    moves = by_appeal(moves, view, memory)
    if is_endgame(view):
        return finishing_move(view, moves, memory, steps(_SOLVER_STEPS))
    return moves[0]


def by_appeal(moves: list[Move], view: View, memory: Memory) -> list[Move]:
    """The moves, best first."""
    sight, numbers = _sight(view, memory), NUMBERS[view.trumps]

    def worth(move: Move) -> float:
        match move:
            case Transfer(card=card) if card.suit != view.trumps:
                return _HANDING_ON + 1  # better than a show: it also gets rid of a card
            case Show():
                return _HANDING_ON
            case Beat() if not _can_beat_all(move, view):
                return -_HANDING_ON
            case Attack() | Beat() | Transfer():
                return appeal(numbers[_card_of(move)], sight)
        return 0

    return sorted(moves, key=worth, reverse=True)


def sensible_moves(view: View) -> list[Move]:
    """The honest moves, covering only the highest unbeaten card: the others can wait."""
    highest = max(view.unbeaten, key=lambda card: _height(card, view), default=None)
    return [m for m in honest_moves(view) if not isinstance(m, Beat) or m.target == highest]


def thrifty_moves(view: View) -> list[Move]:
    """The sensible moves that waste no good card. A take or a pass comes last."""
    moves = sensible_moves(view)
    lays = {m: mask([_card_of(m)], view.trumps) for m in moves if isinstance(m, Attack | Beat)}
    ranks = of_same_rank(mask(view.table_cards, view.trumps))
    kept = thrifty(sum(lays.values()), _task_of(view), ranks, view.talon)
    return [move for move in moves if move not in lays or lays[move] & kept]


def _task_of(view: View) -> Task:
    if view.seat == view.defender:
        return Task.COVER
    return Task.GIVE if view.taken else Task.THROW_IN if view.table else Task.LEAD


def _can_beat_all(move: Beat, view: View) -> bool:
    """Whether the cards that are left after `move` beat the rest of the table."""
    hand = sorted(set(view.hand) - {move.card}, key=lambda card: _height(card, view))
    targets = set(view.unbeaten) - {move.target}
    for target in sorted(targets, key=lambda card: _height(card, view), reverse=True):
        cover = next((card for card in hand if card.beats(target, view.trumps)), None)
        if cover is None:
            return False
        hand.remove(cover)
    return True


def _card_of(move: Attack | Beat | Transfer | Show) -> Card:
    return move.cards[0] if isinstance(move, Attack) else move.card


def _sight(view: View, memory: Memory) -> Sight:
    task, table = _task_of(view), mask(view.table_cards, view.trumps)
    opponents = view.attackers if task == Task.COVER else (view.defender,)
    return Sight(
        task=task,
        hand=mask(view.hand, view.trumps),
        table=table,
        ranks=of_same_rank(table),
        talon=view.talon,
        known=sum(memory.known[seat] for seat in opponents),
        unseen=memory.unseen,
        held=sum(memory.gaps[seat] for seat in opponents) / max(memory.unseen.bit_count(), 1),
    )


def _lowest_first(moves: list[Move], view: View) -> list[Attack | Beat]:
    saving_trumps = bool(view.table and view.talon)
    lays = [
        move
        for move in moves
        if isinstance(move, Beat)
        or (isinstance(move, Attack) and not (saving_trumps and _is_trump(move, view)))
    ]
    return sorted(lays, key=lambda move: _height(_card_of(move), view))


def _is_trump(move: Attack | Beat, view: View) -> bool:
    return _card_of(move).suit == view.trumps


def _height(card: Card, view: View) -> tuple[bool, int]:
    return card.suit == view.trumps, card.rank
