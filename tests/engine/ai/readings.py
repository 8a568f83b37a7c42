"""What the searches work out on bit masks, worked out again by the referee."""

from functools import cache
from random import Random

from engine import Attack, Beat, Deal, Game, Pass, Show, Transfer
from engine.ai import Level, steps
from engine.ai.cheating import honest_moves
from engine.ai.endgame import DRAW, LOSS, WIN, Solver, is_endgame
from engine.ai.evaluation import chances
from engine.ai.masks import NUMBERS, mask
from engine.ai.playout import GIVEN, HORIZON, PAIR_GAP, THROWN
from engine.ai.position import position_after
from tests.engine.ai.games import computer, positions, score, turn

ENOUGH = 100_000


def playout_move(view):
    """The habits of a playout, spelled out on the engine's moves."""
    numbers = NUMBERS[view.trumps]
    moves = sorted(honest_moves(view), key=lambda move: -numbers.get(card_of(move), 0))
    for move in moves:
        if isinstance(move, Show) or (isinstance(move, Transfer) and move.card.suit != view.trumps):
            return move
    if view.seat == view.defender and not view.taken:
        target = max(view.unbeaten, key=numbers.get)
        covers = [move for move in moves if isinstance(move, Beat) and move.target == target]
        ranks = {card.rank for card in view.table_cards}
        matching = [m for m in covers if m.card.rank in ranks and m.card.suit != view.trumps]
        return [*matching, *covers, moves[-1]][0]
    if not view.table:
        plain = [card_of(move).rank for move in moves if card_of(move).suit != view.trumps]
        pairs = [rank for rank in plain if plain.count(rank) > 1 and rank <= plain[0] + PAIR_GAP]
        return next(move for move in moves if not pairs or card_of(move).rank == pairs[0])
    spare = (GIVEN if view.taken else THROWN)[view.talon]
    return next(m for m in moves if isinstance(m, Pass) or mask([card_of(m)], view.trumps) & spare)


def card_of(move):
    return move.cards[0] if isinstance(move, Attack) else getattr(move, "card", None)


def next_view(game):
    """Of the awaited seats, that of the first from the main attacker."""
    attacker = game.view().attacker
    return game.view(min(game.awaited, key=lambda seat: (seat - attacker) % game.deal.players))


def masks(game):
    """The hands by seat and the talon, as a playout takes them."""
    view = game.view()
    hands = [0, *(mask(game.hand(seat), view.trumps) for seat in game.deal.seats)]
    return hands, [mask([card], view.trumps) for card in game.deal.deck[::-1][: view.talon]]


def played_out(game, move):
    """What the mover's side can expect if everybody then keeps to the habits of a playout."""
    side, first_bout = game.deal.rules.side, game.view().bout
    game = game.play(move)
    while not game.result:
        view = next_view(game)
        if side(move.seat) not in map(side, view.playing):
            return 1  # even if the others go on to draw
        far_enough = view.bout - first_bout >= HORIZON or view.talon <= 1
        if len(view.playing) == 2 and not view.table and far_enough:
            hands, talon = masks(game)
            ahead = chances(hands[view.attacker], hands[view.defender], talon)
            return ahead if side(view.attacker) == side(move.seat) else 1 - ahead
        game = game.play(playout_move(view))
    return score(game, move.seat)


@cache
def true_outcome(game, seat):
    """The outcome under the best play, by trying every honest move in the engine."""
    if game.result:
        return {0: LOSS, 0.5: DRAW, 1: WIN}[score(game, seat)]
    view = turn(game)
    hoped = WIN if view.seat == seat else LOSS
    outcomes = []
    for move in honest_moves(view):
        outcomes.append(true_outcome(game.play(move), seat))
        if outcomes[-1] == hoped:
            break
    return max(outcomes) if view.seat == seat else min(outcomes)


def small_endgames(rules, players, seed, most_cards=6):
    """The positions of a game that offer a choice and are small enough for `true_outcome`."""
    start = Game(Deal.shuffled(rules, players, Random(seed)))
    return [
        game
        for game in positions(start, computer(Level.EASY, seed))[:-1]
        if is_endgame(view := turn(game))
        and rules.deck - view.discarded <= most_cards
        and len(honest_moves(view)) > 1
    ]


def solved(game, move, work=ENOUGH):
    view = turn(game)
    other = next(seat for seat in view.playing if seat != view.seat)
    solver = Solver(view, mask(game.hand(other), view.trumps))
    return solver.outcome(position_after(move, view), steps(work))
