"""Plays a round of games, and turns them into examples for both networks."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine import Deal, Rules
from engine.ai.features import FEATURES, encode
from engine.ai.masks import PLAIN
from engine.ai.network import Floats, Network
from engine.rules import MAX_PLAYERS
from scripts.training import simulator
from scripts.training.simulator import compiled, count_moves, memory_of, play, position_after

Ints: TypeAlias = NDArray[np.int64]
Games: TypeAlias = NDArray[np.void]

TEMPERATURE = 0.004  # a move that looks worse by this much is played e times less often
ANY_MOVE = 0.03  # the share of moves made at random, so that the critic learns what blunders cost
TRACE = 0.7  # TD(λ)
_TABLES = {2: 56, 3: 6, 4: 32, 5: 2, 6: 4}
_DECKS = {36: 86, 24: 7, 52: 7}


class Examples(NamedTuple):
    """A row of `seen` and `peeked` is a move; of the others, a decision among `counts` moves."""

    seen: Floats
    guessed: Floats  # by the player
    peeked: Floats  # by the critic
    counts: Ints
    chosen: Ints
    open_hands: Floats
    returns: Floats


def random_deal(rng: Random) -> Deal:
    """Any table can come up, and those that people play most come up most."""
    while True:
        [players] = rng.choices(list(_TABLES), list(_TABLES.values()))
        transfer = rng.random() < 0.3
        rules = Rules(
            deck=rng.choices(list(_DECKS), list(_DECKS.values()))[0],
            transfer=transfer,
            show=transfer and rng.random() < 0.2,
            teams=players in (4, 6) and rng.random() < 0.45,
            throw_in="neighbours" if rng.random() < 0.1 else "all",
            limit=None if rng.random() < 0.07 else 6,
            first_five=rng.random() > 0.1,
            draw=rng.random() > 0.1,
        )
        if players in rules.player_counts:
            return Deal.shuffled(rules, players, rng)


def self_play(player: Network, critic: Network, games: int, seed: str) -> Examples:
    rng = Random(seed)
    noise = np.random.default_rng(rng.getrandbits(64))
    tables = simulator.dealt([random_deal(rng) for _ in range(games)])
    steps = []
    while len(running := np.flatnonzero(tables["mover"])):
        counts = _counts(tables, running)
        seen, open_hands = (rows(tables, running, counts, peeking) for peeking in (False, True))
        guessed, peeked = player.chances(seen), critic.chances(open_hands)
        best = firsts(guessed, counts)
        tempted = guessed + TEMPERATURE * noise.gumbel(size=len(guessed)).astype(np.float32)
        at_random = noise.random(len(counts)) < ANY_MOVE
        chosen = np.where(at_random, noise.integers(counts), firsts(tempted, counts))
        starts = np.cumsum(counts) - counts
        made, seats = starts + chosen, tables["mover"][running]
        step = Examples(seen, guessed, peeked, counts, chosen, open_hands[made], peeked[made])
        steps.append((running, seats, peeked[starts + best], _stakes(tables, running), step))
        advance(tables, running, chosen)

    # Returns are those of the best play: what a move lost by exploring is given back.
    ahead = tables["scores"].copy()
    for running, seats, best_value, stakes, step in reversed(steps):
        outcome, lost = ahead[running, seats], best_value - step.returns
        ahead[running] += stakes * lost[:, None]
        ahead[running, seats] = best_value + TRACE * (outcome - step.returns)
        step.returns[:] = outcome
    return Examples(*map(np.concatenate, zip(*(step for *_, step in steps), strict=True)))


def score(player: Network, deals: Sequence[Deal], other: Network | None = None) -> float:
    tables = simulator.dealt(deals)
    play_out(tables, player, other)
    return float(tables["scores"][:, 1].mean())


def play_out(tables: Games, first: Network, other: Network | None) -> None:
    """Seat 1's side plays by one network. The others play by another, or as `greedy` does."""
    while len(running := np.flatnonzero(tables["mover"])):
        movers, chosen = tables["mover"][running], _greedy(tables, running)
        own = np.where(tables["teams"][running], movers % 2, movers) == 1
        for network, who in ((first, own), (other, ~own)):
            if network:
                counts = _counts(tables, running[who])
                seen = rows(tables, running[who], counts, False)
                chosen[who] = firsts(network.chances(seen), counts)
        advance(tables, running, chosen)


def rows(tables: Games, running: Ints, counts: Ints, peeking: bool) -> Floats:
    found = np.empty((counts.sum(), FEATURES), np.float32)
    _encode_all(tables, running, peeking, found)
    return found


@compiled
def _encode_all(tables: Games, running: Ints, peeking: bool, found: Floats) -> None:
    row = 0
    for index in running:
        game = tables[index]
        memory = memory_of(game, peeking)
        for move in range(count_moves(game)):
            encode(memory, position_after(game, move), found[row])
            row += 1


@njit(nogil=True)
def _counts(tables: Games, running: Ints) -> Ints:
    return np.array([count_moves(tables[index]) for index in running], np.int64)


@njit(nogil=True)
def _stakes(tables: Games, running: Ints) -> Floats:
    """By seat, what it gains when the mover's chances rise by one."""
    stakes = np.zeros((len(running), MAX_PLAYERS + 1), np.float32)
    for place, index in enumerate(running):
        game = tables[index]
        side = simulator.side_of(game, game.mover)
        for seat in range(1, game.players + 1):
            if game.teams:
                stakes[place, seat] = 1 if side >> seat & 1 else -1
            elif game.playing >> seat & 1:
                stakes[place, seat] = -1 / (game.playing.bit_count() - 1)
    return stakes


@njit(nogil=True)
def _greedy(tables: Games, running: Ints) -> Ints:
    """The cheapest card, but no trump is thrown in while the talon lasts."""
    chosen = np.zeros(len(running), np.int64)
    for place, index in enumerate(running):
        game = tables[index]
        lays = simulator.choices(game)[0]
        throwing = game.table and (game.taken or not game.unbeaten)
        if not lays or (throwing and game.talon and not lays & PLAIN):
            chosen[place] = count_moves(game) - 1
    return chosen


@njit(nogil=True)
def firsts(values: Floats, counts: Ints) -> Ints:
    """The place of the highest value in each run of `counts` values."""
    starts = np.cumsum(counts) - counts
    return np.array([values[starts[i] :][: counts[i]].argmax() for i in range(len(counts))])


@compiled
def advance(tables: Games, running: Ints, chosen: Ints) -> None:
    """Make the chosen moves, and then all that are forced."""
    for place, index in enumerate(running):
        game = tables[index]
        play(game, chosen[place])
        while game.mover and count_moves(game) == 1:
            play(game, 0)
