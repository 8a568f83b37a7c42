"""A player's record against a friend, over all their games among people."""

from dataclasses import dataclass, field

from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from storage import friends, places
from storage.database import Database


@dataclass
class Rivalry:
    friend: Player
    leads: list[int] = field(default_factory=list)
    """Of each game as opponents, the oldest first: 1 if ahead of the friend, -1 behind, 0 level."""
    own_fools: int = 0
    friends_fools: int = 0
    as_partners: int = 0
    won_together: int = 0


@dataclass
class Rivalries:
    _db: Database
    _players: Players

    async def friends_of(self, player: Player) -> list[Player]:
        friendships = await friends.friendships(self._db.reader, player.id)
        return await self._players.many(f.other_id for f in friendships.values() if f.friends)

    async def between(self, player: Player, friend_id: int) -> Rivalry:
        if not (
            friend := next((f for f in await self.friends_of(player) if f.id == friend_id), None)
        ):
            raise Refused(Reason.NOT_FRIENDS)
        rivalry = Rivalry(friend)
        table_ids = await places.shared_games(self._db.reader, player.id, friend_id)
        for game in await places.finishes(self._db, table_ids):
            finishes = {finish.player_id: finish for finish in game}
            own, other = finishes[player.id], finishes[friend_id]
            if own.side == other.side:
                rivalry.as_partners += 1
                rivalry.won_together += any(finish.place > own.place for finish in game)
            else:
                rivalry.leads.append((own.place < other.place) - (own.place > other.place))
                rivalry.own_fools += own.fool
                rivalry.friends_fools += other.fool
        return rivalry
