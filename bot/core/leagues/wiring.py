"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.leagues.calendar import LeagueCalendar
from bot.core.leagues.closing import LeagueClosing
from bot.core.leagues.rivalries import Rivalries
from bot.core.leagues.standings import LeagueStandings
from bot.core.people.wiring import PeopleServices
from bot.core.tables.wiring import TableServices


class LeagueServices:
    def __init__(
        self, infra: Infrastructure, people: PeopleServices, tables: TableServices
    ) -> None:
        db, clocks = infra.db, infra.clocks
        self.calendar = LeagueCalendar(db, clocks)
        self.standings = LeagueStandings(db, people.players, people.groups, clocks)
        self.closing = LeagueClosing(
            db, self.standings, people.groups, infra.outbox, tables.watermark, clocks
        )
        self.rivalries = Rivalries(db, people.players)
        tables.settlement.listen(self.calendar.note_game)
