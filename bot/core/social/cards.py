"""Invitation cards, which a player can send to any chat, and following a link to a table.

A card is offered at every keystroke, so making one stores nothing. If its sender is in a lobby,
it holds that lobby's token. Otherwise it holds a signed token with the sender's id inside, and the
first person to follow it opens a lobby under that token.
"""

import asyncio
import hmac
import secrets
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace

from cachetools import TTLCache

from bot.core.clocks import Clocks
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.social.notices import CardMissed, CardOpened
from bot.core.tables.hosting import Hosting
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.spectating import Spectating
from bot.core.tables.store import TableStore
from engine.table import AnyPublicTable, Kind, Lobby, Setup
from engine.table.lobby import Invitation
from storage import tables
from storage.database import Database

VALID_SECONDS = 24 * 60 * 60
# The sender's id, the time of making, and a random number that tells two cards of a second apart.
_CLAIM = struct.Struct(">IIH")
_SIGNATURE_BYTES = 8


@dataclass
class InvitationCards:
    _db: Database
    _players: Players
    _store: TableStore
    _lobbies: Lobbies
    _hosting: Hosting
    _spectating: Spectating
    _outbox: Outbox
    _clocks: Clocks
    _key: bytes

    def __post_init__(self) -> None:
        self._opening = asyncio.Lock()
        self._missed: TTLCache[str, None] = TTLCache(10_000, VALID_SECONDS, self._clocks.steady)

    def token_for(self, sender: Player) -> str:
        self._players.check_not_banned(sender)
        if lobby := self._store.lobby_of(sender.id):
            return lobby.token
        return self._signed(
            _CLAIM.pack(sender.id, int(self._clocks.now()), secrets.randbelow(2**16))
        )

    async def follow(
        self, actor: Player, token: str, *, side: int | None = None, may_watch: bool = False
    ) -> AnyPublicTable:
        """Join the lobby. With `may_watch`, a game or the actor's own table is only shown."""
        table = await self.table_for(actor, token)
        if may_watch and (table.seat(actor.id) or not isinstance(table, Lobby)):
            return await self._spectating.watch(actor, table.token)
        return await self._lobbies.join(actor, table.token, side=side)

    async def table_for(self, guest: Player, token: str) -> AnyPublicTable:
        """The live table that a card's or a lobby's token leads to, opened if need be."""
        async with self._opening:
            if await tables.id_of(self._db.quick_reader, token):
                return await self._store.with_token(token)
            sender = await self._sender_of(token)
            if lobby := self._store.lobby_of(sender.id):
                return lobby
            await self._lobbies.check_free(guest)
            if self._store.is_busy(sender.id):
                await self._tell_of_miss(sender, guest, token)
                raise Refused(Reason.HOST_IS_BUSY)
            lobby = replace(self._store.new_lobby(Kind.PRIVATE, Setup()), token=token)
            if self._store.game_of(sender.id) and guest.id != sender.id:
                return await self._wait_for(sender, guest, lobby)
            return await self._hosting.host(sender, lobby)

    async def _wait_for(self, sender: Player, guest: Player, lobby: Lobby) -> AnyPublicTable:
        """Seat the guest and ask the sender, who decides when to leave a game with computers."""
        lobby = replace(lobby, invitations=(Invitation(sender.id, guest.id),))
        table = await self._hosting.host(guest, lobby)
        async with self._store.hold_lobby(table.id) as lobby, self._db.transaction() as tx:
            notice = CardOpened(player_id=guest.id, table_id=table.id)
            await self._outbox.tell(tx, sender.id, notice)
            return await self._lobbies.save(tx, replace(lobby, opener_id=sender.id), guest.id)

    def _signed(self, claim: bytes) -> str:
        signature = hmac.digest(self._key, b"invitation card" + claim, "sha256")
        return urlsafe_b64encode(claim + signature[:_SIGNATURE_BYTES]).decode()

    async def _sender_of(self, token: str) -> Player:
        try:
            claim = urlsafe_b64decode(token)[: _CLAIM.size]
            sender_id, made_at, _ = _CLAIM.unpack(claim)
        except (ValueError, struct.error):
            raise Refused(Reason.LOBBY_CLOSED) from None
        if not hmac.compare_digest(token, self._signed(claim)):
            raise Refused(Reason.LOBBY_CLOSED)
        sender, now = await self._players.get(sender_id), self._clocks.now()
        if now - made_at > VALID_SECONDS or not sender.reachable or sender.banned_at(now):
            raise Refused(Reason.INVITATION_EXPIRED)
        return sender

    async def _tell_of_miss(self, sender: Player, guest: Player, token: str) -> None:
        """Only once for each card, since it may lie in a chat with thousands of readers."""
        if token not in self._missed:
            async with self._db.transaction() as tx:
                await self._outbox.tell(tx, sender.id, CardMissed(player_id=guest.id))
            self._missed[token] = None
