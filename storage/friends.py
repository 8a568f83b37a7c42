"""Friendships and friend links."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Reader, Transaction
from storage.rows import from_row


class Friendship(NamedTuple):
    """The relation between a player and another, from the player's side. Strangers by default."""

    asked: bool = False
    """The player wants to be friends."""
    was_asked: bool = False
    muted: bool = False
    """The player wants no invitations from the other."""
    was_muted: bool = False
    invited_at: float = 0

    @property
    def friends(self) -> bool:
        return self.asked and self.was_asked


async def friendships(db: Reader, player_id: int) -> dict[int, Friendship]:
    """By the other player's id."""
    rows = await db.all(
        """SELECT other, max(own AND wanted) AS asked, max(NOT own AND wanted) AS was_asked,
                  max(own AND muted) AS muted, max(NOT own AND muted) AS was_muted,
                  max(own * invited_at) AS invited_at
           FROM (SELECT friend_id AS other, TRUE AS own, * FROM friendships WHERE player_id = :id
                 UNION ALL
                 SELECT player_id, FALSE, * FROM friendships WHERE friend_id = :id)
           GROUP BY other""",
        {"id": player_id},
    )
    return {row["other"]: from_row(Friendship, row) for row in rows}


async def between(db: Reader, player_id: int, other_id: int) -> Friendship:
    return (await friendships(db, player_id)).get(other_id, Friendship())


async def ask(tx: Transaction, player_id: int, friend_id: int) -> bool:
    """Store a friend request, and return whether it is the first to this person."""
    pair = player_id, friend_id
    sql = "UPDATE friendships SET wanted = TRUE WHERE player_id = ? AND friend_id = ? RETURNING 1"
    if first := not await tx.all(sql, pair):
        tx.queue("INSERT INTO friendships (player_id, friend_id) VALUES (?, ?)", pair)
    return first


async def has_parted(db: Reader, player_id: int, other_ids: Iterable[int]) -> bool:
    """Whether the player once wanted one of these accounts as a friend, and no longer does."""
    sql = "SELECT friend_id FROM friendships WHERE player_id = ? AND NOT wanted"
    return not set(other_ids).isdisjoint(await db.column(sql, (player_id,)))


def part(tx: Transaction, one_id: int, other_id: int) -> None:
    tx.queue_many(
        "UPDATE friendships SET wanted = FALSE WHERE player_id = ? AND friend_id = ?",
        [(one_id, other_id), (other_id, one_id)],
    )


def mute(tx: Transaction, player_id: int, friend_id: int, *, muted: bool) -> None:
    sql = "UPDATE friendships SET muted = ? WHERE player_id = ? AND friend_id = ?"
    tx.queue(sql, (muted, player_id, friend_id))


def mark_invited(tx: Transaction, player_id: int, friend_id: int, at: float) -> None:
    sql = "UPDATE friendships SET invited_at = ? WHERE player_id = ? AND friend_id = ?"
    tx.queue(sql, (at, player_id, friend_id))


async def link_of(db: Reader, player_id: int) -> str | None:
    return await db.value("SELECT token FROM friend_links WHERE player_id = ?", (player_id,))


async def owner_of(db: Reader, token: str) -> int | None:
    return await db.value("SELECT player_id FROM friend_links WHERE token = ?", (token,))


def set_link(tx: Transaction, player_id: int, token: str) -> None:
    tx.queue("REPLACE INTO friend_links VALUES (?, ?)", (player_id, token))
