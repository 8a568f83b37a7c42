"""Turns a win into rating and season points, and back."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.money.wallets import Wallets
from bot.core.people.players import Players
from bot.core.standings.seasons import Seasons
from engine.scoring.achievements import Variant
from engine.scoring.boards import Measure, boards_of, season_board
from engine.scoring.money import Money
from engine.scoring.rating import level_of, points_for
from storage import results, scores
from storage.database import Transaction
from storage.results import RatingChange

LEVEL_REWARD = Money(coins=5)


class ScoredEvent(NamedTuple):
    """A game or a tournament that has ended, as the boards see it."""

    cause: str
    variant: Variant
    group_id: int | None
    at: float

    def boards(self, measure: Measure) -> list[str]:
        return boards_of(measure, self.variant, self.group_id, self.at)


@dataclass
class Ratings:
    _players: Players
    _seasons: Seasons
    _wallets: Wallets

    async def award(
        self, tx: Transaction, event: ScoredEvent, player_id: int, won: int, weight: float = 1
    ) -> int:
        """Returns the rating points given."""
        season = await self._seasons.at(tx, event.at)
        level = level_of((await self._players.current(tx, player_id)).rating)
        season_level = level_of(await scores.score(tx, season_board(season.id), player_id))
        change = RatingChange(
            cause=event.cause,
            player_id=player_id,
            at=event.at,
            won=won,
            weight=weight,
            level=level,
            points=points_for(won, level, weight),
            season_id=season.id,
            season_level=season_level,
            season_points=points_for(won, season_level, weight),
        )
        await self._apply(tx, event, change)
        return change.points

    async def revoke(self, tx: Transaction, event: ScoredEvent) -> None:
        for change in await results.rating_changes(tx, event.cause):
            opposite = change._replace(
                cause=f"void:{change.cause}",
                weight=-change.weight,
                points=-change.points,
                season_points=-change.season_points,
            )
            await self._apply(tx, event, opposite)

    async def _apply(self, tx: Transaction, event: ScoredEvent, change: RatingChange) -> None:
        player = await self._players.current(tx, change.player_id)
        player = await self._players.save(tx, replace(player, rating=player.rating + change.points))
        await results.add_rating_change(tx, change)
        scores.add(tx, event.boards(Measure.RATING), player.id, change.points)
        scores.add(tx, [season_board(change.season_id)], player.id, change.season_points)
        for level in (
            range(change.level + 1, level_of(player.rating) + 1) if change.points > 0 else ()
        ):
            await self._wallets.pay(tx, f"level:{player.id}:{level}", player.id, LEVEL_REWARD)
