"""The rounds of a training run, and its checkpoints.

While one round is played, the networks learn from the round before. Nothing depends on which task
ends first, so a seed gives the same weights however often the run is stopped.
"""

import pickle
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from engine import Deal, Rules
from scripts.training.curve import draw_curve
from scripts.training.learning import Learner, teach_critic, teach_player
from scripts.training.self_play import Examples, score, self_play

CHECKPOINT_ROUNDS = 50
COOLING = 0.4  # the last share of the rounds, in which the rate of learning falls to nothing
TESTS = {
    "Two players": (Rules(), 2),
    "Two, with transfer": (Rules(transfer=True), 2),
    "Four players": (Rules(), 4),
    "Teams of two": (Rules(teams=True), 4),
}


class Run(NamedTuple):
    player: Learner
    critic: Learner
    rounds: int = 0
    decisions: int = 0
    curve: tuple[tuple[int, dict[str, float]], ...] = ()
    """The decisions so far, and the score in each of `TESTS`."""


def train(rounds: int, games: int, seed: int, folder: Path, weights: Path, curve: Path) -> None:
    checkpoint = folder / f"seed-{seed}-games-{games}.pickle"
    folder.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(seed)
    run = Run(Learner.new(rng), Learner.new(rng))
    if checkpoint.exists():
        run = pickle.loads(checkpoint.read_bytes())
    with ThreadPoolExecutor(4) as pool, tqdm(total=rounds, initial=run.rounds, unit="round") as bar:
        while run.rounds < rounds:
            examples: list[Examples] = []
            for _ in range(min(CHECKPOINT_ROUNDS, rounds - run.rounds)):
                run, examples = _round(run, examples, _rate(run.rounds, rounds), games, seed, pool)
                bar.update()
            run = _tested(run, games, pool)
            bar.set_postfix(run.curve[-1][1])
            partial = checkpoint.with_suffix(".partial")
            partial.write_bytes(pickle.dumps(run))
            partial.replace(checkpoint)
    with weights.open("wb") as file:
        run.player.network.write(file)
    draw_curve(run.curve, curve)


def _rate(done: int, rounds: int) -> float:
    return 1e-3 / (1 + done / 100) ** 0.5 * min(1, (rounds - done) / (rounds * COOLING))


def _round(
    run: Run, examples: list[Examples], rate: float, games: int, seed: int, pool: Executor
) -> tuple[Run, list[Examples]]:
    networks = run.player.network, run.critic.network
    halves = [
        pool.submit(self_play, *networks, games // 2, f"{seed} {run.rounds} {half}")
        for half in range(2)
    ]
    rngs = np.random.default_rng([seed, run.rounds]).spawn(2)
    player = pool.submit(teach_player, run.player, examples, rate, rngs[0])
    critic = pool.submit(teach_critic, run.critic, examples, rate, rngs[1])
    played = [half.result() for half in halves]
    decisions = run.decisions + sum(len(half.counts) for half in played)
    return Run(player.result(), critic.result(), run.rounds + 1, decisions, run.curve), played


def _tested(run: Run, games: int, pool: Executor) -> Run:
    def test(name: str) -> float:
        rng = Random(name)
        return score(
            run.player.network, [Deal.shuffled(*TESTS[name], rng) for _ in range(2 * games)]
        )

    scores = dict(zip(TESTS, pool.map(test, TESTS), strict=True))
    return run._replace(curve=(*run.curve, (run.decisions, scores)))
