"""Puts this feature's services together."""

from bot.core.basics import Basics
from bot.core.money.wallets import Wallets
from bot.core.nights.nights import Nights
from bot.core.nights.seating import Seating
from bot.core.nights.timetable import Timetable
from bot.core.people.wiring import PeopleServices
from bot.core.tables.wiring import TableServices


class NightServices:
    def __init__(
        self, basics: Basics, people: PeopleServices, wallets: Wallets, tables: TableServices
    ) -> None:
        outbox, pace = basics.outbox, basics.pace
        self.registry = Nights(basics, people, wallets, tables.store)
        seating = Seating(basics.db, self.registry, tables, people, wallets, outbox, pace)
        self.timetable = Timetable(
            basics.db, self.registry, seating, people.groups, tables.watermark, outbox, pace
        )
