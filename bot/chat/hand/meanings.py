"""Which move a tap on a card means."""

from engine import Attack, Beat, Card, Move, Transfer, View
from engine.moves import Show


def meanings(view: View, card: Card) -> list[Move]:
    """The legal moves with `card`: the fair ones if there are any, else the cheats."""
    moves: list[Move] = [
        move
        for move in view.legal_moves
        if (isinstance(move, Attack) and move.cards == (card,))
        or (isinstance(move, Beat | Transfer | Show) and move.card == card)
    ]
    return [move for move in moves if view.is_fair(move)] or moves


def likely_move(view: View, seat: int, card: Card) -> Move:
    """Guess the move meant by a card that cannot be played, so that the refusal makes sense."""
    if seat != view.defender:
        return Attack(seat, (card,))
    untouched = not view.taken and len(view.unbeaten) == len(view.table)
    if view.rules.transfer and untouched and any(c.rank == card.rank for c in view.unbeaten[:1]):
        return Transfer(seat, card)
    return Beat(seat, max(view.unbeaten, key=lambda c: c.suit == card.suit, default=card), card)


def all_of_rank(view: View, rank: int) -> tuple[Card, ...]:
    """The hand's cards of this rank, as many as the bout's limit allows, trumps last."""
    cards = sorted((c for c in view.hand if c.rank == rank), key=lambda c: c.suit == view.trumps)
    return tuple(cards[: max(1, view.limit - len(view.table))])
