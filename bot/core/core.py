"""The whole core, as front ends and jobs get it. Each feature's `wiring.py` builds its part."""

from random import Random

from bot.core.championships.wiring import ChampionshipServices
from bot.core.clocks import Clocks
from bot.core.coach.wiring import CoachServices
from bot.core.events.wiring import EventServices
from bot.core.infrastructure import Infrastructure
from bot.core.load import Load
from bot.core.messages import MessageIndex
from bot.core.moderation.wiring import ModerationServices
from bot.core.money.wiring import MoneyServices
from bot.core.notices import Outbox
from bot.core.people.rights import Roles
from bot.core.people.wiring import PeopleServices
from bot.core.puzzles.wiring import PuzzleServices
from bot.core.social.cards import InvitationCards
from bot.core.social.circle import Circle
from bot.core.social.friends import Friends
from bot.core.social.rivalries import Rivalries
from bot.core.social.subscriptions import Subscriptions
from bot.core.standings.wiring import StandingServices
from bot.core.tables.thinking import ThinkingPool
from bot.core.tables.wiring import TableServices
from bot.core.time_zones import TimeZones
from bot.settings import Settings
from storage.batch import Batch
from storage.database import Database


class Core:
    def __init__(
        self,
        db: Database,
        settings: Settings,
        key: bytes,
        roles: Roles,
        pool: ThinkingPool,
        clocks: Clocks,
        rng: Random,
    ) -> None:
        batch = Batch(db)
        outbox, messages = Outbox(db, batch), MessageIndex(db, batch)
        self.infra = infra = Infrastructure(
            db, batch, outbox, messages, settings, clocks, rng, Load(clocks)
        )
        self.people = people = PeopleServices(infra, key, roles)
        players = people.players
        self.money = money = MoneyServices(infra, players)
        self.time_zones = TimeZones(db, clocks)
        self.tables = tables = TableServices(infra, people, money.wallets, self.time_zones, pool)
        self.standings = standings = StandingServices(infra, people, money.wallets, tables)
        store, lobbies = tables.store, tables.lobbies
        self.friends = Friends(db, players, store, lobbies, tables.matchmaking, outbox, clocks)
        self.circle = Circle(db, players, store)
        self.rivalries = Rivalries(db, players)
        self.subscriptions = Subscriptions(db, people, store, outbox, clocks)
        self.cards = InvitationCards(
            db, players, store, lobbies, tables.hosting, tables.spectating, outbox, clocks, key
        )
        self.championships = ChampionshipServices(infra, people, tables)
        self.coach = CoachServices(infra, players, money.wallets, tables, pool)
        self.puzzles = PuzzleServices(
            infra, people, money.wallets, self.time_zones, tables.snapshots, pool
        )
        self.events = EventServices(
            infra, people, money.wallets, tables, standings.ratings, self.time_zones
        )
        self.moderation = ModerationServices(infra, people, money, tables, standings)

    async def start(self) -> None:
        await self.people.players.start()
        downtime = await self.tables.watermark.restart()
        await self.tables.store.load()
        await self.moderation.recovery.run()
        await self.tables.timekeeper.restart(downtime)
