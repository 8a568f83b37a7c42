"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.people.wiring import PeopleServices
from bot.core.standings.archive import Archive
from bot.core.standings.boards import Boards
from bot.core.standings.profiles import Profiles
from bot.core.standings.ratings import Ratings
from bot.core.standings.replays import Replays
from bot.core.standings.scorer import Scorer
from bot.core.standings.seasons import Seasons
from bot.core.tables.wiring import TableServices


class StandingServices:
    def __init__(
        self, infra: Infrastructure, people: PeopleServices, wallets: Wallets, tables: TableServices
    ) -> None:
        db, clocks, players = infra.db, infra.clocks, people.players
        self.seasons = Seasons(db, wallets, infra.outbox, infra.settings.season_days, clocks)
        self.ratings = Ratings(players, self.seasons, wallets)
        self.scorer = Scorer(players, self.ratings, wallets)
        self.profiles = Profiles(db, players, wallets)
        self.boards = Boards(db, players, people.my_groups, self.seasons, clocks)
        self.archive = Archive(db, players, tables.snapshots)
        self.replays = Replays(self.archive)
        tables.settlement.listen(self.scorer.score, self.profiles.count)
