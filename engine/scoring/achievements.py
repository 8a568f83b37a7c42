"""A player's tallies, and the achievements that they earn."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.game import Game
from engine.rules import Rules
from engine.scoring.feats import Feat, feats_of
from engine.scoring.pot import beaten

GAMES, STREAK, BEST_STREAK, BEAT_HARD = "games", "streak", "best-streak", "beat-hard"


class Outcome(StrEnum):
    WIN = "win"
    FOOL = "fool"
    DRAW = "draw"
    SPARED = "spared"
    """A partner gave up. It is neither a win nor a loss, and counts for nothing."""


class Variant(StrEnum):
    THROW_IN = "throw-in"
    TRANSFER = "transfer"
    TEAMS = "teams"

    @staticmethod
    def of(rules: Rules) -> "Variant":
        if rules.teams:
            return Variant.TEAMS
        return Variant.TRANSFER if rules.transfer else Variant.THROW_IN

    def tally(self, name: str) -> str:
        return f"{name}:{self}"


class Achievement(NamedTuple):
    """Earned when a tally reaches the goal."""

    tally: str
    goal: int
    coins: int


# The names are stored in the database, so they must not change.
ACHIEVEMENTS = {
    "first-win": Achievement(Outcome.WIN, 1, 5),
    "ten-wins": Achievement(Outcome.WIN, 10, 10),
    "hundred-wins": Achievement(Outcome.WIN, 100, 50),
    "regular": Achievement(GAMES, 50, 15),
    "three-in-a-row": Achievement(BEST_STREAK, 3, 5),
    "ten-in-a-row": Achievement(BEST_STREAK, 10, 25),
    "good-loser": Achievement(Outcome.FOOL, 10, 5),
    "wall": Achievement(Feat.BEAT_OFF, 100, 10),
    "beat-six": Achievement(Feat.BEAT_SIX, 1, 10),
    "trump-an-ace": Achievement(Feat.TRUMP_AN_ACE, 10, 5),
    "four-of-a-kind": Achievement(Feat.FOUR_OF_A_KIND, 1, 10),
    "transfers": Achievement(Feat.TRANSFER, 25, 10),
    "transfer-chain": Achievement(Feat.TRANSFER_CHAIN, 1, 10),
    "catch": Achievement(Feat.CATCH, 1, 5),
    "get-away": Achievement(Feat.GET_AWAY, 1, 5),
    "no-trump-win": Achievement(Feat.NO_TRUMP_WIN, 1, 15),
    "no-take-win": Achievement(Feat.NO_TAKE_WIN, 1, 10),
    "comeback": Achievement(Feat.COMEBACK, 1, 10),
    "first-of-six": Achievement(Feat.FIRST_OF_SIX, 1, 10),
    "trump-ace-finish": Achievement(Feat.TRUMP_ACE_FINISH, 1, 5),
    "pogony": Achievement(Feat.POGONY, 1, 15),
    "photo-finish": Achievement(Feat.PHOTO_FINISH, 1, 5),
    "beat-hard": Achievement(BEAT_HARD, 1, 10),
}


def outcome_of(game: Game, seat: int) -> Outcome:
    assert game.result
    if seat in game.result.losers:
        return Outcome.FOOL if seat in beaten(game.result) else Outcome.SPARED
    return Outcome.WIN if game.result.losers else Outcome.DRAW


def counted(game: Game, seat: int) -> Counter[str]:
    """What a finished game adds to a player's tallies."""
    outcome = outcome_of(game, seat)
    names = [] if outcome is Outcome.SPARED else [GAMES, outcome]
    counts = Counter([*names, *map(Variant.of(game.deal.rules).tally, names)])
    counts.update({str(feat): count for feat, count in feats_of(game, seat).items()})
    return counts


def tallied(tallies: Mapping[str, int], game: Game, seat: int) -> Counter[str]:
    """The tallies after one more game. A draw neither adds to a streak nor ends it."""
    after = Counter(tallies) + counted(game, seat)
    outcome = outcome_of(game, seat)
    after[STREAK] = 0 if outcome is Outcome.FOOL else after[STREAK] + (outcome is Outcome.WIN)
    after[BEST_STREAK] = max(after[BEST_STREAK], after[STREAK])
    return after


def reached(tallies: Mapping[str, int]) -> list[str]:
    return [name for name, a in ACHIEVEMENTS.items() if tallies.get(a.tally, 0) >= a.goal]
