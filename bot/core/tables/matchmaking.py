"""Tables without a group: against computers, quick, public and private."""

import asyncio
from dataclasses import dataclass, replace

from bot.core.money.wallets import Wallets
from bot.core.refusals import Reason, Refused
from bot.core.tables.choices import check_count
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.store import TableStore
from engine import Refusal, Rules
from engine.ai import Level
from engine.scoring.pot import USUAL_STAKE
from engine.table import AnyTable, Kind, Lobby, Player, Setup, Speed, Table

# A table may change between being picked and being joined.
_GONE = (
    Reason.TABLE_FULL,
    Reason.ALREADY_DEALT,
    Reason.LOBBY_CLOSED,
    Reason.CANNOT_COVER,
)


@dataclass
class Matchmaking:
    _store: TableStore
    _lobbies: Lobbies
    _hosting: Hosting
    _wallets: Wallets

    def __post_init__(self) -> None:
        # Two who ask in the same instant must not each open a table.
        self._queue = asyncio.Lock()

    def open_tables(self, player: Player) -> list[Lobby]:
        """The public lobbies that have room for the player, the longest waiting first."""
        return [
            lobby
            for lobby in self._store.lobbies
            if lobby.among_strangers and not lobby.full and player.id not in lobby.removed
        ]

    async def open(self, player: Player, *, public: bool) -> AnyTable:
        kind = Kind.PUBLIC if public else Kind.PRIVATE
        return await self._hosting.host(player, self._store.new_lobby(kind, Setup()))

    async def against_computers(
        self, player: Player, level: Level, count: int, rules: Rules, *, at_once: bool
    ) -> AnyTable:
        check_count(rules, count + 1)
        lobby = self._store.new_lobby(Kind.PRIVATE, Setup(rules))
        for _ in range(count):
            lobby = await self._hosting.with_computer(lobby, level, player.id)
        return await self._hosting.host(player, replace(lobby, starting=at_once))

    async def quick(self, player: Player, *, teams: bool = False) -> AnyTable:
        """A seat at a fitting public table, or at a new one for two, or for two against two."""
        async with self._queue:
            stake = USUAL_STAKE if await self._wallets.top_up(player.id) >= USUAL_STAKE else 0
            own = self._store.of_player(player.id)
            if own and own.among_strangers and not (isinstance(own, Table) and own.solo):
                return own
            alike = (
                lobby for lobby in self.open_tables(player) if lobby.setup.rules.teams == teams
            )
            fitting = (lobby for lobby in alike if self._fits(lobby, stake))
            for lobby in sorted(fitting, key=lambda lobby: lobby.kind is not Kind.QUICK):
                try:
                    return await self._lobbies.join(player, lobby.id, lobby.setup.fingerprint)
                except Refused as refused:
                    if refused.reason not in _GONE:
                        raise
            rules = Rules(teams=teams)
            setup = Setup(rules, seats=min(rules.player_counts), stake=stake)
            lobby = self._store.new_lobby(Kind.QUICK, setup)
            return await self._hosting.host(player, lobby)

    async def resume(self, player: Player, table_id: int) -> AnyTable:
        """The table at which the player sits, or a game with computers that they had set aside."""
        if (own := self._store.of_player(player.id)) and own.id == table_id:
            return own
        if all(game.id != table_id for game in self._store.set_aside_by(player.id)):
            raise Refused(Reason.STALE)
        await self._lobbies.check_free(player)
        async with self._lobbies.making_room(player.id), self._store.hold_game(table_id) as game:
            if not game.live:
                raise Refused(Refusal.GAME_OVER)
            return await self._store.commit(game.with_occupied(player.id, True), player.id)

    def _fits(self, lobby: Lobby, most_stake: int) -> bool:
        """Whether a lobby suits a quick game: no high stake, cheating or long wait."""
        setup = lobby.setup
        # A host who already has an opponent and has not started is waiting for more, or has left.
        soon = lobby.kind is Kind.QUICK or (
            lobby.missing > 0 and not self._lobbies.is_silent(lobby, lobby.people[0])
        )
        plain = not setup.rules.cheating and setup.speed is not Speed.SLOW
        return soon and plain and setup.stake <= most_stake
