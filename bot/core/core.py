"""The whole core, as front ends and jobs get it. Each feature's `wiring.py` builds its part."""

from random import Random

from bot.core.basics import Basics
from bot.core.coach.wiring import CoachServices
from bot.core.leagues.wiring import LeagueServices
from bot.core.load import Load
from bot.core.messages import MessageIndex
from bot.core.moderation.wiring import ModerationServices
from bot.core.money.wiring import MoneyServices
from bot.core.nights.wiring import NightServices
from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.rights import Roles
from bot.core.people.wiring import PeopleServices
from bot.core.social.cards import InvitationCards
from bot.core.social.friends import Friends
from bot.core.social.subscriptions import Subscriptions
from bot.core.standings.wiring import StandingServices
from bot.core.tables.thinking import ThinkingPool
from bot.core.tables.wiring import TableServices
from bot.core.time_zones import TimeZones
from bot.core.tournaments.wiring import TournamentServices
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
        pace: Pace,
        rng: Random,
    ) -> None:
        batch = Batch(db)
        outbox, messages = Outbox(db, batch), MessageIndex(db, batch)
        self.basics = basics = Basics(db, batch, outbox, messages, settings, pace, rng, Load(pace))
        self.people = people = PeopleServices(basics, key, roles)
        players = people.players
        self.money = money = MoneyServices(basics, players)
        self.tables = tables = TableServices(basics, people, money.wallets, pool)
        self.standings = standings = StandingServices(basics, players, money.wallets, tables)
        store, lobbies = tables.store, tables.lobbies
        self.friends = Friends(db, players, store, lobbies, tables.matchmaking, outbox, pace)
        self.subscriptions = Subscriptions(db, players, people.groups, store, outbox, pace)
        self.cards = InvitationCards(db, players, store, lobbies, tables.hosting, outbox, pace, key)
        self.leagues = LeagueServices(basics, people, tables)
        self.coach = CoachServices(basics, players, money.wallets, tables, pool)
        self.time_zones = TimeZones(db, pace)
        self.tournaments = TournamentServices(
            basics, people, money.wallets, tables, standings.ratings
        )
        self.nights = NightServices(basics, people, money.wallets, tables)
        self.moderation = ModerationServices(basics, people, money, tables, standings)

    async def start(self) -> None:
        await self.people.players.start()
        await self.tables.store.load()
        await self.moderation.recovery.run()
        await self.tables.timekeeper.restart(await self.tables.watermark.restart())
