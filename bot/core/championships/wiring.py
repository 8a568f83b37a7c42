"""Puts this feature's services together."""

from bot.core.championships.calendar import ChampionshipCalendar
from bot.core.championships.closing import ChampionshipClosing
from bot.core.championships.pages import ChampionshipPages
from bot.core.championships.standings import ChampionshipStandings
from bot.core.infrastructure import Infrastructure
from bot.core.people.wiring import PeopleServices
from bot.core.tables.wiring import TableServices


class ChampionshipServices:
    def __init__(
        self, infra: Infrastructure, people: PeopleServices, tables: TableServices
    ) -> None:
        db, clocks = infra.db, infra.clocks
        self.calendar = ChampionshipCalendar(db, people.rights, clocks)
        self.standings = ChampionshipStandings(db, people.players, people.groups)
        self.closing = ChampionshipClosing(
            db, self.standings, people.groups, infra.outbox, tables.watermark, clocks
        )
        self.pages = ChampionshipPages(db, self.standings, people.my_groups, clocks)
        tables.settlement.listen(self.calendar.note_game)
