"""The network: from a position's features to the seat's chances of not being the fool."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import IO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.ai.features import FEATURES, encode
from engine.ai.memory import recall
from engine.ai.position import position_after
from engine.moves import Move
from engine.view import View

Floats: TypeAlias = NDArray[np.float32]

_ROWS_AT_ONCE = 3  # for more, BLAS starts threads, whose waiting costs more than the sums


class Network(NamedTuple):
    """A plain perceptron: the weights and biases of each layer."""

    layers: list[tuple[Floats, Floats]]

    @staticmethod
    def read(file: IO[bytes]) -> "Network":
        arrays = list(np.load(file).values())
        return Network(list(zip(arrays[::2], arrays[1::2], strict=True)))

    def write(self, file: IO[bytes]) -> None:
        np.savez(file, *(array for layer in self.layers for array in layer))

    def chances(self, rows: Floats) -> Floats:
        for weights, biases in self.layers[:-1]:
            rows = rows @ weights
            rows += biases
            np.maximum(rows, 0, out=rows)
        weights, bias = self.layers[-1]
        sigmoid: Floats = (1 + np.tanh((rows @ weights + bias)[:, 0] / 2)) / 2
        return sigmoid


def chances(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """What the seat's side can expect after each honest move, best first. A draw counts half."""
    memory, rows = recall(view), [[0.0] * FEATURES for _ in moves]
    for move, row in zip(moves, rows, strict=True):
        encode(memory, position_after(move, view), row)
    found: list[float] = []
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = np.array(rows[start : start + _ROWS_AT_ONCE], np.float32)
        found += learnt().chances(some).tolist()
    return dict(sorted(zip(moves, found, strict=True), key=lambda pair: -pair[1]))


@cache
def learnt() -> Network:
    with files("engine.ai").joinpath("network.npz").open("rb") as file:
        return Network.read(file)
