"""Release 1.0 stored one fool for each game, where a list of losers is now."""

import shutil
from pathlib import Path

from storage import results
from tests.bot.core.bench import Bench

NORTH, EAST = 16, 17


async def test_its_fools_stay_in_history_statistics_and_the_limits_on_farming(tmp_path):
    shutil.copy(Path(__file__).parent / "1.0/database.sqlite3", tmp_path / "durak.db")
    async with Bench(tmp_path) as bench:
        standings = bench.core.standings
        north, east = await bench.core.people.players.many([NORTH, EAST])
        games = (await standings.archive.history(east, 0)).rows
        assert [game.result.outcome for game in games] == ["fool", "fool"]
        assert (await standings.archive.summary(2)).series_losers == [{EAST}]
        assert (await standings.profiles.of(east)).tallies["fool"] == 2
        db, then = bench.core.infra.db.reader, games[0].at
        assert await results.wins_over(db, north.account_ids, east.account_ids, then) == (2, 1)
