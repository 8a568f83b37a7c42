"""`durak arena` with more opponents, and with a count of A's foolish moves.

    uv run python -m scripts.measure_computers A B --games N [--players N] [--rules R] [--seed N]

B may also be `exact-greedy` or `counter`. Either may be a level of an earlier
commit, such as `hard@c4707a0`.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from bot.commands.arena import Player, match, report
from engine import Attack, Beat, Move, Rules, View
from engine.cards import ACE
from scripts import rivals
from scripts.earlier import EarlierLevel

RIVALS = {
    "exact-greedy": rivals.exact_greedy,
    "counter": rivals.counter,
}
LATE_TALON = 4


def follies(move: Move, view: View) -> Iterator[str]:
    """What a club player would frown at, while there are cards to draw."""
    plain = [card for card in view.hand if card.suit != view.trumps]
    match move:
        case Beat(_, target, card) if card.suit == view.trumps:
            covers = [other for other in view.hand if other.beats(target, view.trumps)]
            if any(other in plain for other in covers):
                yield "a trump where a plain card would beat"
            elif min(covers) < card:
                yield "a higher trump than needed"
        case Attack(_, (card,)) if not view.table:
            if plain and (card not in plain or card.rank > min(plain).rank + 5):
                yield "a lead far above the lowest card"
        case Attack(_, (card,)) if view.taken and (card.rank == ACE or card not in plain):
            yield "an ace or a trump given to a taker"


class Watched(Player):
    """A level, a baseline or a rival, whose foolish moves and thinking times are noted."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._choose = EarlierLevel(*name.split("@")) if "@" in name else RIVALS.get(name)
        self.follies: Counter[str] = Counter()
        self.times: list[float] = []

    def move(self, view: View, rng: Random) -> Move:
        started = time.process_time()
        move = (self._choose or super().move)(view, rng)
        self.times.append(time.process_time() - started)
        if view.talon > 1:
            stage = "over" if view.talon > LATE_TALON else "2 to"
            self.follies.update(f"Talon {stage} {LATE_TALON}: {f}" for f in follies(move, view))
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure computer player A against B.")
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--rules", type=Rules.parse, default=Rules())
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    first, others = Watched(options.a), Watched(options.b)
    tally = match(first, others, options.games, options.players, options.rules, options.seed)
    report(first, others, tally, options.players, options.rules, options.seed)
    times = sorted(first.times)
    print(f"99 % of moves within {1000 * times[len(times) * 99 // 100]:.1f} ms")
    print(f"The longest took {1000 * times[-1]:.1f} ms")
    for folly, count in sorted(first.follies.items()):
        print(f"{folly}: {count / options.games:.2f} a game")


if __name__ == "__main__":
    main()
