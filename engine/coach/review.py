"""Follows one seat's chances through a game, and finds the choices that cost most.

Each choice is judged from that seat's view alone, so luck and hindsight play no part. The network
gives the chances of every move, and an endgame is solved if the time allows.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from engine.ai.budget import TimeLeft, share
from engine.ai.choices import blocking_leads, sensible_moves
from engine.ai.endgame import is_endgame
from engine.ai.network import chances
from engine.coach.advice import Advice, Why
from engine.coach.certainty import is_certain, is_solvable, solved
from engine.coach.reasons import why_rather
from engine.game import Game
from engine.moves import Attack, Beat, Move, Resign, Timeout, Undo
from engine.view import View

MOST_MOMENTS = 3
# A smaller difference may be the network's error and not the player's. It errs most in endgames.
_LEAST_COST, _LEAST_COST_IN_AN_ENDGAME = 0.035, 0.25


class Moment(NamedTuple):
    """A choice that cost something. Chances are of not losing, with a draw as a half."""

    number: int
    """How many moves of the game came before it."""
    better: Move
    chance_played: float
    chance_better: float
    certain: bool = False
    gave_up: bool = False
    """Whether the seat surrendered or ran out of time, which is a certain loss."""

    @property
    def cost(self) -> float:
        return self.chance_better - self.chance_played

    @property
    def threw_a_win(self) -> bool:
        return self.certain and self.chance_better == 1


class Findings(NamedTuple):
    moments: list[Moment]
    """The costliest, in the order of play."""
    graph: list[tuple[int, float]]
    """A number of moves, and the seat's chances then: after each of its own, and at the end."""


class _Choice(NamedTuple):
    number: int
    view: View
    played: Move
    chance: float
    others: dict[Move, float]  # best first

    @property
    def gave_up(self) -> bool:
        return isinstance(self.played, Resign | Timeout)


def review(game: Game, seat: int, time_left: TimeLeft) -> Findings:
    """With little time, fewer endgames are solved."""
    choices = list(_choices(game, seat))
    endgames = sum(is_solvable(choice.view) for choice in choices)
    moments, graph = [], []
    # The last endgames are the smallest, and leave their spare time to the others.
    for done, choice in enumerate(reversed(choices)):
        chance, moment = _judged(choice, share(time_left, 1 / max(endgames - done, 1)))
        graph.append((choice.number + 1, round(chance, 3)))
        moments += [moment] if moment else []
    graph = [(len(game.moves), _score(game, seat)), *graph] if game.result else graph
    costliest = sorted(moments, key=lambda moment: -moment.cost)[:MOST_MOMENTS]
    return Findings(sorted(costliest), sorted(dict(reversed(graph)).items()))


def giving_up(game: Game, seat: int) -> Resign | Timeout | None:
    """The move by which the seat ended the game, if it did."""
    last = game.moves[-1] if game.moves else None
    return last if isinstance(last, Resign | Timeout) and last.seat == seat else None


def view_at(game: Game, moment: Moment) -> View:
    """What the player saw when choosing."""
    return Game(game.deal, game.moves[: moment.number]).view(moment.better.seat)


def advice_at(game: Game, moment: Moment, view: View) -> Advice:
    """The better move, and why. `view` is `view_at` that moment."""
    if moment.threw_a_win:
        return Advice(moment.better, Why.SURE_WIN)
    return Advice(moment.better, why_rather(moment.better, game.moves[moment.number], view))


def _score(game: Game, seat: int) -> float:
    """A draw is between the sides that were still in at the last move."""
    if game.result and game.result.losers:
        return float(seat not in game.result.losers)
    side, last = game.deal.rules.side, Game(game.deal, game.moves[:-1]).view().playing
    return 0.5 if side(seat) in map(side, last) else 1


def _choices(game: Game, seat: int) -> Iterator[_Choice]:
    """The seat's honest moves that were not undone, and giving up when it was to move."""
    before = Game(game.deal)
    for number, (move, following) in enumerate(zip_longest(game.moves, game.moves[1:])):
        if move.seat == seat and not isinstance(following, Undo):
            view, parts = before.view(seat), _card_by_card(move)
            moves = sensible_moves(view, move.target if isinstance(move, Beat) else None)
            gave_up = isinstance(move, Resign | Timeout) and seat in before.awaited
            if gave_up or (parts[0] in moves and view.is_fair(move)):
                others = chances(view, moves)
                chance = max(others.pop(part, 0) for part in parts)
                yield _Choice(number, view, move, chance, others)
        before = before.play(move)


def _card_by_card(move: Move) -> list[Move]:
    """The network knows one card at a time, so an attack with several counts as its best card."""
    if isinstance(move, Attack):
        return [Attack(move.seat, (card,)) for card in move.cards]
    return [move]


def _judged(choice: _Choice, time_left: TimeLeft) -> tuple[float, Moment | None]:
    """The chances after the move, and the moment if it was one."""
    number, view, played, chance, others = choice
    singly = [] if choice.gave_up else _card_by_card(played)
    rivals = [move for move in (*others, *singly, *blocking_leads(view)) if move != played]
    results = solved(view, rivals if choice.gave_up else [played, *rivals], time_left)
    if results and (choice.gave_up or played in results):
        chance, better = results.get(played, 0), max(results, key=results.__getitem__)
        moment = Moment(number, better, chance, results[better], is_certain(view), choice.gave_up)
        return chance, moment if moment.cost else None
    if not (unsolved := [move for move in others if move not in results]):
        return chance, None
    moment = Moment(number, unsolved[0], chance, others[unsolved[0]], gave_up=choice.gave_up)
    least = _LEAST_COST_IN_AN_ENDGAME if is_endgame(view) else _LEAST_COST
    return chance, moment if moment.cost >= least else None
