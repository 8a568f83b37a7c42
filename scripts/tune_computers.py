"""Learn the computers' weights by self-play, from nothing, and write engine/ai/weights.py.

    uv run python scripts/tune_computers.py [--games N] [--seed N]

Two copies of `normal` play under the default rules, picking cards at random in proportion to
exp(appeal). The evaluation learns to predict the result, for which the solver's verdict on the
endgame stands in wherever it finds one. A card's appeal then moves towards the choices after which
the evaluation rose (actor-critic). Games run on bit masks, and meet no other opponent.
"""

import argparse
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import exp
from operator import mul
from pathlib import Path
from random import Random

from tqdm import trange

from engine import Rules
from engine.ai import appeal, evaluation, steps, weights
from engine.ai.appeal import Sight, Task
from engine.ai.endgame import DRAW, WIN, Duel
from engine.ai.masks import BIT, COVERS, SAME_RANK, cheapest_first, mask
from engine.ai.position import Position, most_attacks
from engine.cards import full_deck
from engine.rules import HAND_SIZE

RULES = Rules()
DECK = full_deck(RULES.deck)
CARD_RATE, POSITION_RATE = 0.15, 0.012  # at the start; both fall to nothing
HINDSIGHT = 0.6  # the lambda of TD(lambda)
SOLVER_STEPS = 60
REPLAYS = 15  # of earlier positions after each game, since a verdict costs more than a lesson
NO_BOUT = Position(0, 0, 0, 0, 0, 0, 0, False, False, 0)

Vector = Sequence[float]


@dataclass
class Bout:
    """How a bout started, and for each choice in it: the seat, the column and the gradient."""

    leader: int
    attack: int
    defence: int
    talon: list[int]
    choices: list[tuple[int, int, Vector]] = field(default_factory=list)


class Learner:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.cards = [[0.0] * len(column) for column in appeal.WEIGHTS]
        self.positions = [[0.0] * len(column) for column in evaluation.WEIGHTS]
        self.lessons: list[tuple[int, Vector, float]] = []

    def choose(self, cards: int, sight: Sight, seat: int, bout: Bout) -> int:
        """The number of one of `cards`, or 0 to take or pass."""
        cards = appeal.thrifty(cards, sight.task, sight.ranks, sight.talon)
        options = {card: appeal.features(card, sight) for card in cheapest_first(cards)}
        column = self.cards[sight.column]
        if sight.task != Task.LEAD:
            options[0] = (0,) * len(column)
        if len(options) == 1:
            return next(iter(options))
        odds = [exp(dot(column, features)) for features in options.values()]
        (card,), total = self.rng.choices(list(options), odds), sum(odds)
        usual = [dot(odds, values) / total for values in zip(*options.values(), strict=True)]
        bout.choices.append((seat, sight.column, added(options[card], usual, -1)))
        return card

    def play(self) -> tuple[list[Bout], float]:
        """The bouts of one game, and the score of seat 0."""
        deck = self.rng.sample(DECK, len(DECK))
        talon = [mask([card], deck[0].suit) for card in deck]
        hands = [sum(talon.pop() for _ in range(HAND_SIZE)) for _ in range(2)]
        seen, leader, discarded, bouts = talon[0], 0, False, []
        while all(hands):
            bouts.append(bout := Bout(leader, hands[leader], hands[1 - leader], talon.copy()))
            room = min(bout.defence.bit_count(), most_attacks(RULES, discarded))
            table, taken = self.fight(bout, hands, seen, room)
            seen |= table
            hands[1 - leader] |= table if taken else 0
            for seat in (leader, 1 - leader):
                while talon and hands[seat].bit_count() < HAND_SIZE:
                    hands[seat] |= talon.pop()
            if not taken:
                leader, discarded = 1 - leader, True
        return bouts, 0 if hands[0] else 1 if hands[1] else 0.5

    def fight(self, bout: Bout, hands: list[int], seen: int, room: int) -> tuple[int, bool]:
        """Play one bout. Returns the table, and whether it was taken."""
        table = ranks = 0
        hidden = sum(bout.talon) & ~seen

        def lay(seat: int, task: Task, fitting: int) -> int:
            nonlocal table, ranks
            hand, other = hands[seat], hands[1 - seat]
            unseen = hidden | other & ~seen
            held = (other & ~seen).bit_count() / max(unseen.bit_count(), 1)
            sight = Sight(task, hand, table, ranks, len(bout.talon), other & seen, unseen, held)
            card = self.choose(hand & fitting, sight, seat, bout)
            hands[seat] ^= BIT[card]
            table, ranks = table | BIT[card], ranks | SAME_RANK[card]
            return card

        task = Task.LEAD
        while room and (card := lay(bout.leader, task, ranks or bout.attack)):
            room -= 1
            if task != Task.GIVE:
                covered = lay(1 - bout.leader, Task.COVER, COVERS[card])
                task = Task.THROW_IN if covered else Task.GIVE
        return table, task == Task.GIVE

    def learn(self, bouts: list[Bout], score: float, clocks: float) -> None:
        """Go back through a game. `score` is seat 0's prospects after the bout in hand."""
        duel, solvable = Duel(RULES), True
        for bout in reversed(bouts):
            stage = bisect_left(evaluation.STAGES, len(bout.talon))
            features = evaluation.features(bout.attack, bout.defence, bout.talon)
            expected = logistic(dot(self.positions[stage], features))
            target = 1 - score if bout.leader else score
            for seat, column, gradient in bout.choices:
                gain = target - expected if seat == bout.leader else expected - target
                self.cards[column] = added(self.cards[column], gradient, CARD_RATE * clocks * gain)
            solved = verdict(duel, bout) if solvable and not stage else None
            if solvable := solved is not None:
                target = expected = solved
            self.lessons.append((stage, features, target))
            prospects = HINDSIGHT * target + (1 - HINDSIGHT) * expected
            score = 1 - prospects if bout.leader else prospects
        del self.lessons[:-100_000]
        self.study(self.lessons[-len(bouts) :] + self.rng.choices(self.lessons, k=REPLAYS), clocks)

    def study(self, lessons: list[tuple[int, Vector, float]], clocks: float) -> None:
        for stage, features, target in lessons:
            column = self.positions[stage]
            error = target - logistic(dot(column, features))
            self.positions[stage] = added(column, features, POSITION_RATE * clocks * error)


def verdict(duel: Duel, bout: Bout) -> float | None:
    """The leader's score under the best play, if the solver finds it soon."""
    time_left = steps(SOLVER_STEPS)
    for goal, score in ((WIN, 1), (DRAW, 0.5)):
        reached = duel.solve(goal, bout.attack, bout.defence, sum(bout.talon), NO_BOUT, time_left)
        if reached is not False:
            return score if reached else None
    return 0


def dot(left: Vector, right: Vector) -> float:
    return float(sum(map(mul, left, right)))


def added(vector: Vector, other: Vector, times: float) -> list[float]:
    return [value + times * step for value, step in zip(vector, other, strict=True)]


def logistic(value: float) -> float:
    return 1 / (1 + exp(-value))


def table(name: str, rows: Iterable[str], columns: list[list[float]], about: str) -> Iterator[str]:
    yield f"\n{name} = {{"
    for row, values in zip(rows, zip(*columns, strict=True), strict=True):
        yield f'    "{row}": {tuple(round(value, 2) + 0.0 for value in values)},'
    yield f'}}\n"""{about}"""'


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computers' weights by self-play.")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    learner = Learner(Random(f"tuning {options.seed}"))
    for game in trange(options.games, unit="game", mininterval=5):
        learner.learn(*learner.play(), clocks=1 - game / options.games)
    command = f"scripts/tune_computers.py --games {options.games} --seed {options.seed}"
    tasks = "To lead, throw in, give and cover; then the same with a talon of one card or none."
    stages = "With a talon of up to 1, 4, 8 and 15 cards, and of more."
    lines = (
        f'"""Weights learnt by self-play. Written by `{command}`."""',
        *table("CARDS", weights.CARDS, learner.cards, tasks),
        *table("POSITIONS", weights.POSITIONS, learner.positions, stages),
    )
    Path(weights.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
