"""All the services, by the names under which handlers ask for them."""

from random import Random

from bot.core.moderation.accounts import Accounts
from bot.core.moderation.moderation import Moderation
from bot.core.moderation.news import NewsFeed
from bot.core.moderation.reports import Reports
from bot.core.money.payments import Payments
from bot.core.money.shop import Shop
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.social.friends import Friends
from bot.core.standings.archive import Archive
from bot.core.standings.boards import Boards
from bot.core.standings.profiles import Profiles
from bot.core.standings.ratings import Ratings
from bot.core.standings.scorer import Scorer
from bot.core.standings.seasons import Seasons
from bot.core.tables.clocks import Clocks
from bot.core.tables.computers import Computers
from bot.core.tables.deadlines import Deadlines
from bot.core.tables.dealer import Dealer
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.perks import Perks
from bot.core.tables.play import Play
from bot.core.tables.prompts import Prompts
from bot.core.tables.settlement import Settlement
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.stakes import Perk, Prices, Stakes
from bot.core.tables.stopping import Stopping
from bot.core.tables.tables import Tables
from bot.core.tables.thinking import ThinkingPool
from bot.core.tables.watermark import UpdateWatermark
from bot.core.tournaments.prizes import Prizes
from bot.core.tournaments.rounds import Rounds
from bot.core.tournaments.tournaments import Tournaments
from bot.settings import Settings
from storage.database import Database


class Core:
    def __init__(
        self,
        db: Database,
        settings: Settings,
        key: bytes,
        pool: ThinkingPool,
        pace: Pace,
        rng: Random,
    ) -> None:
        self.pace = pace
        self.players = players = Players(db, settings.admin_ids, key, pace)
        self.groups = groups = Groups(db)
        self.tables = tables = Tables(db, pace, rng)
        self.outbox = outbox = Outbox(db)
        self.clocks = clocks = Clocks(settings.turn_seconds, pace, rng)
        self.prompts = prompts = Prompts(db, tables, clocks, outbox, pace)
        self.watermark = watermark = UpdateWatermark(prompts, pace)

        self.wallets = wallets = Wallets(db, players, pace)
        stakes = Stakes(wallets, _prices(settings))
        self.seasons = seasons = Seasons(db, wallets, outbox, settings.season_days, pace)
        ratings = Ratings(players, seasons, wallets)
        scorer = Scorer(players, ratings, wallets)
        self.profiles = Profiles(db, wallets)
        self.boards = Boards(db, players, pace)
        self.snapshots = Snapshots(tables, players, groups, clocks, stakes.prices, pace)
        self.archive = Archive(db, players, self.snapshots)

        settlement = Settlement(tables, outbox, pace)
        dealer = Dealer(db, tables, players, groups, clocks, stakes, settlement, pace, rng)
        self.lobbies = lobbies = Lobbies(db, tables, players, groups, stakes, dealer, outbox, pace)
        self.hosting = Hosting(db, tables, groups, stakes, lobbies, outbox, pace)
        self.matchmaking = Matchmaking(tables, lobbies, self.hosting, wallets)
        self.play = Play(tables, dealer, clocks)
        self.perks = Perks(db, tables, dealer, stakes)
        self.stopping = Stopping(tables, dealer)
        self.computers = Computers(tables, dealer, pool, rng)
        self.deadlines = Deadlines(
            db, tables, players, clocks, dealer, self.computers, prompts, watermark, pace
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
            watermark,
            pace,
        )
        self.friends = Friends(db, players, tables, self.matchmaking, outbox, pace)

        self.shop = Shop(db, players, wallets, outbox, pace)
        self.payments = Payments(db, players, wallets, outbox, settings.payments, pace)
        self.reports = Reports(db, players, wallets, self.archive, outbox, pace)
        self.moderation = Moderation(
            db, players, tables, lobbies, scorer, self.payments, outbox, pace
        )
        self.news_feed = NewsFeed(db, players, outbox)
        self.accounts = Accounts(db, players, tables, lobbies, settings.operator_contact)

        settlement.listen(
            stakes.pay_out, scorer.score, self.profiles.count, self.rounds.hear_result
        )

    async def start(self) -> None:
        await self.players.start()
        await self.tables.load()
        await self.deadlines.restart()


def _prices(settings: Settings) -> Prices:
    return Prices(
        {
            Perk.UNDO: settings.undo_coins,
            Perk.DISCARDS: settings.discards_coins,
            Perk.HIGHLIGHT: settings.highlight_coins,
        }
    )
