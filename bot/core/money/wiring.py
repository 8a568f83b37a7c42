"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.money.payments import Payments
from bot.core.money.shop import Shop
from bot.core.money.wallets import Wallets
from bot.core.people.players import Players


class MoneyServices:
    def __init__(self, infra: Infrastructure, players: Players) -> None:
        db, outbox, clocks = infra.db, infra.outbox, infra.clocks
        self.wallets = Wallets(db, players, clocks)
        self.shop = Shop(db, players, self.wallets, outbox, infra.settings.payments, clocks)
        self.payments = Payments(db, players, self.wallets, outbox, infra.settings.payments, clocks)
