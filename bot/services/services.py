"""All the services, by the names under which handlers ask for them."""

from random import Random

from bot.pacing import Pace
from bot.services.accounts import Accounts
from bot.services.archive import Archive
from bot.services.boards import Boards
from bot.services.cashier import Cashier, Perk, Prices
from bot.services.clocks import Clocks
from bot.services.computers import Computers
from bot.services.dealer import Dealer
from bot.services.friends import Friends
from bot.services.groups import Groups
from bot.services.hearing import Hearing
from bot.services.hosting import Hosting
from bot.services.lobbies import Lobbies
from bot.services.matchmaking import Matchmaking
from bot.services.moderation import Moderation
from bot.services.newsroom import Newsroom
from bot.services.notices import Outbox
from bot.services.payments import Payments
from bot.services.perks import Perks
from bot.services.play import Play
from bot.services.players import Players
from bot.services.prizes import Prizes
from bot.services.profiles import Profiles
from bot.services.ratings import Ratings
from bot.services.receipts import Receipts
from bot.services.reports import Reports
from bot.services.rounds import Rounds
from bot.services.scenes import Scenes
from bot.services.scorer import Scorer
from bot.services.seasons import Seasons
from bot.services.settlement import Settlement
from bot.services.shop import Shop
from bot.services.stopping import Stopping
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.services.tournaments import Tournaments
from bot.services.wallets import Wallets
from bot.settings import Settings
from bot.thinking import Thinkers
from storage.database import Database


class Services:
    def __init__(
        self,
        db: Database,
        settings: Settings,
        key: bytes,
        thinkers: Thinkers,
        pace: Pace,
        rng: Random,
    ) -> None:
        self.pace = pace
        self.players = players = Players(db, settings.admin_ids, key, pace)
        self.groups = groups = Groups(db)
        self.tables = tables = Tables(db, pace, rng)
        self.outbox = outbox = Outbox(db)
        self.clocks = clocks = Clocks(settings.turn_seconds, pace, rng)
        self.receipts = receipts = Receipts(db, tables, clocks, outbox, pace)
        self.hearing = hearing = Hearing(receipts, pace)

        self.wallets = wallets = Wallets(db, players, pace)
        cashier = Cashier(wallets, _prices(settings))
        self.seasons = seasons = Seasons(db, wallets, outbox, settings.season_days, pace)
        ratings = Ratings(players, seasons, wallets)
        scorer = Scorer(players, ratings, wallets)
        self.profiles = Profiles(db, wallets)
        self.boards = Boards(db, players, pace)
        self.scenes = Scenes(tables, players, groups, clocks, cashier.prices, pace)
        self.archive = Archive(db, players, self.scenes)

        settlement = Settlement(tables, outbox, pace)
        dealer = Dealer(db, tables, players, groups, clocks, cashier, settlement, pace, rng)
        self.lobbies = lobbies = Lobbies(db, tables, players, groups, cashier, dealer, outbox, pace)
        self.hosting = Hosting(db, tables, groups, cashier, lobbies, outbox, pace)
        self.matchmaking = Matchmaking(tables, lobbies, self.hosting, wallets)
        self.play = Play(tables, dealer, clocks)
        self.perks = Perks(db, tables, dealer, cashier)
        self.stopping = Stopping(tables, dealer)
        self.computers = Computers(tables, dealer, thinkers, rng)
        self.timekeeper = Timekeeper(
            db, tables, players, clocks, dealer, self.computers, receipts, hearing, pace
        )

        prizes = Prizes(wallets, ratings, outbox, pace)
        self.tournaments = Tournaments(
            db, players, groups, wallets, prizes, settings.turn_seconds, pace
        )
        self.rounds = Rounds(
            db,
            self.tournaments,
            prizes,
            tables,
            players,
            groups,
            lobbies,
            dealer,
            outbox,
            hearing,
            pace,
        )
        self.friends = Friends(db, players, tables, self.matchmaking, outbox, pace)

        self.shop = Shop(db, players, wallets, outbox, pace)
        self.payments = Payments(db, players, wallets, outbox, settings.payments, pace)
        self.reports = Reports(db, players, wallets, self.archive, outbox, pace)
        self.moderation = Moderation(
            db, players, tables, lobbies, scorer, self.payments, outbox, pace
        )
        self.newsroom = Newsroom(db, players, outbox)
        self.accounts = Accounts(db, players, tables, lobbies, settings.operator_contact)

        settlement.listen(
            cashier.pay_out, scorer.score, self.profiles.count, self.rounds.hear_result
        )

    async def start(self) -> None:
        await self.players.start()
        await self.tables.load()
        await self.timekeeper.restart()


def _prices(settings: Settings) -> Prices:
    return Prices(
        {
            Perk.UNDO: settings.undo_coins,
            Perk.DISCARDS: settings.discards_coins,
            Perk.HIGHLIGHT: settings.highlight_coins,
        }
    )
