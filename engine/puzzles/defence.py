"""The opponent's part in a puzzle: it answers a good move, and refutes a bad one."""

from typing import NamedTuple

from engine.ai.budget import TimeLeft, share
from engine.ai.choices import blocking_leads, cost_of, sensible_moves
from engine.ai.endgame import DRAW, WIN, Solver
from engine.ai.position import position_after
from engine.game import Game
from engine.moves import Move, Pass
from engine.view import View

_LONGEST_REFUTATION = 80  # moves; transfers can go round for ever


class Answer(NamedTuple):
    moves: tuple[Move, ...]
    """Those that follow the player's: up to their next choice, or if refuted, to the end."""
    refuted: bool


def answer(game: Game, move: Move, time_left: TimeLeft) -> Answer:
    return Defence(game, move.seat, time_left).answer(game, move)


class Defence:
    """Where the time runs out, a move of the player's is given the benefit of the doubt."""

    def __init__(self, game: Game, seat: int, time_left: TimeLeft) -> None:
        self._seat, self._time_left = seat, time_left
        self._solver = Solver(game.view(seat))

    def answer(self, game: Game, move: Move) -> Answer:
        """`game` is the position before the player's `move`."""
        wins = self._reaches(WIN, game.view(self._seat), move)
        refuted = wins is False
        game = game.play(move)
        start = len(game.moves)
        while not game.result and len(game.moves) - start < _LONGEST_REFUTATION:
            if not refuted and self._is_players_choice(game):
                break
            game = game.play(self._trickiest(game) if wins else self._best(game))
        return Answer(game.moves[start:], refuted)

    def winning(self, game: Game) -> list[Move]:
        """Of the player's moves, one card at a time."""
        view = game.view(self._seat)
        return [move for move in view.legal_moves if self.wins(view, move)]

    def wins(self, view: View, move: Move) -> bool:
        return bool(self._reaches(WIN, view, move))

    def _reaches(self, goal: int, view: View, move: Move) -> bool | None:
        self._solver.look_from(view)
        return self._solver.reaches(goal, position_after(move, view), share(self._time_left, 0.5))

    def _is_players_choice(self, game: Game) -> bool:
        """They are spared only a pass with nothing to add."""
        seat = self._seat
        return game.awaited[0] == seat and game.legal_moves(seat) != [Pass(seat)]

    def _best(self, game: Game) -> Move:
        view = game.view(game.awaited[0])
        moves = _cheapest_first(view)
        good = (move for goal in (WIN, DRAW) for move in moves if self._reaches(goal, view, move))
        return next(good, moves[0])

    def _trickiest(self, game: Game) -> Move:
        """Every move loses, so it is the one that leaves the player the most ways to go wrong."""

        def risk(move: Move) -> float:
            after = game.play(move)
            while not after.result and len(moves := after.legal_moves(after.awaited[0])) == 1:
                after = after.play(moves[0])
            if after.result:
                return -1 if self._seat not in after.result.losers and after.result.losers else 2
            if after.awaited[0] != self._seat:
                return 0
            return 1 - len(self.winning(after)) / len(moves)

        moves = _cheapest_first(game.view(game.awaited[0]))
        return moves[0] if len(moves) == 1 else max(moves, key=risk)


def _cheapest_first(view: View) -> list[Move]:
    return sorted(sensible_moves(view), key=lambda move: cost_of(move, view)) + blocking_leads(view)
