"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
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
        self, infra: Infrastructure, people: PeopleServices, wallets: Wallets, tables: TableServices
    ) -> None:
        db, outbox, clocks = infra.db, infra.outbox, infra.clocks
        self.registry = Nights(infra, people, wallets, tables.store)
        shut_outs = ShutOuts(db, people, clocks, nights)
        seating = Seating(self.registry, tables, people, wallets, shut_outs, outbox)
        self.timetable = Timetable(
            db, self.registry, seating, people.groups, tables.watermark, shut_outs, outbox, clocks
        )
