"""What those who have signed up for an event, and its group, are told."""

from typing import Literal

from bot.core.notices import Notice
from engine.table import Absence


class EventNotice(Notice):
    bulk = True
    event_id: int


class EventSoon(EventNotice):
    kind = "event-soon"


class ComeAgain(EventNotice):
    """To a regular of a repeating event who has not signed up for this one."""

    kind = "come-again"


class SeriesEnded(EventNotice):
    kind = "series-ended"


class ShutOut(EventNotice):
    """To one who was barred or banned before they were dealt in."""

    kind = "shut-out"
    bulk = False
    credits: int


class RollCall(EventNotice):
    kind = "roll-call"
    put_off: bool
    """Whether an outage has moved the start."""


class NotDealt(EventNotice):
    kind = "not-dealt"
    absence: Absence


class AwaitsCompany(EventNotice):
    """To the only one who is there at a night's hour."""

    kind = "awaits-company"


class NightOff(EventNotice):
    kind = "night-off"
    missed: bool = False
    """Whether an outage called it off, and not an admin."""


class MatchWaits(Notice):
    """To an entrant who is still in another game."""

    kind = "match-waits"


class OpponentBusy(EventNotice):
    """To an entrant whose opponent is still in another game."""

    kind = "opponent-busy"
    bulk = False
    opponent_id: int


class Advanced(EventNotice):
    """To an entrant who has got to their next match without playing, or has to wait for it."""

    kind = "advanced"
    match: int
    how: Literal["bye", "forfeit", "played"]
    waits: bool
    """Whether the opponent is yet to come out of another match."""


class NoMatchLeft(EventNotice):
    """To an entrant who is done while others play on."""

    kind = "no-match-left"


class Forfeited(EventNotice):
    kind = "forfeited"
    bulk = False


class TournamentEnded(EventNotice):
    kind = "tournament-ended"
    credits: int = 0
    """The reader's prize, or the fee that came back."""
    points: int = 0
