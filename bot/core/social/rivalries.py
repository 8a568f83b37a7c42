"""A player's record against a friend, over all their games among people."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.listing import Listing, page_of
from bot.core.people import Player, PublicPlayer
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from storage import friends, places
from storage.database import Database

LISTED = 8


class Rivalry(NamedTuple):
    friend: PublicPlayer
    leads: tuple[int, ...]
    """Of each game as opponents, the oldest first: 1 if ahead of the friend, -1 behind, 0 level."""
    own_fools: int
    friends_fools: int
    as_partners: int
    won_together: int


@dataclass
class Rivalries:
    _db: Database
    _players: Players

    async def rivals(self, viewer: Player, number: int) -> Listing[PublicPlayer]:
        """The viewer's friends, by name."""
        known = await friends.friendships(self._db.reader, viewer.id)
        rivals = await self._players.public(p for p in known if known[p].friends)
        return page_of(sorted(rivals.values(), key=lambda p: p.name.casefold()), number, LISTED)

    async def between(self, viewer: Player, friend_id: int) -> Rivalry:
        if not (await friends.between(self._db.reader, viewer.id, friend_id)).friends:
            raise Refused(Reason.NOT_FRIENDS)
        return await self.against(viewer, await self._players.get(friend_id))

    async def against(self, viewer: Player, rival: Player) -> Rivalry:
        table_ids = await places.shared_games(self._db.reader, viewer.id, rival.id)
        leads, fools, together = [], [], []
        for game in await places.finishes(self._db, table_ids):
            finishes = {finish.player_id: finish for finish in game}
            own, other = finishes[viewer.id], finishes[rival.id]
            if own.side == other.side:
                together.append(any(finish.place > own.place for finish in game))
            else:
                leads.append((own.place < other.place) - (own.place > other.place))
                fools += [finish.player_id for finish in (own, other) if finish.fool]
        return Rivalry(
            rival.public,
            tuple(leads),
            own_fools=fools.count(viewer.id),
            friends_fools=fools.count(rival.id),
            as_partners=len(together),
            won_together=sum(together),
        )
