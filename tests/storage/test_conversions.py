import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from engine.scoring.championship import place_of
from engine.table import Setup
from storage import conversions, games
from storage.database import open_database
from storage.schema import MIGRATIONS

FIRST_RELEASE = Path(__file__).parents[1] / "frozen/1.0/database.sqlite3"


def convert(path):
    """Run that migration again, on rows that a test has made look like schema 5's."""
    (script,) = (file for file in MIGRATIONS if "conversions" in file.name)
    with closing(sqlite3.connect(path)) as db:
        conversions.register(db, path)
        db.executescript(script.read_text(encoding="utf-8"))


async def test_the_first_releases_games_get_the_places_that_a_replay_gives(tmp_path):
    async with open_database(Path(shutil.copy(FIRST_RELEASE, tmp_path))) as db:
        rows = await db.reader.all(
            """SELECT id, setup, number, place, (SELECT count(*) FROM seats WHERE table_id = id)
               FROM results JOIN seats USING (table_id, player_id) JOIN tables ON id = table_id"""
        )
        assert rows
        for table_id, setup, seat, place, seats in rows:
            game = await games.load(db.reader, table_id, Setup.parse(setup).rules, seats)
            assert place == place_of(game.result, seat)
