"""Which tables there are, and who sits where. Nothing here tells a card or a secret."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace

from bot.core.refusals import Reason, Refused
from bot.core.tables.store import TableStore
from engine import Refusal
from engine.table import AnyPublicTable, Lobby, PublicTable, Seat

_PUBLIC_FIELDS = [field.name for field in fields(PublicTable) if field.name != "seats"]


@dataclass
class Directory:
    _store: TableStore

    def table_of(self, player_id: int) -> AnyPublicTable | None:
        """The live table at which the player sits."""
        return public(table) if (table := self._store.of_player(player_id)) else None

    def game_of(self, player_id: int) -> PublicTable | None:
        return public_game(game) if (game := self._store.game_of(player_id)) else None

    async def seat_at(self, table_id: int, player_id: int) -> int:
        """The number of their seat at a game that they were dealt into."""
        return (await self._store.game(table_id)).number_of(player_id)

    def is_playing(self, player_id: int) -> bool:
        """Whether they are in a live game with people."""
        return self._store.is_playing(player_id)

    def own_table(self, player_id: int) -> AnyPublicTable:
        """Like `table_of`, but raises Refused for one who has no seat."""
        if table := self.table_of(player_id):
            return table
        raise Refused(Refusal.NOT_IN_GAME if self.followed_by(player_id) else Reason.NO_SEAT)

    def followed_by(self, player_id: int) -> AnyPublicTable | None:
        """The table at which they sit, or else a game that goes on after they went out."""
        if own := self.table_of(player_id):
            return own
        games = [game for game in self._store.games if game.seat(player_id) and not game.solo]
        return public(max(games, key=lambda game: game.id)) if games else None

    @property
    def lobbies(self) -> list[Lobby]:
        return [public_lobby(lobby) for lobby in self._store.lobbies]

    @property
    def games(self) -> list[PublicTable]:
        return [public_game(game) for game in self._store.games]

    def lobbies_of(self, player_id: int) -> list[Lobby]:
        """Their live lobby, and then those over days."""
        return list(map(public_lobby, self._store.lobbies_of(player_id)))

    def is_in_memory(self, table_id: int) -> bool:
        """False once a table has ended, and for a dormant game."""
        return self._store.is_in_memory(table_id)

    def naming(self, player_id: int) -> list[int]:
        """The ids of the live tables whose screens show the player's name."""
        return [table.id for table in self._store.live if player_id in table.named]


def public(table: AnyPublicTable) -> AnyPublicTable:
    """The table as anybody may see it."""
    return public_lobby(table) if isinstance(table, Lobby) else public_game(table)


def public_lobby(lobby: Lobby) -> Lobby:
    return replace(lobby, secret="")


def public_game(
    table: PublicTable, own: Seat | None = None, heard: Collection[int] = ()
) -> PublicTable:
    """The game without its cards. Only the `own` seat is whole, and only the `heard` react."""
    seats = tuple(seat if seat is own else _as_others_see(seat, heard) for seat in table.seats)
    return PublicTable(**{name: getattr(table, name) for name in _PUBLIC_FIELDS}, seats=seats)


def _as_others_see(seat: Seat, heard: Collection[int]) -> Seat:
    return Seat(
        seat.player_id,
        seat.computer,
        occupied=seat.occupied,
        presence=seat.presence,
        clock=seat.public_clock,
        reaction=seat.reaction if seat.player_id in heard else None,
        reacted=seat.reacted,
        reactions_sent=seat.reactions_sent,
    )
