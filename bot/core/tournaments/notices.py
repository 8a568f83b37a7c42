"""What entrants and groups are told about tournaments."""

from bot.core.notices import Notice


class TournamentSoon(Notice):
    kind = "tournament-soon"
    bulk = True
    tournament_id: int


class MatchWaits(Notice):
    """To an entrant who is still in another game."""

    kind = "match-waits"


class Forfeited(Notice):
    kind = "forfeited"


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
