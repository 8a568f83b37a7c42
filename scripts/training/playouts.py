"""What a move is really worth: the game is played out many times, on guessed hidden cards."""

from collections.abc import Sequence

import numpy as np
from numba import njit

from engine import Game, Move, View
from engine.ai.masks import BIT
from engine.ai.network import Network
from engine.ai.position import position_after
from scripts.training import simulator
from scripts.training.self_play import Games, advance, play_out

_BITS = np.array(BIT)


def playouts(network: Network, game: Game, moves: Sequence[Move], guesses: int) -> list[float]:
    """The mover's mean score after each move. `game` must have gone in the simulator's order."""
    start, before = simulator.dealt([game.deal]), Game(game.deal)
    for move in game.moves:
        simulator.play(start[0], _number(move, before.view(move.seat), start))
        before = before.play(move)
    guessed, seat, scores = start.repeat(guesses), moves[0].seat, []
    _shuffle_hidden(guessed, len(game.moves))
    for move in moves:
        tables = guessed.copy()
        advance(tables, np.arange(guesses), np.full(guesses, _number(move, game.view(seat), start)))
        play_out(tables, network, network)
        scores.append(float(tables["scores"][:, seat].mean()))
    return scores


def _number(move: Move, view: View, tables: Games) -> int:
    moves = range(simulator.count_moves(tables[0]))
    return [simulator.position_after(tables[0], n) for n in moves].index(position_after(move, view))


@njit
def _shuffle_hidden(tables: Games, seed: int) -> None:
    np.random.seed(seed)
    for game in tables:
        unseen = simulator.memory_of(game, False).unseen
        cards = np.random.permutation(_BITS[_BITS & unseen != 0])
        dealt = max(game.talon - 1, 0)
        game.deck[1 : dealt + 1], game.hidden = cards[:dealt], cards[:dealt].sum()
        for seat in range(1, game.players + 1):
            hidden = game.sizes[seat] - game.known[seat].bit_count()
            game.hands[seat] = game.known[seat] | cards[dealt : dealt + hidden].sum()
            dealt += hidden
