"""What entrants and groups are told about tournaments."""

from typing import Literal

from bot.core.notices import Notice


class TournamentSoon(Notice):
    kind = "tournament-soon"
    bulk = True
    tournament_id: int


class MatchWaits(Notice):
    """To an entrant who is still in another game."""

    kind = "match-waits"


class OpponentBusy(Notice):
    """To an entrant whose opponent is still in another game."""

    kind = "opponent-busy"
    tournament_id: int
    opponent_id: int


class Advanced(Notice):
    """To an entrant who has got to their next match without playing, or has to wait for it."""

    kind = "advanced"
    bulk = True
    tournament_id: int
    match: int
    how: Literal["bye", "forfeit", "played"]
    waits: bool
    """Whether the opponent is yet to come out of another match."""


class NoMatchLeft(Notice):
    """To an entrant who is done while others play on."""

    kind = "no-match-left"
    bulk = True
    tournament_id: int


class Forfeited(Notice):
    kind = "forfeited"
    tournament_id: int | None = None
    """None in a notice that an earlier release stored."""


class ShutOut(Notice):
    """To an entrant who was barred or banned before the start."""

    kind = "shut-out"
    tournament_id: int
    credits: int


class TournamentEnded(Notice):
    kind = "tournament-ended"
    bulk = True
    tournament_id: int
    credits: int = 0
    """The reader's prize, or the fee that came back."""
    points: int = 0
