"""Puts this feature's services together."""

from bot.core.events.attendance import Attendance
from bot.core.events.formats import Formats
from bot.core.events.nights import Nights
from bot.core.events.pages import EventPages
from bot.core.events.prizes import Prizes
from bot.core.events.registry import Registry
from bot.core.events.repeats import Repeats
from bot.core.events.rounds import Rounds
from bot.core.events.seating import Seating
from bot.core.events.shut_outs import ShutOuts
from bot.core.events.store import EventStore
from bot.core.events.timetable import Timetable
from bot.core.events.tournaments import Tournaments
from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.people.wiring import PeopleServices
from bot.core.standings.ratings import Ratings
from bot.core.tables.wiring import TableServices
from bot.core.time_zones import TimeZones
from engine.table import EventKind


class EventServices:
    def __init__(
        self,
        infra: Infrastructure,
        people: PeopleServices,
        wallets: Wallets,
        tables: TableServices,
        ratings: Ratings,
        zones: TimeZones,
    ) -> None:
        db, outbox, clocks = infra.db, infra.outbox, infra.clocks
        store, players, watermark = EventStore(db), people.players, tables.watermark
        self.watchers = store.watchers

        prizes = Prizes(wallets, ratings, outbox, clocks)
        rounds = Rounds(db, store, prizes, tables, players, outbox, clocks)
        tables.settlement.listen(rounds.hear_result)
        self.tournaments = Tournaments(
            db, store, rounds, prizes, players, watermark, outbox, clocks
        )

        attendance = Attendance(db, players, wallets, tables.store, clocks)
        seating = Seating(store, attendance, tables, players, outbox)
        nights = Nights(store, attendance, seating, people.groups, watermark, outbox, clocks)

        formats: Formats = {EventKind.TOURNAMENT: self.tournaments, EventKind.NIGHT: nights}
        turn_seconds = infra.settings.turn_seconds
        self.pages = EventPages(db, store, attendance, tables.store, people, turn_seconds)
        self.repeats = repeats = Repeats(db, store, people, zones, outbox)
        self.registry = Registry(db, store, formats, self.pages, repeats, people, clocks)
        shut_outs = ShutOuts(infra, people, store, formats)
        self.timetable = Timetable(
            db, store, formats, shut_outs, repeats, watermark, outbox, clocks
        )
