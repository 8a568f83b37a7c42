"""The search keeps its own fast copy of the rules; these tests hold it to the engine's."""

from functools import cache
from random import Random

import pytest

from engine import Beat, Transfer
from engine.ai import Level, greedy_move, normal_move, steps
from engine.ai.endgame import DRAW, LOSS, WIN, Solver, is_endgame
from engine.ai.masks import NUMBERS, mask
from engine.ai.playout import Playouts
from engine.ai.position import position_after
from engine.ai.search import hard_move
from tests.engine.ai.games import computer, dealt, positions, score, turn

ENOUGH = 100_000


def playout_move(view):
    """The habits of a playout, spelled out on the engine's moves."""
    numbers = NUMBERS[view.trumps]
    moves = sorted(view.legal_moves, key=lambda move: -numbers.get(card_of(move), 0))
    for move in moves:
        if isinstance(move, Transfer) and move.card.suit != view.trumps:
            return move
    if view.seat == view.defender:
        target = max(view.unbeaten, key=numbers.get)
        return next((m for m in moves if isinstance(m, Beat) and m.target == target), moves[-1])
    saved = view.trumps if view.table and view.talon else None
    return next(m for m in moves if not card_of(m) or card_of(m).suit != saved)


def card_of(move):
    return getattr(move, "cards", [getattr(move, "card", None)])[0]


def played_out(game, watched):
    """The game when it ends or the `watched` seat gets out."""
    while not game.result and watched in game.view().playing:
        attacker = game.view().attacker
        seat = min(game.awaited, key=lambda seat: (seat - attacker) % game.deal.players)
        game = game.play(playout_move(game.view(seat)))
    return game


def playout_score(game, seat):
    margin = min(sum(game.view().hand_sizes.values()), 6) / 10
    if game.result and game.result.fool in (None, seat):
        return -margin if game.result.fool else 0.5
    return 1 + margin


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("", 2),
        ("transfer=on draw=off", 2),
        ("transfer=on limit=none first-five=off", 3),
        ("deck=52 throw-in=neighbours", 5),
        ("deck=24 transfer=on", 4),
    ],
)
def test_a_playout_ends_as_the_same_game_does_in_the_engine(rules, players):
    for seed in range(8):
        game = dealt(rules, players, seed)
        view = turn(game)
        hands = [0, *(mask(game.hand(seat), view.trumps) for seat in game.deal.seats)]
        talon = [mask([card], view.trumps) for card in reversed(game.deal.talon)]
        playout = Playouts(view).score(position_after(playout_move(view), view), hands, talon)
        assert playout == pytest.approx(playout_score(played_out(game, view.seat), view.seat))


@cache
def true_outcome(game, seat):
    """The outcome under the best play, by trying every move in the engine."""
    if game.result:
        return {0: LOSS, 0.5: DRAW, 1: WIN}[score(game, seat)]
    view = turn(game)
    hoped = WIN if view.seat == seat else LOSS
    outcomes = []
    for move in view.legal_moves:
        outcomes.append(true_outcome(game.play(move), seat))
        if outcomes[-1] == hoped:
            break
    return max(outcomes) if view.seat == seat else min(outcomes)


@cache
def small_endgames(rules, most_cards=7, deals=12):
    """Positions of real games that offer a choice and are small enough for `true_outcome`."""
    return [
        game
        for seed in range(deals)
        for game in positions(dealt(f"deck=24 {rules}", seed=seed), computer(Level.EASY, seed))
        if not game.result
        and 24 - game.view().discarded <= most_cards
        and len(turn(game).legal_moves) > 1
    ]


def solved(game, move, work=ENOUGH):
    view = turn(game)
    solver = Solver(view, mask(game.hand(3 - view.seat), view.trumps))
    return solver.outcome(position_after(move, view), steps(work))


@pytest.mark.parametrize("rules", ["", "draw=off", "transfer=on"])
def test_the_solver_agrees_with_trying_every_move_in_the_engine(rules):
    seen = set()
    for game in small_endgames(rules):
        view = turn(game)
        for move in view.legal_moves:
            seen.add(outcome := solved(game, move))
            assert outcome == true_outcome(game.play(move), view.seat)
    assert seen >= {WIN, LOSS}


def test_hard_never_throws_away_an_endgame():
    for game in small_endgames(""):
        view = turn(game)
        move = hard_move(view, Random(0), steps(ENOUGH))
        assert true_outcome(game.play(move), view.seat) == true_outcome(game, view.seat)


def first_endgame(seed):
    return next(game for game in positions(dealt(seed=seed)) if is_endgame(game.view()))


def test_the_solver_gives_no_verdict_when_its_time_runs_out():
    game = first_endgame(seed=0)
    assert solved(game, greedy_move(turn(game)), work=0) is None


def test_with_no_time_hard_plays_like_normal():
    for game in positions(dealt("transfer=on"))[:-1]:
        assert hard_move(turn(game), Random(0), lambda: 0) == normal_move(turn(game))


def test_hard_stops_soon_after_its_time_has_run_out():
    for game in positions(dealt("deck=52"))[:-1]:
        view, time_left = turn(game), steps(20)
        hard_move(view, Random(0), time_left)
        assert time_left() > -10 - 4 * len(view.legal_moves)


def test_hard_spends_no_time_on_a_forced_move():
    view = next(v for v in map(turn, positions(dealt())) if len(v.legal_moves) == 1)
    assert hard_move(view, Random(0), pytest.fail) == view.legal_moves[0]
