"""Players and groups as the database's rows, and back."""

import json
from dataclasses import asdict
from typing import Any

from bot.core.people import Group, Player, Preferences
from engine.ai import Level
from engine.table import Setup
from storage.database import Row


def player_row(player: Player) -> dict[str, Any]:
    return {
        "telegram_id": player.telegram_id,
        "name": player.name,
        "client_language": player.client_language,
        "reachable": player.reachable,
        "preferences": json.dumps(asdict(player.preferences)),
        "rating": player.rating,
        "bonus_at": player.bonus_at,
        "topped_up_at": player.topped_up_at,
        "premium_until": player.premium_until,
        "premium": player.premium,
        "status_at": json.dumps(player.status_at),
        "ban_reason": player.ban_reason,
        "banned_until": player.banned_until,
        "name_hidden": player.name_hidden,
        "former_ids": json.dumps(player.former_ids),
    }


def player_from(row: Row) -> Player:
    return Player(
        id=row["id"],
        telegram_id=row["telegram_id"],
        name=row["name"],
        client_language=row["client_language"],
        reachable=bool(row["reachable"]),
        preferences=_preferences(row["preferences"]),
        computer=row["computer"] and Level(row["computer"]),
        rating=row["rating"],
        bonus_at=row["bonus_at"],
        topped_up_at=row["topped_up_at"],
        premium_until=row["premium_until"],
        premium=bool(row["premium"]),
        status_at=tuple(json.loads(row["status_at"])),
        ban_reason=row["ban_reason"],
        banned_until=row["banned_until"],
        name_hidden=bool(row["name_hidden"]),
        former_ids=tuple(json.loads(row["former_ids"])),
    )


def _preferences(text: str) -> Preferences:
    stored = json.loads(text)
    return Preferences(**stored | {"muted": tuple(stored.get("muted", ()))})


def group_row(group: Group) -> dict[str, Any]:
    return {
        "telegram_id": group.telegram_id,
        "former_id": group.former_id,
        "title": group.title,
        "language": group.language,
        "present": group.present,
        "greeted": group.greeted,
        "admins_open": group.admins_open,
        "pictures": group.pictures,
        "topic": group.topic,
        "default_setup": group.default_setup and str(group.default_setup),
        "last_setup": str(group.last_setup),
        "barred": json.dumps(sorted(group.barred)),
        "expelled": json.dumps(sorted(group.expelled)),
        "status_at": json.dumps(group.status_at),
    }


def group_from(row: Row) -> Group:
    return Group(
        id=row["id"],
        telegram_id=row["telegram_id"],
        former_id=row["former_id"],
        title=row["title"],
        language=row["language"],
        present=bool(row["present"]),
        greeted=bool(row["greeted"]),
        admins_open=bool(row["admins_open"]),
        pictures=bool(row["pictures"]),
        topic=row["topic"],
        default_setup=row["default_setup"] and Setup.parse(row["default_setup"]),
        last_setup=Setup.parse(row["last_setup"]),
        barred=frozenset(json.loads(row["barred"])),
        expelled=frozenset(json.loads(row["expelled"])),
        status_at=tuple(json.loads(row["status_at"])),
    )
