"""Fits the two networks to a round's examples.

The critic sees all hands, and learns from how games end. The player sees only its own, and learns
what the critic thinks of each move. All moves of a decision share the same hidden cards, so the
differences between them have little luck in them, and those are what the player is held to most.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.random import Generator

from engine.ai.features import FEATURES
from engine.ai.network import Floats, Network
from scripts.training.self_play import Examples, Ints

WIDTHS = (FEATURES, 256, 160, 80, 1)
BATCH = 1024
DIFFERENCES = 30  # their weight in the player's loss, against the chances themselves
NEAR = 0.04  # a move that looks worse by this much counts e times less
FAR = 0.15  # but no move counts less than this
OUTCOME = 0.6  # how far the target of the move that was made goes to how the game really went
SHARE = 0.6  # of the decisions, that the player learns from; more games are worth more than all

_ADAM = optax.chain(optax.scale_by_adam(b2=0.99), optax.add_decayed_weights(0.01))


class Learner(NamedTuple):
    network: Network
    adam: Any

    @staticmethod
    def new(rng: Generator) -> "Learner":
        layers = [
            (rng.normal(0, ins**-0.5, (ins, outs)).astype(np.float32), np.zeros(outs, np.float32))
            for ins, outs in pairwise(WIDTHS)
        ]
        layers[-1][0][:] *= 0.1
        return Learner(Network(layers), _ADAM.init(Network(layers)))


def teach_critic(critic: Learner, parts: list[Examples], rate: float, rng: Generator) -> Learner:
    for examples in parts:
        for batch in _batches(rng.permutation(len(examples.returns))):
            rows, returns = examples.open_hands[batch], examples.returns[batch]
            critic = _step(_critic_loss, critic, rate, rows, returns)
    return jax.device_get(critic)


def teach_player(player: Learner, parts: list[Examples], rate: float, rng: Generator) -> Learner:
    for examples in parts:
        counts, guessed = examples.counts, examples.guessed
        starts, decisions = np.cumsum(counts) - counts, np.repeat(np.arange(len(counts)), counts)
        weights = FAR + np.exp((guessed - np.maximum.reduceat(guessed, starts)[decisions]) / NEAR)
        targets, made = examples.peeked.copy(), starts + examples.chosen
        targets[made] += OUTCOME * (examples.returns - targets[made])
        shuffled = np.argsort(rng.permutation(len(counts))[decisions], kind="stable")
        for batch in _batches(shuffled[: int(len(shuffled) * SHARE)]):
            groups = np.cumsum(np.diff(decisions[batch], prepend=decisions[batch[0]]) != 0)
            rows = examples.seen[batch], targets[batch], weights[batch], groups
            player = _step(_player_loss, player, rate, *rows)
    return jax.device_get(player)


def _batches(order: Ints) -> Ints:
    return order[: len(order) // BATCH * BATCH].reshape(-1, BATCH)


def _logits(network: Network, rows: Any) -> Any:
    for weights, biases in network.layers[:-1]:
        rows = jax.nn.relu(rows @ weights + biases)
    weights, bias = network.layers[-1]
    return (rows @ weights + bias)[:, 0]


def _critic_loss(network: Network, rows: Floats, returns: Floats) -> Any:
    return optax.sigmoid_binary_cross_entropy(_logits(network, rows), returns).mean()


def _player_loss(
    network: Network, rows: Floats, targets: Floats, weights: Floats, groups: Ints
) -> Any:
    logits = _logits(network, rows)
    errors = jax.nn.sigmoid(logits) - targets
    total = partial(jax.ops.segment_sum, segment_ids=groups, num_segments=BATCH)
    shared = total(weights * errors)[groups] / total(weights)[groups]
    chances = optax.sigmoid_binary_cross_entropy(logits, targets)
    return jnp.mean(
        weights * (chances + DIFFERENCES * (errors - jax.lax.stop_gradient(shared)) ** 2)
    )


@partial(jax.jit, static_argnums=0)
def _step(loss: Callable[..., Any], learner: Learner, rate: float, *batch: Any) -> Learner:
    gradient = jax.grad(loss)(learner.network, *batch)
    change, adam = _ADAM.update(gradient, learner.adam, learner.network)
    return Learner(jax.tree.map(lambda old, by: old - rate * by, learner.network, change), adam)
