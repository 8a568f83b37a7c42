"""The close of a bout, and the end of the game."""

from engine.events import BoutClosed, Ending, Result, cards_of
from engine.rules import HAND_SIZE
from engine.state import Bout, State

# Three or more players could otherwise hand the same cards round for ever.
DEADLOCK_BOUTS = 30


def close_bout(state: State) -> tuple[State, BoutClosed]:
    """Clear the table, refill the hands, let empty hands out, and start the next bout."""
    bout = state.bout
    state, drawn = _refill(_clear_table(state))
    gone = tuple(seat for seat in bout.emptied if not state.hand(seat))
    state = state._replace(
        playing=tuple(seat for seat in state.playing if seat not in gone),
        out=state.out + gone,
        barren_bouts=state.barren_bouts + 1 if bout.taken and not drawn else 0,
    )
    closed = BoutClosed(bout.defender, bout.taken, bout.table, drawn)
    if result := _team_result(state) if state.rules.teams else _result(state):
        cleared = Bout(bout.number, bout.roles, bout.limit)
        return state._replace(bout=cleared, result=result), closed
    return state.led_from(bout.roles.after_defence if bout.taken else bout.roles.defence), closed


def give_up(state: State, fool: int, ending: Ending) -> State:
    if state.rules.teams:
        return state._replace(result=_lost_by(state, state.rules.side(fool), ending, fool))
    others = tuple(seat for seat in state.playing if seat != fool)
    return state._replace(result=Result((*places(state), others), fool, ending))


def places(state: State) -> tuple[tuple[int, ...], ...]:
    """Those placed so far, best first."""
    return state.result.places if state.result else tuple((seat,) for seat in state.out)


def _clear_table(state: State) -> State:
    defender, cards = state.bout.defender, cards_of(state.bout.table)
    if state.bout.taken:
        return state._replace(hands=state.hands_with(defender, state.hand(defender).union(cards)))
    return state._replace(discarded=state.discarded + len(cards))


def _refill(state: State) -> tuple[State, tuple[tuple[int, int], ...]]:
    if not state.talon:
        return state, ()
    hands, talon, drawn = list(state.hands), state.talon, []
    for seat in state.bout.roles.draw_order:
        count = min(HAND_SIZE - len(hands[seat - 1]), len(talon))
        if count > 0:
            hands[seat - 1] = hands[seat - 1].union(talon[:count])
            talon = talon[count:]
            drawn.append((seat, count))
    return state._replace(hands=tuple(hands), talon=talon), tuple(drawn)


def _result(state: State) -> Result | None:
    if len(state.playing) == 1:
        return Result(places(state), state.playing[0], Ending.PLAYED_OUT)
    if not state.playing and state.rules.draw:
        return Result(places(state), None, Ending.PLAYED_OUT)
    if not state.playing:
        return Result(places(state)[:-1], state.out[-1], Ending.PLAYED_OUT)
    if state.barren_bouts >= DEADLOCK_BOUTS:
        return Result((*places(state), state.playing), None, Ending.DEADLOCK)
    return None


def _team_result(state: State) -> Result | None:
    sides = set(map(state.rules.side, state.playing))
    if len(sides) == 1:
        return _lost_by(state, sides.pop(), Ending.PLAYED_OUT)
    if not sides:
        side = None if state.rules.draw else state.rules.side(state.out[-1])
        return _lost_by(state, side, Ending.PLAYED_OUT)
    if state.barren_bouts >= DEADLOCK_BOUTS:
        return _lost_by(state, None, Ending.DEADLOCK)
    return None


def _lost_by(state: State, side: int | None, ending: Ending, fool: int | None = None) -> Result:
    """The result of a team game that `side` lost, or with no side, of a draw."""
    seats = range(1, len(state.hands) + 1)
    losers = tuple(seat for seat in seats if state.rules.side(seat) == side)
    return Result((tuple(seat for seat in seats if seat not in losers),), fool, ending, losers)
