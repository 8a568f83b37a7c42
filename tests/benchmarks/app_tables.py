"""The real process under many tables in the Mini App. TABLES and SECONDS_A_RUN size a run."""

import asyncio
import os
import sqlite3
from contextlib import asynccontextmanager, closing

from engine.scoring.boards import Board, Measure, Period
from tests.benchmarks.load import BEAT_SECONDS
from tests.benchmarks.phones import crowd_at
from tests.benchmarks.seeding import seed_boards, seed_games

TABLES = int(os.environ.get("TABLES", 1000))
SECONDS = int(os.environ.get("SECONDS_A_RUN", 20))
BOARDS = [Board(Measure.RATING, period) for period in Period]


@asynccontextmanager
async def playing(stage, count, ranked=0, **kind):
    """Starts the bot on so many games, while their pages are trying to reconnect."""
    seated = await seed_games(stage, count, **kind)
    if ranked:
        with closing(sqlite3.connect(stage.database_path)) as db, db:
            seed_boards(db, 10 * count, ranked, BOARDS)
    launches = [[stage.telegram.init_data(u, token) for u in users] for token, users in seated]
    stage.bot = await stage.launch()
    async with crowd_at([stage.port], launches) as crowd:
        crowd.return_figures = await crowd.measure(stage.bot, crowd.connected(stage.bot))
        await asyncio.sleep(BEAT_SECONDS)
        yield crowd
    await stage.kill()
