"""Tables without a group: against computers, quick, public and private."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations

from bot.core.clocks import Clocks
from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.choices import check_count, with_choices
from bot.core.tables.directory import public
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import QUICK_WAIT_SECONDS, Lobbies
from bot.core.tables.notices import Dismissal
from bot.core.tables.stakes import Stakes
from bot.core.tables.store import TableStore
from engine import Refusal, Rules
from engine.ai import Level
from engine.scoring.pot import USUAL_STAKE
from engine.table import AnyPublicTable, Kind, Lobby, LobbySeat, Setup, Speed, Table
from storage.database import Database

# A table may change between being picked and being joined.
_GONE = (
    Reason.TABLE_FULL,
    Reason.ALREADY_DEALT,
    Reason.LOBBY_CLOSED,
    Reason.CANNOT_COVER,
)


@dataclass
class Matchmaking:
    _db: Database
    _store: TableStore
    _lobbies: Lobbies
    _hosting: Hosting
    _wallets: Wallets
    _stakes: Stakes
    _players: Players
    _clocks: Clocks

    def __post_init__(self) -> None:
        # Two who ask in the same instant must not each open a table.
        self._queue = asyncio.Lock()

    async def open(
        self, actor: Player, choices: Sequence[str] = (), *, public: bool
    ) -> AnyPublicTable:
        kind, setup = Kind.PUBLIC if public else Kind.PRIVATE, with_choices(Setup(), choices)
        if setup.stake > USUAL_STAKE:
            await self._stakes.check_cover(actor.id, setup.stake)
        return await self._hosting.host(actor, self._store.new_lobby(kind, setup))

    async def against_computers(
        self, actor: Player, level: Level, count: int, rules: Rules, *, at_once: bool
    ) -> AnyPublicTable:
        check_count(rules, count + 1)
        lobby = self._store.new_lobby(Kind.PRIVATE, Setup(rules))
        for _ in range(count):
            lobby = await self._hosting.with_computer(lobby, level, actor.id)
        return await self._hosting.host(actor, replace(lobby, starting=at_once))

    async def quick(self, actor: Player, *, teams: bool = False) -> AnyPublicTable:
        """A seat at a fitting public table, or at a new one for two, or for two against two."""
        async with self._queue:
            stake = USUAL_STAKE if await self._wallets.top_up(actor.id) >= USUAL_STAKE else 0
            own = self._store.of_player(actor.id)
            if own and own.among_strangers and self._store.is_busy(actor.id):
                return public(own)
            fitting = (
                lobby
                for lobby in self._store.open_to(actor)
                if _fits(lobby, stake, teams=teams) and self._deals_soon(lobby, actor)
            )
            for lobby in sorted(fitting, key=lambda lobby: lobby.kind is not Kind.QUICK):
                try:
                    terms = lobby.setup.fingerprint
                    return await self._lobbies.join(actor, lobby.token, terms, hurried=True)
                except Refused as refused:
                    if refused.reason not in _GONE:
                        raise
            rules = Rules(teams=teams)
            setup = Setup(rules, seats=min(rules.player_counts), stake=stake)
            lobby = self._store.new_lobby(Kind.QUICK, setup)
            return await self._hosting.host(actor, lobby)

    async def sweep(self) -> None:
        """Move quick players away from silent hosts, and merge their half-empty lobbies."""
        for lobby in self._store.among_strangers:
            waited = self._clocks.steady() - lobby.touched_at
            if lobby.kind is Kind.PUBLIC and lobby.waits_for_host and waited >= QUICK_WAIT_SECONDS:
                await self._move_on(lobby)
        async with self._queue:
            while pair := self._mergeable():
                source, target = pair
                # Nothing else holds two tables' locks, so this cannot deadlock.
                async with self._store.hold(source.id) as one, self._store.hold(target.id) as other:
                    if one is source and other is target:
                        await self._move_one(source, target)

    def _deals_soon(self, lobby: Lobby, player: Player) -> bool:
        """A quick lobby deals itself. Any other needs an active host, and only one more player."""
        if lobby.kind is Kind.QUICK:
            return True
        completed = lobby.missing > 0 and lobby.seating(LobbySeat(player.id)).can_deal
        ready = not lobby.editing and all(seat.ready for seat in lobby.seats)
        return completed and ready and not self._lobbies.is_silent(lobby, lobby.people[0])

    async def _move_on(self, lobby: Lobby) -> None:
        """Find another table for the last to have come, since this one's host does not answer."""
        guest = await self._players.get(lobby.people[-1])
        async with self._store.hold(lobby.id) as current:
            if current is not lobby:
                return
            await self._lobbies.unseat(lobby, guest.id, why=Dismissal.HOST_AWAY)
        with suppress(Refused):  # the notice has a button with which to try again
            await self.quick(guest, teams=lobby.setup.rules.teams)

    def _mergeable(self) -> tuple[Lobby, Lobby] | None:
        """People move to the lower stake, which all can afford, and then to the fuller table."""
        waiting = [t for t in self._store.among_strangers if t.kind is Kind.QUICK and not t.full]
        waiting.sort(key=lambda lobby: (lobby.setup.stake, -len(lobby.seats), lobby.id))
        for target, source in combinations(waiting, 2):
            fits = _fits(target, USUAL_STAKE, teams=source.setup.rules.teams)
            if fits and source.people[0] not in target.removed and not source.invitations:
                return source, target
        return None

    async def _move_one(self, source: Lobby, target: Lobby) -> None:
        player_id = source.people[0]
        async with self._db.transaction() as tx:
            await self._store.save(tx, source.without(player_id))
            await self._lobbies.save(tx, target.seating(LobbySeat(player_id)))

    async def resume(self, actor: Player, table_id: int) -> AnyPublicTable:
        """A table at which the player sits, or a game with computers that they had set aside."""
        table = await self._store.get(table_id)
        if actor.id in table.occupants or (table.over_days and table.live and table.seat(actor.id)):
            return public(table)
        if all(game.id != table_id for game in self._store.set_aside_by(actor.id)):
            raise Refused(Reason.STALE)
        await self._lobbies.check_free(actor)
        async with (
            self._lobbies.making_room(actor.id, table),
            self._store.hold_game(table_id) as game,
        ):
            if not game.live:
                raise Refused(Refusal.GAME_OVER)
            return public(await self._store.commit(game.with_occupied(actor.id, True), actor.id))

    async def resume_any(
        self, player: Player, fits: Callable[[Table], bool]
    ) -> AnyPublicTable | None:
        """Go on with a game of theirs that fits, whether they sit at it or have set it aside."""
        for table in (self._store.game_of(player.id), *self._store.set_aside_by(player.id)):
            if table and fits(table):
                return await self.resume(player, table.id)
        return None

    async def step_away(self, actor: Player, table_id: int) -> None:
        """Leave a table behind: decline its rematch, and set a game with computers aside."""
        for lobby in self._store.lobbies:
            if lobby.previous_id == table_id and not lobby.over_days:
                await self._lobbies.decline(actor, lobby.id)
        await self._lobbies.set_aside(actor.id)


def _fits(lobby: Lobby, most_stake: int, *, teams: bool) -> bool:
    """Whether a lobby suits a quick game: no high stake, cheating or slow clock."""
    setup = lobby.setup
    plain = not setup.rules.cheating and setup.speed not in (Speed.SLOW, Speed.DAYS)
    return setup.rules.teams == teams and plain and setup.stake <= most_stake
