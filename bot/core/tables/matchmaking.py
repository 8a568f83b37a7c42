"""Tables without a group: against computers, quick, public and private."""

import asyncio
from dataclasses import replace

from bot.core.money.wallets import Wallets
from bot.core.refusals import Reason, Refused
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.tables import Tables
from engine import Refusal, Rules
from engine.ai import Level
from engine.rules import MIN_PLAYERS
from engine.scoring.pot import USUAL_STAKE
from engine.table.people import Player
from engine.table.setup import Setup, Speed
from engine.table.table import Kind, Phase, Table

# A table may change between being picked and being joined.
_GONE = (
    Reason.TABLE_FULL,
    Reason.ALREADY_DEALT,
    Reason.LOBBY_CLOSED,
    Reason.CANNOT_COVER,
)


class Matchmaking:
    def __init__(
        self, tables: Tables, lobbies: Lobbies, hosting: Hosting, wallets: Wallets
    ) -> None:
        self._tables = tables
        self._lobbies = lobbies
        self._hosting = hosting
        self._wallets = wallets
        # Two who ask in the same instant must not each open a table.
        self._queue = asyncio.Lock()

    def open_tables(self, player: Player) -> list[Table]:
        """The public lobbies that have room for the player, the longest waiting first."""
        return [
            table
            for table in self._tables.live
            if table.kind in (Kind.PUBLIC, Kind.QUICK)
            and table.phase is Phase.LOBBY
            and len(table.seats) < table.setup.capacity
            and player.id not in table.removed
        ]

    async def open(self, player: Player, *, public: bool) -> Table:
        kind = Kind.PUBLIC if public else Kind.PRIVATE
        return await self._hosting.host(player, self._tables.blank(kind=kind))

    async def against_computers(
        self, player: Player, level: Level, count: int, rules: Rules, *, at_once: bool
    ) -> Table:
        table = self._tables.blank(kind=Kind.PRIVATE, setup=Setup(rules))
        for _ in range(count):
            table = await self._hosting.with_computer(table, level, player.id)
        return await self._hosting.host(player, replace(table, starting=at_once))

    async def quick(self, player: Player) -> Table:
        """A seat at a fitting public table, or at a new one for two."""
        async with self._queue:
            stake = USUAL_STAKE if await self._wallets.top_up(player.id) >= USUAL_STAKE else 0
            own = self._tables.of_player(player.id)
            if own and own.kind in (Kind.PUBLIC, Kind.QUICK) and not own.solo:
                return own
            fitting = (table for table in self.open_tables(player) if self._fits(table, stake))
            for table in sorted(fitting, key=lambda table: table.kind is not Kind.QUICK):
                try:
                    return await self._lobbies.join(player, table.id, table.setup.fingerprint)
                except Refused as refused:
                    if refused.reason not in _GONE:
                        raise
            setup = Setup(seats=MIN_PLAYERS, stake=stake)
            return await self._hosting.host(
                player, self._tables.blank(kind=Kind.QUICK, setup=setup)
            )

    async def resume(self, player: Player, table_id: int) -> Table:
        """The table at which the player sits, or a game with computers that they had set aside."""
        game = await self._tables.get(table_id)
        if self._tables.of_player(player.id) is game:
            return game
        if not (game.solo and game.live and game.seat(player.id)):
            raise Refused(Reason.STALE)
        await self._lobbies.check_welcome(player, replace(game, seats=()))
        async with self._lobbies.making_room(player.id), self._tables.hold(table_id) as game:
            if game.phase is not Phase.PLAYING:
                raise Refused(Refusal.GAME_OVER)
            return await self._tables.commit(game.with_seat(player.id, occupied=True), player.id)

    def _fits(self, table: Table, most_stake: int) -> bool:
        """Nobody who asks for a quick game expects a high stake, cheating, or a long wait."""
        setup = table.setup
        # A hosted table that has its two and is not dealt is waiting for more, or for nothing.
        soon = table.kind is Kind.QUICK or (
            len(table.seats) == 1 and not self._lobbies.is_silent(table, table.people[0])
        )
        return (
            soon
            and setup.stake <= most_stake
            and not setup.rules.cheating
            and setup.speed is not Speed.SLOW
        )
