"""Who a player's friends are, and what each is doing now."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.core.listing import Listing, page_of
from bot.core.people import Player, PublicPlayer
from bot.core.people.players import Players
from bot.core.tables.store import TableStore
from storage import friends
from storage.database import Database
from storage.friends import Friendship


class Relation(StrEnum):
    """Of another player to the viewer."""

    STRANGER = "stranger"
    ASKED = "asked"
    """The viewer's request waits for an answer."""
    ASKING = "asking"
    FRIEND = "friend"


class Activity(StrEnum):
    """In the order in which friends are listed."""

    ONLINE = "online"
    IN_LOBBY = "in_lobby"
    PLAYING = "playing"
    AWAY = "offline"


class Acquaintance(NamedTuple):
    player: PublicPlayer
    relation: Relation
    activity: Activity | None
    """Only friends see it."""
    muted: bool
    """Whether the viewer takes no invitations from them."""


@dataclass
class Circle:
    _db: Database
    _players: Players
    _store: TableStore

    async def of(self, viewer: Player, number: int, size: int) -> Listing[Acquaintance]:
        """Requests to the viewer, and then friends: those who could play now first."""
        known = await friends.friendships(self._db.quick_reader, viewer.id)
        asking = [p for p in known if _relation(known[p]) is Relation.ASKING]
        return await self._page(known, [*asking, *self._friends(known)], number, size)

    async def about(self, viewer: Player, most: int) -> tuple[Acquaintance, ...]:
        """The friends who are online, or at a table."""
        known = await friends.friendships(self._db.quick_reader, viewer.id)
        here = [p for p in self._friends(known) if self._activity(p) is not Activity.AWAY]
        return (await self._page(known, here, 0, most)).rows

    async def friend_ids(self, viewer: Player) -> list[int]:
        return self._friends(await friends.friendships(self._db.quick_reader, viewer.id))

    async def count_requests(self, viewer: Player) -> int:
        known = await friends.friendships(self._db.quick_reader, viewer.id)
        return sum(_relation(each) is Relation.ASKING for each in known.values())

    async def with_(self, viewer: Player, other: Player) -> Acquaintance | None:
        """None for the viewer, a computer and a deleted account, who can be nobody's friend."""
        if other.id == viewer.id or not other.telegram_id:
            return None
        return self._known(other, await friends.between(self._db.quick_reader, viewer.id, other.id))

    def _friends(self, known: dict[int, Friendship]) -> list[int]:
        order = list(Activity)
        friend_ids = (p for p in known if known[p].friends)
        return sorted(friend_ids, key=lambda p: order.index(self._activity(p)))

    async def _page(
        self, known: dict[int, Friendship], player_ids: list[int], number: int, size: int
    ) -> Listing[Acquaintance]:
        page = page_of(player_ids, number, size)
        rows = (self._known(p, known[p.id]) for p in await self._players.many(page.rows))
        return Listing(tuple(rows), number, page.more)

    def _known(self, other: Player, friendship: Friendship) -> Acquaintance:
        activity = self._activity(other.id) if friendship.friends else None
        return Acquaintance(other.public, _relation(friendship), activity, friendship.muted)

    def _activity(self, player_id: int) -> Activity:
        if self._store.is_playing(player_id):
            return Activity.PLAYING
        if self._store.lobby_of(player_id):
            return Activity.IN_LOBBY
        return Activity.ONLINE if self._players.viewers.is_online(player_id) else Activity.AWAY


def _relation(friendship: Friendship) -> Relation:
    if friendship.asked:
        return Relation.FRIEND if friendship.was_asked else Relation.ASKED
    return Relation.ASKING if friendship.was_asked else Relation.STRANGER
