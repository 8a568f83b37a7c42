"""What front ends draw from: a table as one viewer may see it, and notice of each change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.core.clocks import Clocks
from bot.core.listing import Listing, page_of
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused
from bot.core.tables.changes import Change, change_of
from bot.core.tables.choices import choices_of
from bot.core.tables.directory import public_game, public_lobby
from bot.core.tables.stakes import Stakes
from bot.core.tables.store import TableStore
from bot.core.tables.talk import Talk
from bot.core.watchers import Watchers
from engine.coach import lesson
from engine.coach.advice import Advice
from engine.proof import hash_of
from engine.scoring.achievements import Variant
from engine.table import (
    AnyPublicTable,
    Kind,
    Lobby,
    Perk,
    Phase,
    PublicTable,
    Seat,
    Setup,
    Table,
    TurnClock,
)
from engine.table.perks import usable_perks
from engine.table.talk import Remark
from engine.table.timing import Timing
from engine.view import View

T = TypeVar("T", bound=Lobby | PublicTable, covariant=True)


@dataclass(frozen=True, slots=True)
class Snapshot(Generic[T]):
    table: T
    players: Mapping[int, Player]
    """Every player whom the table refers to, by id."""
    group: Group | None
    promise: str
    """The hash of the deal's secret."""
    now: float
    steady: float
    """The same moment as `now`, on the steady clock that times turns."""
    turn_seconds: float
    """The length of a turn at normal speed."""


AnySnapshot = Snapshot[Lobby | PublicTable]


class LobbySnapshot(Snapshot[Lobby]):
    """A lobby, with its secret blanked."""


class Position(NamedTuple):
    """What a move changes for all who look at a game."""

    table_id: int
    live: bool
    view: View
    clocks: Mapping[int, TurnClock]
    """By seat, those that everybody may see."""
    full_turn: float
    steady: float


class Hand(NamedTuple):
    """What a move changes for one viewer alone."""

    view: View
    seat: Seat | None
    perks: Mapping[Perk, int]

    @property
    def sees_discards(self) -> bool:
        return bool(self.seat and self.seat.peeked == self.view.bout)


@dataclass(frozen=True, slots=True)
class GameSnapshot(Snapshot[PublicTable]):
    """A game with no hidden card, and with only the public details of other seats."""

    view: View
    seat: Seat | None
    """The viewer's seat, or None for a spectator."""
    perks: Mapping[Perk, int]
    """The perks that the viewer can use now, with their prices."""
    advice: Advice | None = None
    """In the first lesson, what the pupil should do now."""
    talk: tuple[Remark, ...] = ()
    """The latest remarks, less those that the viewer has muted. A spectator gets none."""
    typing: bool = False
    """Whether the viewer may type talk, and not only pick set phrases."""
    shut_out: bool = False
    """Whether the viewer only looks on, and is banned, or unwelcome in the table's group."""
    waiting: tuple[int, ...] = ()
    """In a game over days, the viewer's others in which it is their move, the most urgent first."""

    @property
    def position(self) -> Position:
        return _position(self.table, self.view, self.turn_seconds, self.steady)

    @property
    def hand(self) -> Hand:
        return Hand(self.view, self.seat, self.perks)

    @property
    def has_hints(self) -> bool:
        """Only against computers, since among people a hint would be cheating."""
        table, playing = self.table, self.seat and self.seat.occupied
        return bool(playing and table.solo and table.kind is not Kind.LESSON)

    @property
    def may_watch(self) -> bool:
        """Whether one who does not sit here now may see it: their own game, or a group's."""
        if self.shut_out or self.table.phase is Phase.CLOSED:
            return False
        if not self.seat:
            return self.table.has_spectators
        return not self.table.live or self.view.seat not in self.view.playing

    @property
    def may_name_cards(self) -> bool:
        """Whether they can order cards for this bout. At their move they simply play them."""
        seat = self.seat
        return bool(seat and not seat.to_move and self.view.seat in self.view.attackers)

    @property
    def full_turn(self) -> float:
        """The seconds of a turn at this table's speed."""
        return self.table.setup.speed.turn(self.turn_seconds)


class Search(NamedTuple):
    most_stake: int | None = None
    variant: Variant | None = None
    choices: tuple[tuple[str, str], ...] = ()
    """Options, each with the value that it must have."""

    def admits(self, setup: Setup) -> bool:
        affordable = self.most_stake is None or setup.stake <= self.most_stake
        as_chosen = not self.choices or set(self.choices) <= choices_of(setup).items()
        return affordable and as_chosen and self.variant in (None, Variant.of(setup.rules))


ANY_TABLE = Search()


@dataclass
class Snapshots:
    _store: TableStore
    _people: PeopleServices
    _timing: Timing
    _stakes: Stakes
    _talk: Talk
    _clocks: Clocks

    def __post_init__(self) -> None:
        self.watchers: Watchers[[Change]] = Watchers()
        self._store.watchers.add(lambda *changed: self.watchers.tell(change_of(*changed)))

    async def of(self, table_id: int, viewer_id: int | None = None) -> LobbySnapshot | GameSnapshot:
        table = await self._store.get(table_id)
        if isinstance(table, Lobby):
            return await self.lobby(table)
        return await self.game(table, viewer_id)

    async def public_lobbies(
        self, viewer: Player, size: int, page: int = 0, search: Search = ANY_TABLE
    ) -> Listing[LobbySnapshot]:
        """Those that have room for the viewer, the longest waiting first."""
        fitting = [lobby for lobby in self._store.open_to(viewer) if search.admits(lobby.setup)]
        found = page_of(fitting, page, size)
        return Listing(tuple([await self.lobby(lobby) for lobby in found.rows]), page, found.more)

    async def in_groups(self, groups: Iterable[Group], most: int) -> list[AnySnapshot]:
        """The tables that these groups show: lobbies before games, and the newest first."""
        group_ids = {group.id for group in groups}
        shown = [table for table in self._store.live if table.shown_in in group_ids]
        shown.sort(key=lambda table: (isinstance(table, Table), -table.id))
        return [await self.of(table.id) for table in shown[:most]]

    async def set_aside_by(self, player_id: int) -> list[GameSnapshot]:
        return [await self.game(table, player_id) for table in self._store.set_aside_by(player_id)]

    async def awaiting(self, player_id: int) -> list[LobbySnapshot]:
        """The lobbies that have asked this player to come."""
        lobbies = (lobby for lobby in self._store.awaiting if player_id in lobby.awaited)
        return [await self.lobby(lobby) for lobby in lobbies]

    def seated_at(self, player_id: int) -> int | None:
        """The id of the table at which the person has their one live seat."""
        return table.id if (table := self._store.of_player(player_id)) else None

    async def lobby(self, lobby: Lobby) -> LobbySnapshot:
        return LobbySnapshot(public_lobby(lobby), *await self._context(lobby, lobby.secret))

    async def outline(self, table: AnyPublicTable, viewer_id: int) -> AnySnapshot:
        """Who sits at a table and whose move it is, with no card and no promise."""
        if isinstance(table, Lobby):
            return await self.lobby(table)
        return Snapshot(public_game(table, table.seat(viewer_id)), *await self._context(table, ""))

    async def game(self, table: Table, viewer_id: int | None = None) -> GameSnapshot:
        context = await self._context(table, table.proof.secret)
        view, seat, perks = self._hand(table, context[0].get(viewer_id or 0))
        looks_on = not seat or (table.live and not seat.occupied and not table.solo)
        shut_out = bool(viewer_id and looks_on and await self._is_unwelcome(viewer_id, context[1]))
        heard = set() if shut_out else self._heard_by(seat, table, context[0])
        public = public_game(table, seat, heard)
        advice = lesson.advice(table.game) if seat and table.kind is Kind.LESSON else None
        talk = self._talk.latest(table.id, view.bout, heard) if seat else ()
        typing = bool(seat) and await self._talk.allows_typing(table)
        ids = await self._store.waiting_for(seat.player_id) if seat and table.over_days else ()
        waiting = tuple(table_id for table_id in ids if table_id != table.id)
        return GameSnapshot(
            public, *context, view, seat, perks, advice, talk, typing, shut_out, waiting
        )

    def now(self, table_id: int, players: Iterable[Player | None]) -> tuple[Position, list[Hand]]:
        """Of a running game in memory, only what a move changes. None stands for a spectator."""
        table, steady = self._store.running(table_id), self._clocks.steady()
        position = _position(table, table.game.view(), self._timing.turn_seconds, steady)
        return position, [self._hand(table, player) for player in players]

    def _hand(self, table: Table, player: Player | None) -> Hand:
        if not (player and (seat := table.seat(player.id))):
            return Hand(table.game.view(), None, {})
        view = table.game.view(table.number_of(player.id))
        usable = usable_perks(table, seat, view) if seat.occupied else ()
        return Hand(view, seat, {perk: self._stakes.price(perk, table, player) for perk in usable})

    async def ended(self, table_id: int) -> Snapshot[Table]:
        """An ended game with all its cards and its secret. Raises Refused for a running one."""
        table = await self._store.get(table_id)
        if table.live:
            raise Refused(Reason.STILL_RUNNING)
        if isinstance(table, Lobby) or table.phase is Phase.CLOSED:
            raise Refused(Reason.STALE)
        return Snapshot(table, *await self._context(table, table.proof.secret))

    async def _context(
        self, table: AnyPublicTable, secret: str
    ) -> tuple[Mapping[int, Player], Group | None, str, float, float, float]:
        """The values of a `Snapshot`'s other fields, in order."""
        players = await self._people.players.by_id(table.named)
        group = await self._people.groups.get(table.group_id) if table.group_id else None
        now, steady = self._clocks.now(), self._clocks.steady()
        return players, group, hash_of(secret), now, steady, self._timing.turn_seconds

    async def _is_unwelcome(self, player_id: int, group: Group | None) -> bool:
        player = await self._people.players.get(player_id)
        return self._people.players.is_shut_out(player, group)

    def _heard_by(self, seat: Seat | None, table: Table, players: Mapping[int, Player]) -> set[int]:
        """Whose talk and reactions a viewer gets. A ban silences what was said before it too."""
        speakers = [
            players[p] for p in table.people if not players[p].banned_at(self._clocks.now())
        ]
        return {each.id for each in speakers if not seat or players[seat.player_id].hears(each)}


def _position(table: PublicTable, view: View, turn_seconds: float, steady: float) -> Position:
    clocks = {n: clock for n, seat in enumerate(table.seats, 1) if (clock := seat.public_clock)}
    full_turn = table.setup.speed.turn(turn_seconds)
    return Position(table.id, table.live, view, clocks, full_turn, steady)
