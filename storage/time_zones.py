"""Each player's time zone: a `ZoneInfo`, or a fixed offset from UTC."""

from datetime import datetime, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from storage.database import Reader, Transaction


class StoredZone(NamedTuple):
    zone: tzinfo
    chosen: bool
    """Whether the player chose it. Otherwise their device reported it."""


async def get(db: Reader, player_id: int) -> StoredZone | None:
    row = await db.one("SELECT zone, chosen FROM time_zones WHERE player_id = ?", (player_id,))
    return StoredZone(zone_named(row["zone"]), bool(row["chosen"])) if row else None


def save(tx: Transaction, player_id: int, zone: tzinfo, *, chosen: bool) -> None:
    tx.queue("REPLACE INTO time_zones VALUES (?, ?, ?)", (player_id, str(zone), chosen))


def zone_named(name: str) -> tzinfo:
    if not name.startswith("UTC"):
        return ZoneInfo(name)
    fixed = datetime.strptime(name.removeprefix("UTC") or "Z", "%z").tzinfo
    assert fixed
    return fixed
