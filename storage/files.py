"""The files that are made for a database: how they are written, whose they are, and their names."""

import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

_PARTIAL = ".durak-partial-"


def hand_over(file: Path, database: Path) -> None:
    """Give what root has made to the bot's user: the owner of the database, or of its folder."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    database = database.resolve()
    found = [path.stat() for path in (database, database.parent) if path.exists()]
    owner = next((status for status in found if status.st_uid != 0), found[0])
    if file.lstat().st_uid != owner.st_uid:
        os.lchown(file, owner.st_uid, owner.st_gid)


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """A temporary path, from which one rename leads to `file`."""
    with TemporaryDirectory(dir=file.parent, prefix=_PARTIAL) as folder:
        yield Path(folder, file.name)


@contextmanager
def written_whole(file: Path, database: Path) -> Iterator[Path]:
    """A path to write to. It becomes `file` once it is on disk, private to the bot's user."""
    with draft_of(file) as draft:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.chmod(0o600)
        hand_over(draft, database)
        draft.replace(file)


def before_upgrade(database: Path, version: int) -> Path:
    """The name has no date, so an upgrade that fails at every start cannot fill the disk."""
    return Path(f"{database}.schema-{version}")


def set_aside(files: Iterable[Path], database: Path) -> Path | None:
    """Move those that exist into a new folder beside the database, and return it."""
    if not (present := [file for file in files if file.exists()]):
        return None
    database = database.resolve()
    name = f"{database.name}.replaced-{datetime.now(UTC):%Y%m%d}-"
    folder = Path(mkdtemp(prefix=name, dir=database.parent))
    hand_over(folder, database)
    for file in present:
        shutil.move(file, folder)
    return folder


def leftovers(database: Path, backups: Path) -> set[Path]:
    """The copies that upgrades and restores have left, and those that a crash cut short."""
    real = database.resolve()
    kinds = [
        (database.parent, rf"{re.escape(database.name)}\.schema-\d+"),
        (real.parent, rf"{re.escape(real.name)}\.replaced-\d{{8}}-\w{{8}}"),
        (real.parent, rf"{_PARTIAL}\w{{8}}"),
        (backups.resolve(), rf"{_PARTIAL}\w{{8}}"),
    ]
    return {
        file for folder, name in kinds for file in folder.glob("*") if re.fullmatch(name, file.name)
    }
