"""All that is stored about one player: reading it out, and erasing what is personal."""

from collections.abc import Iterable

from storage import ledger
from storage.database import Reader, Row, Transaction

_OWN_TABLES = (
    "results",
    "rating_changes",
    "tallies",
    "achievements",
    "honours",
    "league_entrants",
    "collectibles",
    "signups",
    "time_zones",
    "friendships",
    "friend_links",
    "subscriptions",
    "members",
    "payments",
    "debts",
    "attempts",
    "regulars",
)
_OWN_REVIEWS = """reviews WHERE (table_id, seat) IN (
                      SELECT table_id, number FROM seats WHERE player_id = :id)"""
_STORED = {
    "player": "SELECT * FROM players WHERE id = :id",
    "balances": "SELECT * FROM balances WHERE account = :account",
    "transfers": """SELECT * FROM transfers WHERE source = :account AND source != 'house'
                    UNION ALL SELECT * FROM transfers WHERE target = :account AND target != 'house'
                    ORDER BY id""",
    "seats": "SELECT table_id, number, orders, utc_offset FROM seats WHERE player_id = :id",
    **{table: f"SELECT * FROM {table} WHERE player_id = :id" for table in _OWN_TABLES},
    "faces": "SELECT checked_at, hex(image) AS jpeg_in_hex FROM faces WHERE player_id = :id",
    "reviews": f"SELECT * FROM {_OWN_REVIEWS}",
    "mornings": "SELECT zone, due_at FROM mornings WHERE in_group = FALSE AND owner_id = :id",
    "events_announced": "SELECT * FROM events WHERE organiser_id = :id",
    "reports_made": "SELECT * FROM reports WHERE reporter_id = :id",
    # The reporter's id is left out: it is another player's data.
    "reports_received": "SELECT table_id, cause, at FROM reports WHERE accused_id = :id",
    "reported_talk": "SELECT bout, text, phrase FROM evidence WHERE player_id = :id",
}
_ERASED = (
    # Keep the rows of those who unfriended this player, which must apply if they come back.
    "DELETE FROM friendships WHERE player_id = :id OR (friend_id = :id AND wanted)",
    "DELETE FROM scores WHERE player_id = :id",
    # What they are accused of stays until its report is closed, or deleting would be an escape.
    """DELETE FROM evidence WHERE player_id = :id
       AND report_id IN (SELECT id FROM reports WHERE reporter_id = :id)""",
    f"DELETE FROM {_OWN_REVIEWS}",
    # A tournament's bracket and pool are worked out from its sign-ups, so those stay.
    """DELETE FROM signups WHERE player_id = :id
       AND (SELECT kind FROM events WHERE id = event_id) = 'night'""",
    "DELETE FROM regulars WHERE player_id = :id",
    "DELETE FROM attempts WHERE player_id = :id",
    "DELETE FROM mornings WHERE in_group = FALSE AND owner_id = :id",
    "DELETE FROM time_zones WHERE player_id = :id",
    "DELETE FROM friend_links WHERE player_id = :id",
    "DELETE FROM subscriptions WHERE player_id = :id",
    "DELETE FROM members WHERE player_id = :id",
    "DELETE FROM outbox WHERE NOT in_group AND owner_id = :id",
    "DELETE FROM screens WHERE NOT in_group AND owner_id = :id",
)


async def everything(db: Reader, player_ids: Iterable[int]) -> dict[str, list[Row]]:
    """The rows of all of one person's accounts."""
    accounts = [{"id": id_, "account": ledger.of_player(id_)} for id_ in player_ids]
    return {
        name: [row for values in accounts for row in await db.all(sql, values)]
        for name, sql in _STORED.items()
    }


def erase(tx: Transaction, player_id: int) -> None:
    """Delete a player's personal rows. The caller blanks their row in `players`."""
    for sql in _ERASED:
        tx.queue(sql, {"id": player_id})
