"""What each move does to a position. The referee has already allowed it."""

from engine.cards import Card
from engine.closing import close_bout, give_up
from engine.events import Caught, Ending, Event, FalselyAccused, Pair, Undone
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
from engine.state import Bout, Laid, State

NOBODY: frozenset[int] = frozenset()
_UNDOABLE = (Attack, Beat, Transfer)


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The position after `move`, with the bout closed if it is due, and what all saw happen."""
    after, events = _make(state, move)
    undo = None
    if not after.result and after.bout.settled and not after.yet_to_pass:
        after, closed = close_bout(after)
        events = (*events, closed)
    elif isinstance(move, _UNDOABLE):
        undo = move.seat, state
    return after._replace(undo=undo) if undo or after.undo else after, events


def _make(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    bout = state.bout
    match move:
        case Pass():
            opened = bout.opened or move.seat == bout.attacker
            bout = bout._replace(passed=bout.passed | {move.seat}, opened=opened)
            return state._replace(bout=bout), ()
        case Attack():
            for card in move.cards:
                state = _attack(state, move.seat, card)
            return state, (move,)
        case Beat():
            return _beat(state, move.seat, move.target, move.card), (move,)
        case Transfer():
            return _transfer(state, move.seat, move.card), (move,)
        case Show():
            return state._replace(bout=_handed_on(state), shown=state.shown | {move.card}), (move,)
        case Take():
            return state._replace(bout=bout._replace(taken=True, passed=NOBODY)), (move,)
        case Challenge():
            return _challenge(state, move.seat, move.card)
        case Undo():
            return _undo(state)
        case Resign():
            return give_up(state, move.seat, Ending.RESIGNED), ()
        case Timeout():
            return give_up(state, move.seat, Ending.TIMED_OUT), ()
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
    bout = _handed_on(state)._replace(table=(*state.bout.table, Pair(card, seat)))
    return _lay(state, bout, seat, card, legal=True)


def _handed_on(state: State) -> Bout:
    """The bout with the defender as its main attacker. Nobody can have passed yet."""
    roles = state.next_roles
    return state.bout._replace(roles=roles, limit=state.limit_for(roles.defender))


def _lay(state: State, bout: Bout, seat: int, card: Card, *, legal: bool) -> State:
    """Move a card from a hand into `bout`, whose table already shows it."""
    hand = state.hand(seat) - {card}
    if not hand:
        bout = bout._replace(emptied=(*bout.emptied, seat))
    if state.rules.cheating:
        bout = bout._replace(laid=(*bout.laid, Laid(seat, card, legal, state)), passed=NOBODY)
    return state._replace(bout=bout, hands=state.hands_with(seat, hand))


def _challenge(state: State, seat: int, card: Card) -> tuple[State, tuple[Event]]:
    index = [laid.card for laid in state.bout.laid].index(card)
    laid = state.bout.laid[index]
    if laid.legal:
        marked = state._replace(marked=state.marked | {seat})
        return marked, (FalselyAccused(seat, laid.seat, card),)
    returned = tuple((later.seat, later.card) for later in state.bout.laid[index:])
    restored = laid.before._replace(marked=state.marked | {laid.seat}, shown=state.shown)
    return restored, (Caught(seat, laid.seat, card, returned),)


def _undo(state: State) -> tuple[State, tuple[Event]]:
    assert state.undo
    seat, before = state.undo
    return before, (Undone(seat, tuple(sorted(before.hand(seat) - state.hand(seat)))),)
