"""Friends and invitations. A stranger can send one friend request, and no other message."""

import secrets
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.clocks import Clocks
from bot.core.listing import Listing, page_of
from bot.core.notices import Outbox
from bot.core.people import Player, PublicPlayer
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, existing
from bot.core.social.notices import Befriended, FriendRequested, Invited, RequestDeclined
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.matchmaking import Matchmaking
from bot.core.tables.notices import Excuse
from bot.core.tables.store import TableStore
from bot.core.token_bucket import TokenBuckets
from bot.core.watchers import Watchers
from engine.table import AnyPublicTable, AnyTable, Lobby
from engine.table.lobby import Invitation
from storage import friends, tables
from storage.database import Database, Reader, Transaction
from storage.friends import Friendship

LISTED = 8
MOST_FRIENDS = 100
INVITATION_GAP_SECONDS = 10 * 60
INVITATIONS_AN_HOUR = 10
ASKS_AN_HOUR = 10


class Contact(NamedTuple):
    """Another player, with the viewer's relation to them."""

    player: PublicPlayer
    wanted: bool
    """Whether the viewer wants them as a friend. In the list of friends, False is a request."""
    muted: bool


class FriendList(NamedTuple):
    contacts: Listing[Contact]
    """Requests to the viewer first, then friends. The viewer's own requests are left out."""
    token: str
    """Of the viewer's friend link."""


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
        self._to_strangers = TokenBuckets(self._clocks.scaled(3600 / ASKS_AN_HOUR), ASKS_AN_HOUR)
        self.watchers: Watchers[[int, int]] = Watchers()
        """Called with the ids of two players between whom something has changed."""

    async def friend_list(self, viewer: Player, number: int) -> FriendList:
        db = self._db.quick_reader
        known = await friends.friendships(db, viewer.id)
        asking = sorted((p for p in known if known[p].was_asked), key=lambda p: known[p].friends)
        page = page_of(asking, number, LISTED)
        contacts = [await self._contact(other_id, known[other_id]) for other_id in page.rows]
        return FriendList(Listing(tuple(contacts), number, page.more), await self.link_of(viewer))

    async def link_of(self, viewer: Player) -> str:
        """The token of their friend link."""
        token = await friends.link_of(self._db.quick_reader, viewer.id)
        return token or await self.new_link(viewer)

    async def friend(self, viewer: Player, other_id: int) -> Contact:
        known = await friends.friendships(self._db.quick_reader, viewer.id)
        if other_id not in known:
            raise Refused(Reason.NOT_FRIENDS)
        return await self._contact(other_id, known[other_id])

    async def table_mates(self, viewer: Player, token: str) -> tuple[Contact, ...]:
        """The other people of a game that the viewer played. They may be asked to be friends."""
        db = self._db.quick_reader
        table = await self._store.game(existing(await tables.id_of(db, token)))
        if not table.seat(viewer.id):
            raise Refused(Reason.NOT_SEATED)
        known = await friends.friendships(db, viewer.id)
        others = [p for p in table.people if p != viewer.id]
        mates = [await self._contact(p, known.get(p, Friendship())) for p in others]
        return tuple(mate for mate in mates if not mate.player.deleted)

    async def new_link(self, actor: Player) -> str:
        """Make a new friend link. The old one stops working."""
        async with self._db.transaction() as tx:
            friends.set_link(tx, actor.id, token := secrets.token_urlsafe(12))
        return token

    async def owner_of(self, viewer: Player, token: str) -> PublicPlayer:
        owner_id = existing(await friends.owner_of(self._db.quick_reader, token))
        if owner_id == viewer.id:
            raise Refused(Reason.OWN_LINK)
        return (await self._players.get(owner_id)).public

    async def accept_link(self, actor: Player, token: str) -> bool:
        """Whether they are now friends. A link counts as consent unless they were unfriended."""
        self._players.check_not_banned(actor)
        owner = await self.owner_of(actor, token)
        async with self._db.transaction() as tx:
            if not await friends.has_parted(tx, owner.id, actor.account_ids):
                await self._ask(tx, owner.id, actor.id)
            await self._ask(tx, actor.id, owner.id)
            return (await friends.between(tx, actor.id, owner.id)).friends

    async def ask(self, actor: Player, other_id: int, token: str | None = None) -> None:
        """Accept a request, or send one to someone from the game with this token."""
        self._players.check_not_banned(actor)
        if token:
            allowed = any(m.player.id == other_id for m in await self.table_mates(actor, token))
        else:
            allowed = (await friends.between(self._db.quick_reader, actor.id, other_id)).was_asked
        if not allowed:
            raise Refused(Reason.STALE)
        await self._request(actor, other_id)

    async def ask_by_handle(self, actor: Player, handle: str) -> None:
        """Accept a request, or send one to anyone whose card the actor has seen."""
        self._players.check_not_banned(actor)
        other = await self._players.with_handle(handle)
        if other.id == actor.id or not other.telegram_id:
            raise Refused(Reason.STALE)
        known = await friends.between(self._db.quick_reader, actor.id, other.id)
        if not (known.asked or known.was_asked or self._to_strangers.take(actor.id)):
            raise Refused(Reason.ASKED_ENOUGH)
        await self._request(actor, other.id)

    async def decline(self, actor: Player, other_id: int) -> None:
        """Turn down a request. If it has been accepted meanwhile, the friendship stays."""
        async with self._db.transaction() as tx:
            friendship = await friends.between(tx, actor.id, other_id)
            if friendship.was_asked and not friendship.asked:
                friends.part(tx, actor.id, other_id)
                self._changed(tx, actor.id, other_id)
                await self._outbox.tell(tx, other_id, RequestDeclined(player_id=actor.id))

    async def part(self, actor: Player, other_id: int) -> None:
        async with self._db.transaction() as tx:
            friends.part(tx, actor.id, other_id)
            self._changed(tx, actor.id, other_id)
        await self._decline_invitation(actor, other_id)

    async def mute(self, actor: Player, other_id: int, *, muted: bool) -> None:
        async with self._db.transaction() as tx:
            friends.mute(tx, actor.id, other_id, muted=muted)
            self._changed(tx, actor.id, other_id)
        if muted:
            await self._decline_invitation(actor, other_id)

    async def invite(self, actor: Player, friend_id: int, table_id: int | None = None) -> None:
        """Invite a friend to this lobby, else to the player's live one, or to a new private one."""
        self._players.check_not_banned(actor)
        table: AnyPublicTable | None
        table = await self._store.get(table_id) if table_id else self._store.lobby_of(actor.id)
        if table and not table.seat(actor.id):
            raise Refused(Reason.NOT_SEATED)
        if table and table.seat(friend_id):
            raise Refused(Reason.FRIEND_IS_HERE)
        await self._check_invitation(self._db.quick_reader, actor.id, friend_id, table)
        table = table or await self._matchmaking.open(actor, public=False)
        async with self._store.hold_lobby(table.id) as lobby, self._db.transaction() as tx:
            await self._check_invitation(tx, actor.id, friend_id, lobby)
            await self._check_room(lobby, await self._players.get(friend_id))
            friends.mark_invited(tx, actor.id, friend_id, self._clocks.now())
            invitations = dict.fromkeys([*lobby.invitations, Invitation(friend_id, actor.id)])
            await self._lobbies.save(tx, replace(lobby, invitations=tuple(invitations)), actor.id)
            await self._outbox.tell(tx, friend_id, Invited(player_id=actor.id, table_id=table.id))

    async def _request(self, actor: Player, other_id: int) -> None:
        async with self._db.transaction() as tx:
            if await self._ask(tx, actor.id, other_id):
                await self._outbox.tell(tx, other_id, FriendRequested(player_id=actor.id))

    def _changed(self, tx: Transaction, one_id: int, other_id: int) -> None:
        tx.after_commit(lambda: self.watchers.tell(one_id, other_id))

    async def _contact(self, other_id: int, friendship: Friendship) -> Contact:
        other = await self._players.get(other_id)
        return Contact(other.public, friendship.asked, friendship.muted)

    async def _check_room(self, lobby: Lobby, friend: Player) -> None:
        try:
            await self._lobbies.check_welcome(friend, lobby)
        except Refused as refused:
            # The other reasons are worded for the friend, and are not the sender's business.
            full = refused.reason is Reason.TABLE_FULL
            raise Refused(Reason.TABLE_FULL if full else Reason.NO_INVITATIONS) from None

    async def _check_invitation(
        self, db: Reader, player_id: int, friend_id: int, to: AnyPublicTable | None
    ) -> None:
        friendships = await friends.friendships(db, player_id)
        if not (friendship := friendships.get(friend_id)) or not friendship.friends:
            raise Refused(Reason.NOT_FRIENDS)
        at_once, friend = not (to and to.over_days), await self._players.get(friend_id)
        if friendship.was_muted or (at_once and not self._players.can_reach(friend)):
            raise Refused(Reason.NO_INVITATIONS)
        if at_once and self._store.is_busy(friend_id):
            raise Refused(Reason.FRIEND_IS_BUSY)
        now = self._clocks.now()
        this_hour = sum(abs(now - other.invited_at) < 3600 for other in friendships.values())
        too_soon = abs(now - friendship.invited_at) < INVITATION_GAP_SECONDS
        if too_soon or this_hour >= INVITATIONS_AN_HOUR:
            raise Refused(Reason.INVITED_LATELY)

    async def _decline_invitation(self, player: Player, sender_id: int) -> None:
        for lobby in self._store.lobbies_of(sender_id):
            await self._lobbies.excuse(player.id, lobby.id, Excuse.DECLINED)

    async def _note_acceptances(self, tx: Transaction, old: Lobby | None, new: AnyTable) -> None:
        """An accepted invitation does not count towards the limits."""
        for guest_id, sender_id in old.invitations if old else ():
            if new.seat(guest_id):
                friends.mark_invited(tx, sender_id, guest_id, 0)

    async def _ask(self, tx: Transaction, player_id: int, other_id: int) -> bool:
        """Store a request, or accept the other's. Returns True if it is their first request."""
        friendships = await friends.friendships(tx, player_id)
        friendship = friendships.get(other_id, Friendship())
        if friendship.asked:
            return False
        if sum(other.asked for other in friendships.values()) >= MOST_FRIENDS:
            raise Refused(Reason.TOO_MANY_FRIENDS)
        first = await friends.ask(tx, player_id, other_id)
        self._changed(tx, player_id, other_id)
        if friendship.was_asked:
            await self._outbox.tell(tx, other_id, Befriended(player_id=player_id))
            return False
        return first
