"""Rating points, levels and leagues."""

import math
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from engine.events import Ending
from engine.game import Game
from engine.moves import Take
from engine.scoring.pot import beaten

LEVEL_POINTS = 200
LEAGUE_LEVELS = 16
BARS_IN_STAR = 4
FIRST_RATED_BOUT = 3
RATED_SURRENDERS_A_WEEK = 3
FULL_WINS_A_DAY, RATED_WINS_A_DAY = 5, 12
NEEDLESS_TAKES = 3


class League(IntEnum):
    SILVER = 0
    GOLD = 1
    RUBY = 2
    EMERALD = 3
    SAPPHIRE = 4
    SUPREME = 5


LAST_LEVEL = len(League) * LEAGUE_LEVELS - 1


class Badge(NamedTuple):
    league: League
    stars: int
    bars: int


def level_of(points: int) -> int:
    """The level, counted from 0. Points keep growing past the last level."""
    return min(points // LEVEL_POINTS, LAST_LEVEL)


def badge_of(points: int) -> Badge:
    league, passed = divmod(level_of(points), LEAGUE_LEVELS)
    return Badge(League(league), *divmod(passed, BARS_IN_STAR))


def percent_to_next_level(points: int) -> int | None:
    """Progress towards the next level, or None at the last one."""
    return None if level_of(points) == LAST_LEVEL else points % LEVEL_POINTS * 100 // LEVEL_POINTS


def exact_points(won: int, level: int) -> float:
    return 10 * math.log2(won) / (1 + level / LEAGUE_LEVELS)


def points_for(won: int, level: int, weight: float = 1) -> int:
    """The rating points for a win of `won` credits. A half is rounded up."""
    return math.floor(weight * exact_points(won, level) + 0.5)


def given_up(game: Game) -> bool:
    """Whether the fool surrendered, timed out, or lost without resisting."""
    return _cut_short(game) or thrown(game)


def given_up_early(game: Game) -> bool:
    return _cut_short(game) and game.view().bout < FIRST_RATED_BOUT


@lru_cache(maxsize=1)  # a settlement asks once for each player
def thrown(game: Game) -> bool:
    """Whether a loser mostly took what they could have beaten, even without a trump."""
    return any(_gave_in(game, seat) for seat in beaten(game.result))


def _gave_in(game: Game, seat: int) -> bool:
    takes = game.moves.count(Take(seat))
    beaten_off = sum(bout.defender == seat and not bout.taken for bout in game.view().closed_bouts)
    enough = max(NEEDLESS_TAKES, 2 * beaten_off + 1)
    if takes < enough:  # which spares most games a replay
        return False
    position, needless = Game(game.deal), 0
    for move in game.moves:
        if move == Take(seat):
            view = position.view(seat)
            needless += all(
                any(card.suit == attack.suit and card.rank > attack.rank for card in view.hand)
                for attack in view.unbeaten
            )
        position = position.play(move)
    return needless >= enough


def _cut_short(game: Game) -> bool:
    return bool(game.result and game.result.ending in (Ending.RESIGNED, Ending.TIMED_OUT))


def weight_of(game: Game, wins_today: int, surrenders_this_week: int) -> float:
    """How much of its points a win gives. Both counts are of earlier wins over the same fool."""
    if given_up_early(game) or (given_up(game) and surrenders_this_week >= RATED_SURRENDERS_A_WEEK):
        return 0
    return 1 if wins_today < FULL_WINS_A_DAY else 0.25 if wins_today < RATED_WINS_A_DAY else 0
