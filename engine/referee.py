"""The one check of legality, used to list moves, to explain a refusal and before every move."""

from engine.cards import Card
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
from engine.refusals import Refusal
from engine.state import State


def refusal(state: State, move: Move) -> Refusal | None:
    """Why `move` cannot be made now, or None if it can."""
    if state.result:
        return Refusal.GAME_OVER
    seat = move.seat
    if seat not in state.playing:
        return Refusal.NOT_IN_GAME
    match move:
        case Pass():
            return _pass(state, seat)
        case Attack():
            return _attack(state, seat, move.cards)
        case Beat():
            return _defence(state, seat) or _beat(state, seat, move.target, move.card)
        case Transfer():
            return _defence(state, seat) or _transfer(state, seat, move.card)
        case Show():
            return _defence(state, seat) or _show(state, seat, move.card)
        case Take():
            return _defence(state, seat)
        case Challenge():
            return _challenge(state, seat, move.card)
        case Undo():
            return None if state.undo and state.undo[0] == seat else Refusal.NOTHING_TO_UNDO
        case Resign() | Timeout():
            return None
    raise TypeError(f"{move!r} is no kind of move")


def legal_moves(state: State, seat: int) -> list[Move]:
    """What `seat` may do: single cards only, and no undo, resign or timeout."""
    if state.result or seat not in state.playing:
        return []
    return [move for move in _candidates(state, seat) if refusal(state, move) is None]


def awaited(state: State) -> tuple[int, ...]:
    """The seats that the game cannot go on without."""
    bout = state.bout
    if state.result:
        return ()
    if not bout.settled:
        return (bout.defender if bout.table else bout.attacker,)
    if not state.open:
        return (bout.attacker,)
    return tuple(sorted(state.yet_to_pass, key=lambda seat: (seat == bout.defender, seat)))


def _candidates(state: State, seat: int) -> list[Move]:
    """Only `refusal` decides. This just spares it the moves that plainly cannot be made."""
    bout, moves = state.bout, list[Move]()
    if seat == bout.defender and not bout.settled:
        hand, any_card = sorted(state.hand(seat)), state.may_cheat(seat)
        for target in bout.unbeaten:
            suits = target.suit, state.trumps
            moves += (Beat(seat, target, card) for card in hand if any_card or card.suit in suits)
        if state.rules.transfer:
            moves += (Transfer(seat, card) for card in hand)
        if state.rules.show:
            moves += (Show(seat, card) for card in hand if card.suit == state.trumps)
        moves.append(Take(seat))
    elif not _adding(state, seat):
        hand = sorted(state.hand(seat))
        fitting = hand if state.may_cheat(seat) else filter(bout.admits, hand)
        moves += (Attack(seat, (card,)) for card in fitting)
    if bout.settled:
        moves.append(Pass(seat))
    return moves + [Challenge(seat, laid.card) for laid in bout.laid] if bout.laid else moves


def _adding(state: State, seat: int) -> Refusal | None:
    roles = state.bout.roles
    if seat == roles.attacker:
        return None
    if seat not in roles.attackers:
        return Refusal.NOT_ATTACKER
    return None if state.open else Refusal.NOT_OPEN


def _attack(state: State, seat: int, cards: tuple[Card, ...]) -> Refusal | None:
    bout = state.bout
    if reason := _adding(state, seat):
        return reason
    if len(state.hand(seat).intersection(cards)) < len(cards):
        return Refusal.NOT_IN_HAND
    if len(bout.table) + len(cards) > bout.limit:
        return Refusal.LIMIT_REACHED
    if bout.table:
        matching = all(map(bout.admits, cards))
    else:
        matching = all(card.rank == cards[0].rank for card in cards)
    return None if matching or state.may_cheat(seat) else Refusal.NO_SUCH_RANK


def _defence(state: State, seat: int) -> Refusal | None:
    if seat != state.bout.roles.defender:
        return Refusal.NOT_DEFENDER
    if state.bout.taken:
        return Refusal.ALREADY_TAKEN
    return None if state.bout.unbeaten else Refusal.NOTHING_TO_BEAT


def _beat(state: State, seat: int, target: Card, card: Card) -> Refusal | None:
    if card not in state.hand(seat):
        return Refusal.NOT_IN_HAND
    if target not in state.bout.unbeaten:
        return Refusal.NO_SUCH_TARGET
    return None if card.beats(target, state.trumps) or state.may_cheat(seat) else Refusal.TOO_WEAK


def _transfer(state: State, seat: int, card: Card) -> Refusal | None:
    table = state.bout.table
    if not state.rules.transfer:
        return Refusal.NO_TRANSFERS
    if card not in state.hand(seat):
        return Refusal.NOT_IN_HAND
    if any(pair.cover for pair in table):
        return Refusal.TOO_LATE_TO_TRANSFER
    if card.rank != table[0].attack.rank:
        return Refusal.WRONG_TRANSFER_RANK
    if len(table) >= state.limit_for(state.next_roles.defender):
        return Refusal.TOO_MANY_TO_TRANSFER
    return None


def _show(state: State, seat: int, card: Card) -> Refusal | None:
    table = state.bout.table
    if not (state.rules.transfer and state.rules.show):
        return Refusal.NO_SHOWS
    if card not in state.hand(seat):
        return Refusal.NOT_IN_HAND
    if any(pair.cover for pair in table):
        return Refusal.TOO_LATE_TO_TRANSFER
    if card != Card(table[0].attack.rank, state.trumps):
        return Refusal.WRONG_SHOW_CARD
    if card in state.shown:
        return Refusal.ALREADY_SHOWN
    if len(table) > state.limit_for(state.next_roles.defender):
        return Refusal.TOO_MANY_TO_TRANSFER
    return None


def _pass(state: State, seat: int) -> Refusal | None:
    bout = state.bout
    watching_defender = state.rules.cheating and bout.taken and seat == bout.defender
    if not watching_defender and (reason := _adding(state, seat)):
        return reason
    if not bout.settled:
        return Refusal.NOT_SETTLED
    if seat in bout.passed:
        return Refusal.ALREADY_PASSED
    return None if state.hand(seat) or state.rules.cheating else Refusal.NO_CARDS


def _challenge(state: State, seat: int, card: Card) -> Refusal | None:
    if not state.rules.cheating:
        return Refusal.NO_CHEATING
    laid = next((laid for laid in state.bout.laid if laid.card == card), None)
    if laid is None:
        return Refusal.NOT_ON_TABLE
    if laid.seat == seat:
        return Refusal.OWN_CARD
    return Refusal.ALREADY_MARKED if laid.legal and seat in state.marked else None
