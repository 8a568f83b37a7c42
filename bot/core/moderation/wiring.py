"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.moderation.accounts import Accounts
from bot.core.moderation.group_settings import GroupSettings
from bot.core.moderation.moderation import Moderation
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.recovery import Recovery
from bot.core.moderation.reports import Reports
from bot.core.money.wiring import MoneyServices
from bot.core.people.wiring import PeopleServices
from bot.core.standings.wiring import StandingServices
from bot.core.tables.wiring import TableServices


class ModerationServices:
    def __init__(
        self,
        infra: Infrastructure,
        people: PeopleServices,
        money: MoneyServices,
        tables: TableServices,
        standings: StandingServices,
    ) -> None:
        db, outbox, clocks = infra.db, infra.outbox, infra.clocks
        players, store, lobbies = people.players, tables.store, tables.lobbies
        self.reports = Reports(
            db, players, money.wallets, standings.archive, store, tables.talk, outbox, clocks
        )
        self.actions = Moderation(
            db, players, store, lobbies, standings.scorer, money.payments, outbox, clocks
        )
        self.news = NewsFeed(db, players, outbox)
        self.accounts = Accounts(db, players, store, lobbies)
        self.group_settings = GroupSettings(people, tables.hosting)
        self.recovery = Recovery(db, people, tables, self.accounts, outbox)
