from datetime import date, timedelta

import pytest

from engine import Rules
from engine.ai import greedy_move
from engine.puzzles.defence import Defence
from engine.puzzles.making import daily, extra
from tests.engine.ai.endgames import every_move
from tests.engine.puzzles.search import attacker_scores

MONDAY = date(2027, 1, 4)


def judge(seat, trumps):
    """A function that tells whether the seat wins a game by force."""
    scores = attacker_scores(trumps)

    def wins(game):
        if game.result:
            return game.result.losers == (3 - seat,)
        view = game.view()
        hands = game.hand(view.attacker), game.hand(view.defender)
        table = frozenset(view.table_cards), frozenset(view.unbeaten)
        score = scores(*hands, *table, view.limit - len(view.table), view.taken)
        return score == (1 if seat == view.attacker else -1)

    return wins


def prove(puzzle):
    game, seat, solution, _ = puzzle
    view = game.view(seat)
    wins = judge(seat, view.trumps)
    assert (game.deal.rules, game.deal.players, view.talon) == (Rules(), 2, 0)
    assert [move for move in every_move(game) if wins(game.play(move))] == [solution]
    assert solution != greedy_move(view)

    defence, choices = Defence(game, seat, lambda: 1), 0
    while not game.result:
        moves = game.legal_moves(seat)
        winning = [move for move in moves if wins(game.play(move))]
        answers = {move: defence.answer(game, move) for move in moves}
        ends = {move: after(game, move, *answers[move].moves) for move in moves}
        for move in moves:
            assert answers[move].refuted == (move not in winning)
            assert move in winning or ends[move].result.losers != (3 - seat,)
        game, choices = ends[winning[0]], choices + (winning != moves)
    assert wins(game)
    return choices


def after(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def test_a_week_gets_harder_and_has_one_winning_first_move_a_day():
    choices = [prove(daily(MONDAY + timedelta(days))) for days in range(7)]
    assert choices[:6] == [2, 2, 3, 4, 4, 5]
    assert choices[6] in (5, 6)


def test_a_day_or_a_number_always_gives_the_same_puzzle():
    assert daily(MONDAY) == daily(MONDAY) != daily(MONDAY + timedelta(7))
    assert extra(1) == extra(1) != extra(8)


@pytest.mark.slow
@pytest.mark.parametrize("month", range(1, 13))
def test_every_puzzle_of_a_year_is_sound(month):
    days = (date(2027, month, 1) + timedelta(n) for n in range(31))
    for day in days:
        if day.month == month:
            assert 2 <= prove(daily(day)) <= 6
