"""Statistics and achievements: counting them, and reading them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.money.wallets import Wallets
from bot.core.people import Player, PublicPlayer
from bot.core.people.players import Players
from bot.core.standings.boards import overall_rank
from engine.ai import Level
from engine.scoring.achievements import ACHIEVEMENTS, BEAT_HARD, reached, tallied
from engine.scoring.boards import Honour
from engine.scoring.money import Money
from engine.table import Table
from storage import profiles, results
from storage.database import Database, Transaction

GRAPHED = 100


class Progress(NamedTuple):
    """How far a player has come with one achievement."""

    name: str
    earned: bool
    done: int
    goal: int
    coins: int


class Profile(NamedTuple):
    player: PublicPlayer
    rank: int | None
    money: Money
    tallies: Mapping[str, int]
    progress: tuple[Progress, ...]
    """Of every achievement: the nearest to being earned first, and the earned ones last."""
    honours: tuple[Honour, ...]
    best_partner: tuple[PublicPlayer, int] | None
    """With the number of games that the two have won together."""

    @property
    def achievements(self) -> set[str]:
        return {each.name for each in self.progress if each.earned}


class PublicProfile(NamedTuple):
    """What anyone may read on a player's card."""

    rank: int | None
    tallies: Mapping[str, int]
    achievements: tuple[str, ...]
    honours: tuple[Honour, ...]


@dataclass
class Profiles:
    _db: Database
    _players: Players
    _wallets: Wallets

    async def of(self, viewer: Player) -> Profile:
        db = self._db.reader
        tallies = await profiles.tallies(db, viewer.id)
        earned = await profiles.achievements(db, viewer.id)
        progress = (
            Progress(name, name in earned, min(goal, tallies.get(tally, 0)), goal, coins)
            for name, (tally, goal, coins) in ACHIEVEMENTS.items()
        )
        partner = await results.best_partner(db, viewer.id)
        return Profile(
            viewer.public,
            await overall_rank(db, viewer.id),
            await self._wallets.of(viewer.id),
            tallies,
            tuple(sorted(progress, key=lambda each: (each.earned, -each.done / each.goal))),
            tuple(await profiles.honours(db, viewer.id)),
            ((await self._players.get(partner[0])).public, partner[1]) if partner else None,
        )

    async def card(self, player: Player) -> PublicProfile:
        tallies = await profiles.tallies(db := self._db.reader, player.id)
        earned = await profiles.achievements(db, player.id)
        return PublicProfile(
            await overall_rank(db, player.id),
            tallies,
            tuple(name for name in ACHIEVEMENTS if name in earned),
            tuple(await profiles.honours(db, player.id)),
        )

    async def rating_history(self, viewer: Player) -> list[tuple[float, int]]:
        """Their rating after each of its latest changes, the oldest first, and before the first."""
        rating, history = viewer.rating, []
        for at, points in await results.latest_points(self._db.reader, viewer.id, GRAPHED):
            history.append((at, rating))
            rating -= points
        return [(history[-1][0], rating), *reversed(history)] if history else []

    async def count(self, tx: Transaction, table: Table) -> None:
        for player_id in table.people if table.game.result else ():
            before = await profiles.tallies(tx, player_id)
            after = tallied(before, table.game, table.number_of(player_id))
            after[BEAT_HARD] += table.beaten_computer is Level.HARD and len(table.seats) == 2
            changed = {name: count for name, count in after.items() if count != before.get(name, 0)}
            profiles.save_tallies(tx, player_id, changed)
            for name in set(reached(after)) - set(await profiles.achievements(tx, player_id)):
                profiles.add_achievement(tx, player_id, name, table.id)
                reward = Money(coins=ACHIEVEMENTS[name].coins)
                await self._wallets.pay(tx, f"achievement:{player_id}:{name}", player_id, reward)
