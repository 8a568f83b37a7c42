"""The network's input: a position as numbers, each scaled to vary by about one.

No feature names a plain suit, so the network cannot tell apart games that differ only by them.
Training compiles these very functions with Numba, so they keep to loops, integers and tuples.
Any change here needs new weights.
"""

from collections.abc import MutableSequence
from math import log
from typing import NamedTuple

from engine.ai.holding import Holding, expected, holding, lacking, odds, only
from engine.ai.masks import (
    BIT,
    COVERS,
    PLAIN,
    PLAIN_SUITS,
    RANK,
    SAME_RANK,
    SAME_SUIT,
    TRUMPS,
    of_same_rank,
    up_to,
)
from engine.ai.memory import Memory
from engine.ai.position import Position
from engine.cards import ACE
from engine.rules import HAND_SIZE, MAX_PLAYERS

FEATURES = 293

_RANKS = (up_to(5), *(up_to(rank) ^ up_to(rank - 1) for rank in range(6, ACE + 1)))
_HIGH = up_to(ACE) ^ up_to(11)
_OPTIONS = 7


class Refill(NamedTuple):
    """What would be drawn if the bout closed now."""

    own: int
    talon: int  # the cards then left
    last: int  # the seat that would get the shown trump, if any


def encode(memory: Memory, position: Position, row: MutableSequence[float]) -> int:
    """Write the features into `row`, and return their number."""
    seat, refill = memory.seat, _refill(memory, position)
    # The opponent whom the seat attacks, and the one who attacks it.
    to_left, to_right = _opponent(memory, seat, 1), _opponent(memory, seat, -1)
    neighbours, partners = 1 << to_left | 1 << to_right, memory.side ^ 1 << seat
    own = _after_bout(1 << seat, memory, position, refill)
    left = _after_bout(1 << to_left, memory, position, refill)
    right = _after_bout(1 << to_right, memory, position, refill)
    rest = _after_bout(memory.playing & ~neighbours & ~(1 << seat), memory, position, refill)

    at = put(row, 0, _talon(memory, refill, to_left) + _bout(memory, position))
    at = put(row, at, _defence(memory, position) + _throwing_in(memory, position))
    at = put(row, at, _shape(own, memory) + _shape(left, memory) + _brief(right) + _brief(rest))
    at = put(row, at, _brief(_after_bout(partners, memory, position, refill)))
    at = put(
        row, at, _attack(own, left) + _attack(right, own) + _unplayed(own, left, memory, to_left)
    )
    for bit in range(_OPTIONS):
        at = put(row, at, (memory.options >> bit & 1,))
    other = _next(memory, seat, 1)
    for _ in range(MAX_PLAYERS - 1):
        at = put(row, at, _neighbour(memory, position, other))
        other = _next(memory, other, 1) if other != seat else seat
    for rank in _RANKS:
        plain, trump = rank & PLAIN, rank & TRUMPS
        held = (own.known & plain).bit_count()
        at = put(row, at, (held, held > 1, expected(own, trump), expected(rest, trump)))
        at = put(row, at, (expected(left, plain), expected(left, trump), expected(right, trump)))
        unseen = (memory.unseen & plain).bit_count() / 2, (memory.unseen & trump).bit_count()
        at = put(row, at, (*unseen, (own.known & rank != 0) * odds(right, rank)))
    return at


def put(row: MutableSequence[float], at: int, values: tuple[float, ...]) -> int:
    row[at : at + len(values)] = values
    return at + len(values)


def _next(memory: Memory, seat: int, step: int) -> int:
    """The nearest seat that is still in, clockwise for a step of 1."""
    seat = (seat + step - 1) % memory.players + 1
    while not memory.playing >> seat & 1:
        seat = (seat + step - 1) % memory.players + 1
    return seat


def _opponent(memory: Memory, seat: int, step: int) -> int:
    while memory.side >> seat & 1:
        seat = _next(memory, seat, step)
    return seat


def _refill(memory: Memory, position: Position) -> Refill:
    """Cards that are still open count as covered."""
    own, talon, last = 0, memory.talon, 0
    for turn in range(memory.players + 1 if talon else 0):
        in_turn = turn < memory.players  # the defender draws last
        seat = (position.attacker + turn - 1) % memory.players + 1 if in_turn else position.defender
        if in_turn and seat == position.defender:
            continue
        size = position.hand.bit_count() if seat == memory.seat else memory.sizes[seat]
        if not in_turn:
            size += position.table.bit_count() if position.taken else -position.unbeaten.bit_count()
        drawn = min(max(HAND_SIZE - size, 0), talon)
        own, talon = own + drawn * (seat == memory.seat), talon - drawn
        if drawn and not talon:
            last = seat
    return Refill(own, talon, last)


def _after_bout(seats: int, memory: Memory, position: Position, refill: Refill) -> Holding:
    """With the cards that are being taken, and the shown trump if it is about to be drawn."""
    taken = position.table if position.taken and seats >> position.defender & 1 else 0
    bottom = memory.bottom if seats >> refill.last & 1 else 0
    return holding(seats, memory, position, taken | bottom)


def _height(cards: int) -> float:
    """Of the cheapest card; 0 if there is none."""
    return (RANK[cards.bit_length()] - 5) / 5 if cards else 0.0


def _talon(memory: Memory, refill: Refill, to_left: int) -> tuple[float, ...]:
    now, then, unseen = memory.talon, refill.talon, max(memory.unseen.bit_count(), 1)
    trumps = 4 * (memory.unseen & TRUMPS).bit_count() / unseen
    high = 3 * (memory.unseen & _HIGH).bit_count() / unseen
    return (
        now == 0, now <= 1, now <= 4, now / 12, log(then + 1) - 1, then % 2, then / 12,
        then == 0, then <= 1, then <= 2, then <= 3, then <= 4, then <= 6, then <= 10,
        refill.own / 2, refill.own * trumps / 2, refill.own * high / 2, trumps, high,
        refill.last == memory.seat, refill.last == to_left, _height(memory.bottom),
    )  # fmt: skip


def _bout(memory: Memory, position: Position) -> tuple[float, ...]:
    defending, taken = position.defender == memory.seat, position.taken
    return (
        defending, position.attacker == memory.seat, position.lead != position.attacker,
        taken, taken and defending, position.passed, position.passed and not taken,
        min(position.room, 6) / 3, position.room == 0, position.room <= 1,
        position.table.bit_count() / 4, (position.table & TRUMPS).bit_count(),
        position.showable != 0, position.showable & position.hand != 0,
    )  # fmt: skip


def _defence(memory: Memory, position: Position) -> tuple[float, ...]:
    """How the defender will fare with the open cards."""
    seat, cards = position.defender, 0 if position.taken else position.unbeaten
    held = holding(1 << seat, memory, position, 0)
    lately = memory.unplayed[seat]
    ever = lately | memory.unplayed_before[seat]
    attack = holding(position.attackers, memory, position, 0)
    waiting = of_same_rank(attack.known) if position.room else 0
    suited = anyhow = suited_lately = anyhow_lately = suited_ever = 1.0 if cards else 0.0
    # A quiet cover lets nothing be thrown in, and a risky one has a rank that is waiting.
    spent, quiet, risky = 0, 0.0, 0.0
    opening = (cards.bit_count(), _height(cards & PLAIN), _height(cards & TRUMPS))
    may_transfer = position.ranks if memory.options & 1 and cards == position.table else 0
    while cards:
        card = cards.bit_length()
        cards ^= BIT[card]
        covers = COVERS[card] & ~spent
        in_suit = covers & SAME_SUIT[card]
        suited, anyhow = suited * odds(held, in_suit), anyhow * odds(held, covers)
        suited_lately *= odds(lacking(held, lately), in_suit)
        anyhow_lately *= odds(lacking(held, lately), covers)
        suited_ever *= odds(lacking(held, ever), in_suit)
        quiet += odds(held, in_suit & ~waiting)
        risky += odds(held, covers & waiting)
        spent |= BIT[(held.known & covers).bit_length()]
    follower = holding(1 << _next(memory, seat, 1), memory, position, 0)
    may_transfer *= follower.size > position.table.bit_count()
    return opening + (
        suited, anyhow, suited_lately, anyhow_lately, suited_ever, quiet, risky,
        (spent & TRUMPS).bit_count(), _height(spent & PLAIN), _height(spent & TRUMPS),
        expected(attack, of_same_rank(spent) & PLAIN),
        odds(held, may_transfer & PLAIN), odds(held, may_transfer & TRUMPS),
        expected(attack, may_transfer), held.size <= position.unbeaten.bit_count(),
    )  # fmt: skip


def _throwing_in(memory: Memory, position: Position) -> tuple[float, ...]:
    """What may still be added to the table."""
    fitting, others = position.ranks if position.room else 0, position.attackers
    own = position.hand & fitting if others >> memory.seat & 1 and not position.passed else 0
    others &= ~(1 << memory.seat)
    theirs = only(holding(others, memory, position, 0), fitting)
    everyone = Holding(theirs.known | own, theirs.unseen, theirs.share, 0)
    unplayed = memory.unplayed[position.attacker] | memory.unplayed_before[position.attacker]
    return (
        (own & PLAIN).bit_count(), (own & TRUMPS).bit_count(), _height(own & PLAIN),
        expected(theirs, PLAIN), expected(theirs, PLAIN & _HIGH), expected(theirs, TRUMPS),
        odds(theirs, PLAIN), odds(theirs, TRUMPS), odds(lacking(theirs, unplayed), PLAIN),
    ) + _attack(everyone, holding(1 << position.defender, memory, position, 0))  # fmt: skip


def _attack(attack: Holding, defence: Holding) -> tuple[float, ...]:
    """How the cards of one holding would fare against another.

    A top card has no cover in its suit, and a winner none at all. A card is matched if the
    defence has its rank, and chained unless each cover in its suit lets more be thrown in.
    """
    tops = winners = covers = top_trumps = over_trumps = matched = chained = beatable = 0.0
    cards, ranks = attack.known | attack.unseen, of_same_rank(attack.known)
    while cards:
        card = cards.bit_length()
        bit = BIT[card]
        cards ^= bit
        weight, in_suit = (
            1.0 if attack.known & bit else attack.share,
            COVERS[card] & SAME_SUIT[card],
        )
        beaten = odds(defence, COVERS[card])
        beatable += weight * beaten
        matched += weight * odds(defence, SAME_RANK[card])
        if bit & TRUMPS:
            top_trumps += weight * (1 - beaten)
            over_trumps += weight * expected(defence, in_suit)
        else:
            tops += weight * (1 - odds(defence, in_suit))
            winners += weight * (1 - beaten)
            covers += weight * expected(defence, in_suit)
            chained += weight * odds(defence, in_suit & ~ranks)
    return (
        _squash(tops), _squash(winners), _squash(covers), top_trumps, _squash(over_trumps),
        _squash(matched), _squash(chained), _squash(beatable), min(max(beatable - 1, 0), 1),
    )  # fmt: skip


def _squash(count: float) -> float:
    """Keeps a hand of thirty cards from drowning the other features."""
    return 4 * count / (count + 6)


def _brief(held: Holding) -> tuple[float, ...]:
    """A hand's size and strength."""
    return (
        _squash(held.size), _squash(held.known.bit_count()), odds(held, TRUMPS),
        expected(held, TRUMPS) / 2, expected(held, PLAIN & _HIGH) / 2,
    )  # fmt: skip


def _shape(held: Holding, memory: Memory) -> tuple[float, ...]:
    """Also its ranks and suits, which decide how fast it can be played out."""
    size, plain = held.size, held.known & PLAIN
    ranks = of_same_rank(held.known).bit_count() // 4
    plain_ranks = of_same_rank(plain).bit_count() // 4
    first, second, third = PLAIN_SUITS
    return _brief(held) + (
        size == 0, size <= 1, size <= 2, size <= 3, size <= 4, size <= 6,
        3 * expected(held, TRUMPS) / max(size, 1), 2 * expected(held, _HIGH) / max(size, 1),
        ranks / 2 - 2, plain_ranks / 2 - 1.5, ranks <= 1, plain_ranks <= 1, plain_ranks <= 2,
        _squash(plain.bit_count() - plain_ranks), _height(plain), _height(held.known & TRUMPS),
        odds(held, first) + odds(held, second) + odds(held, third) - 2,
        odds(held, first & _HIGH) + odds(held, second & _HIGH) + odds(held, third & _HIGH) - 1,
        (held.known & memory.exposed).bit_count() / max(size, 1),
    )  # fmt: skip


def _unplayed(own: Holding, left: Holding, memory: Memory, to_left: int) -> tuple[float, ...]:
    """What the cards that the next opponent has not played suggest."""
    lately, before = memory.unplayed[to_left], memory.unplayed_before[to_left]
    tops, cards, likely = 0.0, own.known & PLAIN, lacking(left, lately)
    while cards:
        card = cards.bit_length()
        cards ^= BIT[card]
        tops += 1 - odds(likely, COVERS[card] & PLAIN)
    trumps = left.unseen & TRUMPS
    return _squash(tops), (trumps & lately).bit_count() / 3, (trumps & before).bit_count() / 3


def _neighbour(memory: Memory, position: Position, seat: int) -> tuple[float, ...]:
    """All zero for the seat itself, which stands for an empty place."""
    there, size = seat != memory.seat, memory.sizes[seat]
    return (
        there, there * _squash(size), there and size <= 2, there and size == 0,
        there and seat == position.defender, there and memory.side >> seat & 1 == 1,
    )  # fmt: skip
