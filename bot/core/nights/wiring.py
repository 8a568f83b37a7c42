"""Puts this feature's services together."""

from bot.core.basics import Basics
from bot.core.money.wallets import Wallets
from bot.core.nights.nights import Nights
from bot.core.nights.seating import Seating
from bot.core.nights.timetable import Timetable
from bot.core.people.wiring import PeopleServices
from bot.core.shut_outs import ShutOuts
from bot.core.tables.wiring import TableServices
from storage import nights


class NightServices:
    def __init__(
        self, basics: Basics, people: PeopleServices, wallets: Wallets, tables: TableServices
    ) -> None:
        db, outbox, pace = basics.db, basics.outbox, basics.pace
        self.registry = Nights(basics, people, wallets, tables.store)
        shut_outs = ShutOuts(db, people, pace, nights)
        seating = Seating(self.registry, tables, people, wallets, shut_outs, outbox)
        self.timetable = Timetable(
            db, self.registry, seating, people.groups, tables.watermark, shut_outs, outbox, pace
        )
