"""Friends and invitations. Nobody gets a message from another until both have agreed."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.notices import Outbox
from bot.core.pacing import Pace
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.social.notices import Befriended, Invited
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.store import TableStore
from engine.table import AnyTable, Player, Table
from storage import friends
from storage.database import Database, Transaction
from storage.friends import Friendship

MOST_FRIENDS = 100
INVITATION_GAP_SECONDS = 10 * 60
INVITATIONS_AN_HOUR = 10


@dataclass(frozen=True, slots=True)
class FriendList:
    friendships: list[Friendship]
    """Incoming requests first, then friends. One's own pending requests are left out."""
    players: Mapping[int, Player]
    token: str


@dataclass
class Friends:
    _db: Database
    _players: Players
    _store: TableStore
    _matchmaking: Matchmaking
    _outbox: Outbox
    _pace: Pace

    async def friend_list(self, player: Player) -> FriendList:
        friendships = [
            friendship
            for friendship in (await self.friendships(player)).values()
            if friendship.was_asked
        ]
        return FriendList(
            sorted(friendships, key=lambda friendship: friendship.friends),
            await self._players.by_id(friendship.other_id for friendship in friendships),
            await friends.link_of(self._db.quick_reader, player.id) or await self.new_link(player),
        )

    async def friendships(self, player: Player) -> dict[int, Friendship]:
        return await friends.friendships(self._db.quick_reader, player.id)

    async def new_link(self, player: Player) -> str:
        """Make a new friend link. The old one stops working."""
        async with self._db.transaction() as tx:
            friends.set_link(tx, player.id, token := secrets.token_urlsafe(12))
        return token

    async def owner_of(self, player: Player, token: str) -> Player:
        if not (owner_id := await friends.owner_of(self._db.quick_reader, token)):
            raise Refused(Reason.STALE)
        if owner_id == player.id:
            raise Refused(Reason.OWN_LINK)
        return await self._players.get(owner_id)

    async def accept_link(self, player: Player, token: str) -> bool:
        """Whether they are now friends. A link counts as consent unless they were unfriended."""
        self._players.check_not_banned(player)
        owner = await self.owner_of(player, token)
        async with self._db.transaction() as tx:
            if not await friends.has_parted(tx, owner.id, player.account_ids):
                await self._ask(tx, owner.id, player.id)
            await self._ask(tx, player.id, owner.id)
            return (await friends.friendships(tx, player.id))[owner.id].friends

    async def ask(self, player: Player, other_id: int, table: Table | None) -> None:
        """Send a friend request to someone from a shared table, or accept their request."""
        self._players.check_not_banned(player)
        met = table and {player.id, other_id} <= set(table.people) and other_id != player.id
        friendship = (await self.friendships(player)).get(other_id)
        if (
            not (met or (friendship and friendship.was_asked))
            or (await self._players.get(other_id)).deleted
        ):
            raise Refused(Reason.STALE)
        async with self._db.transaction() as tx:
            await self._ask(tx, player.id, other_id)

    async def part(self, player: Player, other_id: int) -> None:
        async with self._db.transaction() as tx:
            friends.part(tx, player.id, other_id)

    async def mute(self, player: Player, other_id: int, *, muted: bool) -> None:
        async with self._db.transaction() as tx:
            friends.mute(tx, player.id, other_id, muted=muted)

    async def invite(self, player: Player, friend_id: int) -> None:
        """Invite a friend to the player's lobby, opening a private one if needed."""
        self._players.check_not_banned(player)
        await self._check_invitation(await self.friendships(player), friend_id)
        table: AnyTable | None = self._store.lobby_of(player.id)
        if not table or table.group_chat:
            table = await self._matchmaking.open(player, public=False)
        async with self._db.transaction() as tx:
            await self._check_invitation(await friends.friendships(tx, player.id), friend_id)
            friends.mark_invited(tx, player.id, friend_id, self._pace.now())
            await self._outbox.tell(tx, friend_id, Invited(player_id=player.id, table_id=table.id))

    async def _check_invitation(self, friendships: dict[int, Friendship], friend_id: int) -> None:
        if not (friendship := friendships.get(friend_id)) or not friendship.friends:
            raise Refused(Reason.NOT_FRIENDS)
        if friendship.was_muted or not (await self._players.get(friend_id)).reachable:
            raise Refused(Reason.NO_INVITATIONS)
        now = self._pace.now()
        this_hour = sum(abs(now - other.invited_at) < 3600 for other in friendships.values())
        if (
            abs(now - friendship.invited_at) < INVITATION_GAP_SECONDS
            or this_hour >= INVITATIONS_AN_HOUR
        ):
            raise Refused(Reason.INVITED_LATELY)

    async def _ask(self, tx: Transaction, player_id: int, other_id: int) -> None:
        friendships = await friends.friendships(tx, player_id)
        friendship = friendships.get(other_id)
        if friendship and friendship.asked:
            return
        if sum(other.asked for other in friendships.values()) >= MOST_FRIENDS:
            raise Refused(Reason.TOO_MANY_FRIENDS)
        if await friends.ask(tx, player_id, other_id) and friendship and friendship.was_asked:
            await self._outbox.tell(tx, other_id, Befriended(player_id=player_id))
