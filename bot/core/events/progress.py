"""What a change of the bracket means for each entrant."""

from collections.abc import Iterator
from typing import Literal

from bot.core.events.notices import Advanced, NoMatchLeft
from bot.core.notices import Notice
from engine.scoring.bracket import BRONZE, Match
from engine.table import Event


def byes(started: Event) -> Iterator[tuple[int, Notice]]:
    """Each player who skips the first round, with their notice."""
    for match in started.bracket.matches.values():
        for seed in match.sides if match.verdict else ():
            yield started.player_at(seed), _advanced(started, seed, "bye")


def after_verdict(before: Event, after: Event) -> Iterator[tuple[int, Notice]]:
    """Each player whom a verdict has moved on or put out, with their notice.

    One whose next hand is about to come needs none, and one who forfeits has their own.
    """
    ahead = after.bracket.next_matches
    for seed, was in before.bracket.next_matches.items():
        verdict, match = after.bracket.matches[was.number].verdict, ahead.get(seed)
        if not verdict or seed not in verdict:
            continue
        if not match:
            yield after.player_at(seed), NoMatchLeft(event_id=after.id)
        elif not verdict.loser:
            yield after.player_at(seed), _advanced(after, seed, "forfeit" if was.ready else "bye")
        elif _skips_a_round(was, match):
            yield after.player_at(seed), _advanced(after, seed, "bye")
        elif not match.ready or match.number == BRONZE:
            yield after.player_at(seed), _advanced(after, seed, "played")


def _skips_a_round(was: Match, match: Match) -> bool:
    return was.rounds_left - match.rounds_left > 1


def _advanced(tournament: Event, seed: int, how: Literal["bye", "forfeit", "played"]) -> Advanced:
    match = tournament.bracket.next_matches[seed]
    return Advanced(event_id=tournament.id, match=match.number, how=how, waits=not match.ready)
