"""Numbered migrations. SQLite's `user_version` is the number of the last one applied."""

from importlib.resources import files

import aiosqlite

MIGRATIONS = sorted(files("storage").joinpath("migrations").iterdir(), key=lambda file: file.name)


class UnusableDatabase(Exception):
    """The file cannot serve as this version's database."""


class OutdatedDatabase(UnusableDatabase):
    """The file is from an older version. The bot upgrades it at its next start."""


async def version_of(connection: aiosqlite.Connection) -> int:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise UnusableDatabase(
            f"it is from a newer version of durak (schema {version}, and this one knows "
            f"{len(MIGRATIONS)}); upgrade durak"
        )
    return int(version)


async def migrate(connection: aiosqlite.Connection) -> None:
    """Apply what is missing, all or nothing. It always writes, so a read-only file fails here."""
    missing = MIGRATIONS[await version_of(connection) :]
    script = "\n".join(file.read_text(encoding="utf-8") for file in missing)
    await connection.executescript(
        f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
    )
