"""The cost of a picture: `uv run pytest -m benchmark -s tests/benchmarks/test_picture.py`."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import median
from time import perf_counter, thread_time

import pytest

from bot.chat.picture import THEMES, TablePicture
from engine import Rules
from tests.bot.chat.picture.test_picture import LONG_NAMES, crowded
from tests.engine.playouts import playout

pytestmark = pytest.mark.benchmark

ROUNDS = 3


def timed(picture):
    """Milliseconds of CPU, milliseconds by the wall clock, and kilobytes."""
    cpu, wall = thread_time(), perf_counter()
    size = len(picture.draw())
    return (thread_time() - cpu) * 1000, (perf_counter() - wall) * 1000, size / 1000


def report(title, pictures):
    rounds = [[timed(picture) for picture in pictures] for _ in range(ROUNDS)]
    # Each picture's median over the rounds, so that one stall does not pass for the worst picture.
    medians = [map(median, zip(*tries, strict=True)) for tries in zip(*rounds, strict=True)]
    cpu, wall, sizes = zip(*medians, strict=True)
    first = [cpu for cpu, _, _ in rounds[0]]
    print(
        f"\n{title}, {len(pictures)} pictures, median and worst:"
        f" CPU {median(cpu):.1f} and {max(cpu):.1f} ms,"
        f" wall {median(wall):.1f} and {max(wall):.1f} ms,"
        f" {median(sizes):.1f} and {max(sizes):.1f} KB;"
        f" in the first round, which makes the sprites, {sum(ms > 20 for ms in first)} took"
        f" over 20 ms of CPU, at worst {max(first):.0f} ms"
    )
    assert max(sizes) < 60


@pytest.mark.parametrize(
    ("players", "rules"), [(2, ""), (4, "transfer=on"), (6, "deck=52 limit=none cheating=on")]
)
def test_every_position_of_whole_games(players, rules):
    rng = Random(players)
    games = [game for _ in range(2) for game in playout(Rules.parse(rules), players, rng)]
    names = {seat: LONG_NAMES[seat] for seat in range(1, players + 1)}
    pictures = dict.fromkeys(TablePicture.of(game.view(), names=names) for game in games)
    report(f"{players} players", pictures)


def test_the_most_crowded_tables_in_every_theme():
    views = [crowded(pairs) for pairs in (2, 6, 12, 15, 24, 26)]
    report(
        "Crowded", [TablePicture.of(view, theme, LONG_NAMES) for view in views for theme in THEMES]
    )


def test_the_first_picture_of_a_process():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        cpu, wall, size = pool.submit(timed, TablePicture.of(crowded(6), names=LONG_NAMES)).result()
    print(f"\nCold, six seats and six pairs: CPU {cpu:.0f} ms, wall {wall:.0f} ms")
    assert size < 60
