"""Statistics and achievements: counting them, and reading them."""

from dataclasses import dataclass

from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.people.players import Players
from engine.ai import Level
from engine.scoring.achievements import ACHIEVEMENTS, BEAT_HARD, reached, tallied
from engine.scoring.boards import Honour
from engine.scoring.money import Money
from engine.table import Table
from storage import profiles, results
from storage.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class Profile:
    player: Player
    money: Money
    tallies: dict[str, int]
    achievements: set[str]
    honours: list[Honour]
    best_partner: tuple[Player, int] | None
    """With the number of games that the two have won together."""


@dataclass
class Profiles:
    _db: Database
    _players: Players
    _wallets: Wallets

    async def of(self, player: Player) -> Profile:
        db = self._db.reader
        partner = await results.best_partner(db, player.id)
        return Profile(
            player,
            await self._wallets.of(player.id),
            await profiles.tallies(db, player.id),
            set(await profiles.achievements(db, player.id)),
            await profiles.honours(db, player.id),
            (await self._players.get(partner[0]), partner[1]) if partner else None,
        )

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
