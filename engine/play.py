"""What each move does to a position. The referee has already allowed it."""

from engine.cards import Card
from engine.closing import close_bout, give_up
from engine.events import Caught, Ending, FalselyAccused, Pair, Undone
from engine.moves import (
    Attack,
    Beat,
    Challenge,
    Move,
    Pass,
    Resign,
    Take,
    Timeout,
    Transfer,
    Undo,
)
from engine.state import Bout, Laid, State

NOBODY: frozenset[int] = frozenset()


def play(state: State, move: Move) -> State:
    """The position after `move`, with the bout closed if it is due."""
    if isinstance(move, Undo):
        return _undo(state)
    before = state._replace(undo=None) if state.undo else state
    after = _make(before, move)
    if after.result:
        return after
    if after.bout.settled and not after.yet_to_pass:
        return close_bout(after)
    if isinstance(move, Attack | Beat | Transfer):
        return after._replace(undo=(move.seat, before))
    return after


def _make(state: State, move: Move) -> State:
    bout = state.bout
    match move:
        case Pass(seat):
            opened = bout.opened or seat == bout.attacker
            return state._replace(bout=bout._replace(passed=bout.passed | {seat}, opened=opened))
        case Attack(seat, cards):
            for card in cards:
                state = _attack(state, seat, card)
            return state.noting(move)
        case Beat(seat, target, card):
            return _beat(state, seat, target, card).noting(move)
        case Transfer(seat, card):
            return _transfer(state, seat, card).noting(move)
        case Take():
            return state._replace(bout=bout._replace(taken=True, passed=NOBODY)).noting(move)
        case Challenge(seat, card):
            return _challenge(state, seat, card)
        case Resign(seat):
            return give_up(state, seat, Ending.RESIGNED)
        case Timeout(seat):
            return give_up(state, seat, Ending.TIMED_OUT)
    raise TypeError(f"{move!r} is no kind of move")


def _attack(state: State, seat: int, card: Card) -> State:
    bout = state.bout._replace(table=(*state.bout.table, Pair(card, seat)))
    return _lay(state, bout, seat, card, legal=state.bout.admits(card))


def _beat(state: State, seat: int, target: Card, card: Card) -> State:
    table = tuple(
        pair._replace(cover=card) if pair.attack == target else pair for pair in state.bout.table
    )
    bout = state.bout._replace(table=table, passed=NOBODY)
    return _lay(state, bout, seat, card, legal=card.beats(target, state.trumps))


def _transfer(state: State, seat: int, card: Card) -> State:
    defender = state.left_of(seat)
    bout = state.bout._replace(
        attacker=seat,
        defender=defender,
        limit=state.limit_for(defender),
        table=(*state.bout.table, Pair(card, seat)),
    )
    return _lay(state, bout, seat, card, legal=True)


def _lay(state: State, bout: Bout, seat: int, card: Card, *, legal: bool) -> State:
    """Move a card from a hand into `bout`, whose table already shows it."""
    hand = state.hand(seat) - {card}
    if not hand:
        bout = bout._replace(emptied=(*bout.emptied, seat))
    if state.rules.cheating:
        bout = bout._replace(laid=(*bout.laid, Laid(seat, card, legal, state)), passed=NOBODY)
    return state._replace(bout=bout, hands=state.hands_with(seat, hand))


def _challenge(state: State, seat: int, card: Card) -> State:
    index = [laid.card for laid in state.bout.laid].index(card)
    laid = state.bout.laid[index]
    if laid.legal:
        marked = state._replace(marked=state.marked | {seat})
        return marked.noting(FalselyAccused(seat, laid.seat, card))
    returned = tuple((later.seat, later.card) for later in state.bout.laid[index:])
    unwound = laid.before._replace(marked=state.marked | {laid.seat}, history=state.history)
    return unwound.noting(Caught(seat, laid.seat, card, returned))


def _undo(state: State) -> State:
    assert state.undo
    seat, before = state.undo
    cards = tuple(sorted(before.hand(seat) - state.hand(seat)))
    return before._replace(history=state.history).noting(Undone(seat, cards))
