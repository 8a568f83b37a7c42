"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.people.wiring import PeopleServices
from bot.core.puzzles.library import Library
from bot.core.puzzles.mornings import Mornings
from bot.core.puzzles.solving import Solving
from bot.core.tables.snapshots import Snapshots
from bot.core.tables.thinking import ThinkingPool
from bot.core.time_zones import TimeZones


class PuzzleServices:
    def __init__(
        self,
        infra: Infrastructure,
        people: PeopleServices,
        wallets: Wallets,
        zones: TimeZones,
        snapshots: Snapshots,
        pool: ThinkingPool,
    ) -> None:
        self.library = library = Library(infra.db, snapshots, pool, infra.clocks)
        self.solving = Solving(infra.db, library, people.players, wallets, pool)
        self.mornings = Mornings(infra.db, library, people, zones, infra.outbox, infra.clocks)
