"""Puts this feature's services together."""

from bot.core.basics import Basics
from bot.core.leagues.calendar import LeagueCalendar
from bot.core.leagues.closing import LeagueClosing
from bot.core.leagues.rivalries import Rivalries
from bot.core.leagues.standings import LeagueStandings
from bot.core.people.wiring import PeopleServices
from bot.core.tables.wiring import TableServices


class LeagueServices:
    def __init__(self, basics: Basics, people: PeopleServices, tables: TableServices) -> None:
        db, pace = basics.db, basics.pace
        self.calendar = LeagueCalendar(db, pace)
        self.standings = LeagueStandings(db, people.players, people.groups, pace)
        self.closing = LeagueClosing(
            db, self.standings, people.groups, basics.outbox, tables.watermark, pace
        )
        self.rivalries = Rivalries(db, people.players)
        tables.settlement.listen(self.calendar.note_game)
