"""All the services, by the names under which handlers ask for them."""

from random import Random

from bot.pacing import Pace
from bot.services.clocks import Clocks
from bot.services.dealer import Dealer
from bot.services.groups import Groups
from bot.services.hearing import Hearing
from bot.services.hosting import Hosting
from bot.services.lobbies import Lobbies
from bot.services.notices import Outbox
from bot.services.play import Play
from bot.services.players import Players
from bot.services.receipts import Receipts
from bot.services.scenes import Scenes
from bot.services.settlement import Settlement
from bot.services.stopping import Stopping
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.settings import Settings
from storage.database import Database


class Services:
    def __init__(self, db: Database, settings: Settings, pace: Pace, rng: Random) -> None:
        self.players = players = Players(db, pace)
        self.groups = groups = Groups(db)
        self.tables = tables = Tables(db, pace)
        self.outbox = outbox = Outbox(db)
        self.clocks = clocks = Clocks(settings.turn_seconds, pace, rng)
        self.scenes = Scenes(tables, players, groups, clocks, pace)
        self.receipts = receipts = Receipts(db, tables, outbox, pace)
        self.hearing = hearing = Hearing(receipts, pace)

        self.settlement = settlement = Settlement(db, tables, outbox, pace)
        dealer = Dealer(db, tables, players, groups, clocks, settlement, pace, rng)
        self.lobbies = lobbies = Lobbies(db, tables, players, groups, dealer, pace)
        self.hosting = Hosting(db, tables, groups, lobbies, pace)
        self.play = Play(tables, dealer)
        self.stopping = Stopping(db, tables, settlement)
        self.timekeeper = Timekeeper(
            db, tables, players, clocks, dealer, lobbies, receipts, hearing, pace
        )

    async def start(self) -> None:
        await self.tables.load()
        await self.timekeeper.restart()
