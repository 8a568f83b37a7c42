"""Opponents for measuring the computers against. No training may use `counter`."""

from collections import Counter
from random import Random

from bot.core.tables.thinking import cpu_budget
from engine import Attack, Beat, Card, Move, View
from engine.ai import greedy_move
from engine.ai.endgame import Solver, is_endgame
from engine.ai.memory import whereabouts
from engine.ai.position import position_after
from engine.cards import full_deck

SOLVING_SECONDS = 0.05
SMALL_ENDGAME = 10  # cards
TRUMP_WORTH, PAIR_WORTH, SURPLUS_COST = 10, 2, 7


def exact_greedy(view: View, _: Random) -> Move:
    """`greedy`, but it tries to solve every endgame."""
    return _checked(greedy_move(view), view, view.rules.deck)


def counter(view: View, _: Random) -> Move:
    """Keeps the best hand by a hand-set valuation, counts cards, and solves small endgames."""
    held = whereabouts(view) | dict.fromkeys(view.hand, view.seat)
    gone = {*held, *view.discard_pile, *view.table_cards, view.trump_card}
    unseen = [card for card in full_deck(view.rules.deck) if card not in gone]
    defence = [card for card, seat in held.items() if seat == view.defender]
    hidden_share = (view.hand_sizes[view.defender] - len(defence)) / max(len(unseen), 1)

    def worth(card: Card) -> float:
        return card.rank + TRUMP_WORTH * (card.suit == view.trumps)

    average = sum(map(worth, [*unseen, view.trump_card])) / (len(unseen) + 1)

    def keeping(hand: set[Card]) -> float:
        """Against the average unseen card while there is a talon; then every card is a load."""
        par = average if view.talon else 30
        ranks = Counter(card.rank for card in hand if card.suit != view.trumps)
        surplus = max(len(hand) - 6, 0)
        pairs = ranks.total() - len(ranks)
        return sum(worth(card) - par for card in hand) + PAIR_WORTH * pairs - SURPLUS_COST * surplus

    def value(move: Move) -> float:
        hand = set(view.hand)
        match move:
            case Attack(cards=(card,)) if not view.taken:
                in_suit = [c for c in (*defence, *unseen) if c.suit == card.suit and c > card]
                covers = sum(1 if c in defence else hidden_share for c in in_suit)
                mates = sum(c.rank == card.rank and c.suit != view.trumps for c in hand - {card})
                return keeping(hand - {card}) + 2 * max(1 - covers, 0) + 2 * PAIR_WORTH * mates + 1
            case Attack(cards=(card,)):
                return keeping(hand - {card})
            case Beat(card=card):
                matching = any(card.rank == other.rank for other in view.table_cards)
                return keeping(hand - {card}) + 2 * matching
        if view.seat == view.defender:
            return keeping(hand | set(view.table_cards)) - 3  # and the lead is lost
        return keeping(hand)

    return _checked(max(view.legal_moves, key=value), view, SMALL_ENDGAME)


def _checked(move: Move, view: View, most_cards: int) -> Move:
    """`move`, unless the solver knows better."""
    solvable = is_endgame(view) and view.rules.deck - view.discarded <= most_cards
    if not solvable or len(view.legal_moves) == 1:
        return move
    choices = {move: position_after(move, view) for move in (move, *view.legal_moves)}
    return Solver(view).best(choices, cpu_budget(SOLVING_SECONDS))[0]
