"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.people.wiring import PeopleServices
from bot.core.tables.absences import Absences
from bot.core.tables.computers import Computers
from bot.core.tables.contacts import Contacts
from bot.core.tables.deadlines import Deadlines
from bot.core.tables.dealer import Dealer
from bot.core.tables.directory import Directory
from bot.core.tables.expiry import Expiry
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.nearby import Nearby
from bot.core.tables.over_days import OverDays
from bot.core.tables.perks import Perks
from bot.core.tables.play import Play
from bot.core.tables.rematches import Rematches
from bot.core.tables.settlement import Settlement
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.spectating import Spectating
from bot.core.tables.stakes import Stakes
from bot.core.tables.stopping import Stopping
from bot.core.tables.store import TableStore
from bot.core.tables.talk import Talk
from bot.core.tables.thinking import ThinkingPool
from bot.core.tables.timekeeper import Timekeeper
from bot.core.tables.watermark import UpdateWatermark
from bot.core.time_zones import TimeZones
from engine.table import Perk
from engine.table.timing import Timing


class TableServices:
    def __init__(
        self,
        infra: Infrastructure,
        people: PeopleServices,
        wallets: Wallets,
        time_zones: TimeZones,
        pool: ThinkingPool,
    ) -> None:
        db, outbox, clocks, rng = infra.db, infra.outbox, infra.clocks, infra.rng
        players, groups, rights = people.players, people.groups, people.rights
        settings = infra.settings
        prices = {
            Perk.UNDO: settings.undo_coins,
            Perk.DISCARDS: settings.discards_coins,
            Perk.HIGHLIGHT: settings.highlight_coins,
        }
        stakes = Stakes(wallets, prices)
        timing = Timing(settings.turn_seconds, clocks.steady, clocks.wall, clocks.scaled, rng)
        self.watermark = UpdateWatermark(db, clocks)
        self.store = store = TableStore(db, infra.load, self.watermark, clocks, rng)
        self.directory = Directory(store)
        self.talk = Talk(store, players, people.settings, clocks)
        self.snapshots = Snapshots(store, people, timing, stakes, self.talk, clocks)
        self.contacts = Contacts(
            store, players.viewers, self.watermark, clocks, bool(settings.app_url)
        )
        self.timekeeper = Timekeeper(db, store, players, self.contacts, timing, outbox, time_zones)

        self.settlement = Settlement(store, outbox, clocks)
        self.settlement.listen(stakes.pay_out)
        dealer = Dealer(store, players, groups, timing, stakes, self.settlement, clocks)
        self.dealer = dealer
        self.lobbies = lobbies = Lobbies(
            db, store, players, groups, rights, stakes, dealer, outbox, clocks
        )
        self.hosting = hosting = Hosting(
            db, store, players, groups, rights, stakes, lobbies, outbox, clocks, rng
        )
        self.nearby = Nearby(store, self.snapshots, lobbies, hosting, rights)
        self.spectating = Spectating(store, lobbies, people)
        self.absences = absences = Absences(store, players, lobbies)
        self.matchmaking = Matchmaking(
            db, store, lobbies, hosting, wallets, stakes, players, clocks
        )
        self.rematches = Rematches(db, store, groups, rights, lobbies, hosting, absences, clocks)

        self.play = play = Play(store, dealer, timing, infra.load)
        self.over_days = OverDays(store, self.snapshots, play, timing)
        self.perks = Perks(db, store, play, dealer, stakes)
        self.stopping = Stopping(store, dealer, rights)
        self.computers = computers = Computers(play, pool, rng)
        expiry = Expiry(store, lobbies, timing, self.timekeeper, play, dealer, computers)
        self.deadlines = Deadlines(store, self.contacts, self.timekeeper, expiry.deadlines, clocks)
