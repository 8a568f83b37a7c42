"""How well the review finds a wasted trump, and how often it blames `hard`'s own play.

uv run --group train python -m scripts.measure_coach --games 200
"""

import argparse
import time
from random import Random

from tqdm import trange

from bot.commands.arena import Player, play
from bot.core.tables.thinking import SECONDS_A_REVIEW, cpu_budget
from engine import Beat, Deal, Game, Move, Rules
from engine.ai.choices import height
from engine.ai.endgame import is_endgame
from engine.ai.network import learnt
from engine.coach.review import review
from scripts.training.playouts import playouts

COSTLY = 0.05
HARD = dict.fromkeys((1, 2), Player("hard"))


def chances_to_waste(game: Game) -> list[tuple[Game, Move, Move]]:
    """Each position in which seat 1 covered and had a higher trump, with both moves."""
    found, before = [], Game(game.deal)
    for move in game.moves:
        view = before.view(1)
        if isinstance(move, Beat) and move.seat == 1 and not is_endgame(view):
            card = max(view.hand, key=lambda card: height(card, view))
            if card.suit == view.trumps and card != move.card:
                found.append((before, move, Beat(1, move.target, card)))
        before = before.play(move)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--guesses", type=int, default=1500, help="playouts after each move")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, blamed, longest, planted = Random(options.seed), 0, 0.0, []
    for _ in trange(options.games, leave=False):
        chances = []
        while not chances:
            game = play(Game(Deal.shuffled(Rules(), 2, rng)), HARD, rng)
            chances = chances_to_waste(game)
        started = time.process_time()
        blamed += bool(review(game, 1, cpu_budget(SECONDS_A_REVIEW)).moments)
        longest = max(longest, time.process_time() - started)

        before, sound, waste = rng.choice(chances)
        kept, wasted = playouts(learnt(), before, (sound, waste), options.guesses)
        spoilt = play(before.play(waste), HARD, rng)
        moments = review(spoilt, 1, cpu_budget(SECONDS_A_REVIEW)).moments
        planted.append((kept - wasted, len(before.moves) in [each.number for each in moments]))
    costly = [found for cost, found in planted if cost >= COSTLY]
    harmless = [found for cost, found in planted if cost < 0.01]
    print(f"Of {len(costly)} wasted trumps that cost 5 points or more, it found {sum(costly)}")
    print(f"Of {len(harmless)} that cost less than one, it blamed {sum(harmless)}")
    print(f"It blamed hard's own play in {blamed} of {options.games} games")
    print(f"The longest review took {longest:.2f} s of CPU")


if __name__ == "__main__":
    main()
