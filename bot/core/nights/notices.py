"""What those who have signed up for a game night are told."""

from bot.core.notices import Notice
from engine.table.night import Absence


class NightNotice(Notice):
    bulk = True
    night_id: int


class NightSoon(NightNotice):
    kind = "night-soon"


class RollCall(NightNotice):
    kind = "roll-call"
    put_off: bool
    """Whether an outage has moved the start."""


class NotDealt(NightNotice):
    kind = "not-dealt"
    absence: Absence


class AwaitsCompany(NightNotice):
    """To the only one who is there at the hour."""

    kind = "awaits-company"


class NightOff(NightNotice):
    kind = "night-off"
    missed: bool = False
    """Whether it fell to an outage, and not to an admin."""
