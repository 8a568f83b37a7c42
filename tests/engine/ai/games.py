"""Seeded games between computers."""

from random import Random

from engine import Deal, Game, Rules
from engine.ai import Level, decide, steps

STEPS = 12


def computer(level, seed=0, work=STEPS):
    """A player: a function from a view to a move."""
    rng = Random(seed)
    return lambda view: decide(level, view, rng, steps(work))


def dealt(rules="", players=2, seed=0):
    return Game(Deal.shuffled(Rules.parse(rules), players, Random(seed)))


def turn(game):
    """The view of the first seat that the game awaits."""
    return game.view(game.awaited[0])


def positions(game, player=None, others=None):
    """Every position from `game` to its end. `player` has seat 1, and all if there is no other."""
    player = player or computer(Level.EASY)
    games = [game]
    while not games[-1].result:
        view = turn(games[-1])
        games.append(games[-1].play((player if view.seat == 1 else others or player)(view)))
    return games


def score(game, seat=1):
    """1 for getting out, 0 for a loss, and a half for a draw."""
    return float(seat not in game.result.losers) if game.result.losers else 0.5
