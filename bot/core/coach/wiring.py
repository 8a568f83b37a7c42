"""Puts this feature's services together."""

from bot.core.coach.hints import Hints
from bot.core.coach.ladder import Ladder
from bot.core.coach.lessons import Lessons
from bot.core.coach.reviews import Reviews
from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.people.players import Players
from bot.core.tables.thinking import ThinkingPool
from bot.core.tables.wiring import TableServices


class CoachServices:
    def __init__(
        self,
        infra: Infrastructure,
        players: Players,
        wallets: Wallets,
        tables: TableServices,
        pool: ThinkingPool,
    ) -> None:
        db = infra.db
        self.lessons = Lessons(
            db, players, wallets, tables.store, tables.hosting, tables.matchmaking, tables.play
        )
        self.ladder = Ladder(db, players, wallets, tables.store, tables.hosting, tables.matchmaking)
        self.hints = Hints(tables.snapshots, pool)
        self.reviews = Reviews(db, tables.snapshots, pool)
        tables.settlement.listen(self.lessons.reward, lessons=True)
        tables.settlement.listen(self.ladder.reward)
