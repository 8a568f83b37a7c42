"""A few seconds of training."""

from random import Random

import numpy as np
import pytest

from engine import Deal, Rules
from engine.ai.network import Network

pytestmark = pytest.mark.slow
pytest.importorskip("numba", reason="needs `uv sync --group train`")

from scripts.training import run, self_play  # noqa: E402


def trained(folder, rounds, games):
    folder.mkdir(exist_ok=True)
    run.train(rounds, games, 0, folder, folder / "network.npz", folder / "curve.png")
    assert (folder / "curve.png").read_bytes().startswith(b"\x89PNG")
    with (folder / "network.npz").open("rb") as file:
        return Network.read(file)


def test_the_network_learns_from_nothing(tmp_path):
    deals = [Deal.shuffled(Rules(), 2, Random(seed)) for seed in range(500)]
    before, after = trained(tmp_path / "a", 1, 64), trained(tmp_path / "b", 12, 256)
    assert self_play.score(after, deals, before) > 0.7


def test_a_run_that_was_stopped_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "CHECKPOINT_ROUNDS", 2)
    whole, rate = trained(tmp_path / "whole", 4, 64), run._rate

    def stopping(done, rounds):
        if done == 3:
            raise KeyboardInterrupt
        return rate(done, rounds)

    with monkeypatch.context() as patch:
        patch.setattr(run, "_rate", stopping)
        with pytest.raises(KeyboardInterrupt):
            trained(tmp_path / "stopped", 4, 64)
    resumed = trained(tmp_path / "stopped", 4, 64)
    for (weights, _), (same, _) in zip(whole.layers, resumed.layers, strict=True):
        np.testing.assert_array_equal(weights, same)
