"""How far a player has got with a puzzle."""

from dataclasses import dataclass, replace

from engine.game import Game
from engine.moves import Move
from engine.puzzles.defence import Answer
from engine.puzzles.making import Puzzle


@dataclass(frozen=True, slots=True)
class Attempt:
    moves: tuple[str, ...] = ()
    """Both sides', in the latest try."""
    last_own: int = 0
    """How many of them came before the player's latest choice."""
    refuted: bool = False
    failures: int = 0
    solved: bool = False
    streak: int = 0
    """Days in a row up to this one, if it is a daily puzzle that was solved on its day."""
    rewarded: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.solved or self.refuted)

    @property
    def version(self) -> int:
        """It differs at every choice of every try."""
        return 1000 * self.failures + len(self.moves)

    def game(self, puzzle: Puzzle, moves: int | None = None) -> Game:
        """After all its moves, or so many."""
        game = puzzle.game
        for move in self.moves[:moves]:
            game = game.play(Move.parse(move))
        return game

    def after(self, puzzle: Puzzle, move: Move, answer: Answer) -> "Attempt":
        moves = (*self.moves, *map(str, (move, *answer.moves)))
        result = (played := replace(self, moves=moves)).game(puzzle).result
        won = bool(result and result.losers and puzzle.seat not in result.losers)
        failed = answer.refuted or (bool(result) and not won)
        return replace(
            played,
            last_own=len(self.moves),
            refuted=failed,
            failures=self.failures + failed,
            solved=won and not failed,
        )

    def again(self) -> "Attempt":
        return Attempt(failures=self.failures)
