"""How two players stand with each other."""

from typing import NamedTuple

from storage import friends
from storage.database import Reader


class Friendship(NamedTuple):
    """The relation between a player and another, from the player's side."""

    other_id: int
    asked: bool
    """The player wants to be friends."""
    was_asked: bool
    muted: bool
    """The player wants no invitations from the other."""
    was_muted: bool
    invited_at: float

    @property
    def friends(self) -> bool:
        return self.asked and self.was_asked


async def friendships_of(db: Reader, player_id: int) -> dict[int, Friendship]:
    return {row[0]: Friendship(*row) for row in await friends.friendships(db, player_id)}
