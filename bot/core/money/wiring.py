"""Puts this feature's services together."""

from bot.core.basics import Basics
from bot.core.money.payments import Payments
from bot.core.money.shop import Shop
from bot.core.money.wallets import Wallets
from bot.core.people.players import Players


class MoneyServices:
    def __init__(self, basics: Basics, players: Players) -> None:
        db, outbox, pace = basics.db, basics.outbox, basics.pace
        self.wallets = Wallets(db, players, pace)
        self.shop = Shop(db, players, self.wallets, outbox, pace)
        self.payments = Payments(db, players, self.wallets, outbox, basics.settings.payments, pace)
