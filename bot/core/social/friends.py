"""Friends and invitations. A request rings once; after that, only friends get messages."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.social.notices import Befriended, FriendRequested, Invited, RequestDeclined
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.notices import Excuse
from bot.core.tables.store import TableStore
from engine.table import AnyTable, Lobby, Table
from engine.table.lobby import Invitation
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
    _lobbies: Lobbies
    _matchmaking: Matchmaking
    _outbox: Outbox
    _clocks: Clocks

    def __post_init__(self) -> None:
        self._store.lobby_listeners.append(self._note_acceptances)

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
            if await self._ask(tx, player.id, other_id):
                await self._outbox.tell(tx, other_id, FriendRequested(player_id=player.id))

    async def decline(self, player: Player, other_id: int) -> None:
        """Turn down a request. A friendship stays, so that an old button ends none."""
        async with self._db.transaction() as tx:
            friendship = (await friends.friendships(tx, player.id)).get(other_id)
            if friendship and friendship.was_asked and not friendship.asked:
                friends.part(tx, player.id, other_id)
                await self._outbox.tell(tx, other_id, RequestDeclined(player_id=player.id))

    async def part(self, player: Player, other_id: int) -> None:
        await self.decline(player, other_id)
        async with self._db.transaction() as tx:
            friends.part(tx, player.id, other_id)
        await self._decline_invitation(player, other_id)

    async def mute(self, player: Player, other_id: int, *, muted: bool) -> None:
        async with self._db.transaction() as tx:
            friends.mute(tx, player.id, other_id, muted=muted)
        if muted:
            await self._decline_invitation(player, other_id)

    async def invite(self, player: Player, friend_id: int) -> None:
        """Invite a friend to the player's lobby, opening a private one if needed."""
        self._players.check_not_banned(player)
        table: AnyTable | None = self._store.lobby_of(player.id)
        if table and table.seat(friend_id):
            raise Refused(Reason.FRIEND_IS_HERE)
        await self._check_invitation(await self.friendships(player), friend_id)
        table = table or await self._matchmaking.open(player, public=False)
        async with self._store.hold_lobby(table.id) as lobby, self._db.transaction() as tx:
            await self._check_invitation(await friends.friendships(tx, player.id), friend_id)
            await self._check_room(lobby, await self._players.get(friend_id))
            friends.mark_invited(tx, player.id, friend_id, self._clocks.now())
            invitations = dict.fromkeys([*lobby.invitations, Invitation(friend_id, player.id)])
            await self._lobbies.save(tx, replace(lobby, invitations=tuple(invitations)), player.id)
            await self._outbox.tell(tx, friend_id, Invited(player_id=player.id, table_id=table.id))

    async def _check_room(self, lobby: Lobby, friend: Player) -> None:
        try:
            await self._lobbies.check_welcome(friend, lobby)
        except Refused as refused:
            # The other reasons are worded for the friend, and are not the sender's business.
            full = refused.reason is Reason.TABLE_FULL
            raise Refused(Reason.TABLE_FULL if full else Reason.NO_INVITATIONS) from None

    async def _check_invitation(self, friendships: dict[int, Friendship], friend_id: int) -> None:
        if not (friendship := friendships.get(friend_id)) or not friendship.friends:
            raise Refused(Reason.NOT_FRIENDS)
        if friendship.was_muted or not (await self._players.get(friend_id)).reachable:
            raise Refused(Reason.NO_INVITATIONS)
        if self._store.is_busy(friend_id):
            raise Refused(Reason.FRIEND_IS_BUSY)
        now = self._clocks.now()
        this_hour = sum(abs(now - other.invited_at) < 3600 for other in friendships.values())
        if (
            abs(now - friendship.invited_at) < INVITATION_GAP_SECONDS
            or this_hour >= INVITATIONS_AN_HOUR
        ):
            raise Refused(Reason.INVITED_LATELY)

    async def _decline_invitation(self, player: Player, sender_id: int) -> None:
        if lobby := self._store.lobby_of(sender_id):
            await self._lobbies.excuse(player.id, lobby.id, Excuse.DECLINED)

    async def _note_acceptances(self, tx: Transaction, old: Lobby | None, new: AnyTable) -> None:
        """An invitation that was welcome does not count towards the limits."""
        for guest_id, sender_id in old.invitations if old else ():
            if new.seat(guest_id):
                friends.mark_invited(tx, sender_id, guest_id, 0)

    async def _ask(self, tx: Transaction, player_id: int, other_id: int) -> bool:
        """Returns whether it is a request of which the other has never heard."""
        friendships = await friends.friendships(tx, player_id)
        friendship = friendships.get(other_id)
        if friendship and friendship.asked:
            return False
        if sum(other.asked for other in friendships.values()) >= MOST_FRIENDS:
            raise Refused(Reason.TOO_MANY_FRIENDS)
        first = await friends.ask(tx, player_id, other_id)
        if friendship and friendship.was_asked:
            await self._outbox.tell(tx, other_id, Befriended(player_id=player_id))
            return False
        return first
