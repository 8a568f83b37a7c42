"""A database with many games under way. Dealing them through the bot would take minutes."""

import time
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import product
from random import Random

from bot.core.clocks import Clocks
from bot.core.core import Core
from bot.core.people import Group, Player
from bot.core.people.players import START
from bot.core.tables.thinking import ThinkingPool
from bot.settings import Settings
from engine import Pass, Take
from engine.scoring.achievements import Variant
from engine.scoring.boards import Board, Measure, Period, season_board
from engine.scoring.pot import USUAL_STAKE
from engine.table import Duty, Kind, LobbySeat, Setup, Speed, TurnClock
from engine.table.event import Event, EventKind, Stage
from storage import events, groups, ledger, meta, players, tables
from storage.database import open_database
from storage.key import load_key
from storage.rows import to_row
from tests.bot.core.bench import Roles

NAMES = "North", "East", "South", "West"
GROUP_PLAYERS = 1000
BOARDS = [Board(*choice) for choice in product(Measure, Period, (None, *Variant), (None, 1))]
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"


@asynccontextmanager
async def _core(stage):
    async with open_database(stage.database_path) as db, ThinkingPool(1) as pool:
        key = load_key(stage.database_path)
        yield Core(db, Settings(_env_file=None), key, Roles(), pool, Clocks(), Random(1))


async def _register(stage, tx, name):
    """A user who has started the bot, and their player's id."""
    user = stage.telegram.add_user(f"{name} {len(stage.telegram.users)}")
    user.chat.bot_status = "member"
    player = Player(0, user.id, user.name, "en", reachable=True)
    player = replace(player, id=await players.add(tx, to_row(player)))
    account = ledger.of_player(player.id)
    await ledger.move(tx, f"start:{player.id}", ledger.HOUSE, account, START, time.time())
    return user, player.id


async def seed_games(stage, count, *, in_groups=False):
    """Staked games of four, each at a random move, so that they end at their natural rate.

    Returns the token and the users of each.
    """
    rng, lobbies, seated = Random(1), [], []
    async with _core(stage) as core:
        db = core.infra.db
        async with db.transaction() as tx:
            for _ in range(count):
                users, ids = zip(*[await _register(stage, tx, n) for n in NAMES], strict=True)
                lobby = core.tables.store.new_lobby(Kind.PRIVATE, Setup(stake=USUAL_STAKE))
                if in_groups:
                    lobby = replace(lobby, kind=Kind.GROUP, group_id=await _group(stage, tx, users))
                lobbies.append(replace(lobby, seats=tuple(map(LobbySeat, ids))))
                seated.append((lobby.token, users))
        async with db.transaction() as tx:
            for lobby in lobbies:
                dealt = await core.tables.dealer.deal(tx, lobby)
                await tables.save(tx, dealt, _played_on(dealt, rng))
            meta.set_alive_at(tx, time.time())
    stage.telegram.updates.clear()
    return seated


async def seed_games_over_days(stage, deadlines):
    """Staked games of two, in each of which a reminded player has so many seconds left."""
    rng = Random(1)
    async with _core(stage) as core:
        db, store, games = core.infra.db, core.tables.store, []
        async with db.transaction() as tx:
            pairs = [[(await _register(stage, tx, n))[1] for n in NAMES[:2]] for _ in deadlines]
        async with db.transaction() as tx:
            for ids in pairs:
                lobby = store.new_lobby(Kind.PRIVATE, Setup(stake=USUAL_STAKE, speed=Speed.DAYS))
                lobby = replace(lobby, seats=tuple(map(LobbySeat, ids)))
                games.append(await core.tables.dealer.deal(tx, lobby))
        async with db.transaction() as tx:
            for dealt, left in zip(games, deadlines, strict=True):
                table = _played_on(dealt, rng, lambda game: not game.view().table)
                since = core.tables.watermark.uptime_offset
                clock = TurnClock(Duty.LEAD, left, len(table.game.moves), since, warned=True)
                leader = table.seats[table.game.awaited[0] - 1]
                table = table.with_seats(lambda seat: replace(seat, clock=None))
                await store.save(tx, table.with_seat(replace(leader, clock=clock)))
            tx.queue(
                """INSERT INTO screens SELECT 'table', table_id, FALSE, id, telegram_id, 1, FALSE
                   FROM seats JOIN players ON id = player_id WHERE over_days""",
                (),
            )
    stage.telegram.updates.clear()


def multiply_games(db, copies):
    """Copy every game, with its players and its messages, but not its stakes."""
    shifted = ("id", "table_id", "player_id", "subject_id", "owner_id", "series_id")
    values = {name: f"{name} + 100000 * i" for name in shifted}
    values |= {name: f"{name} || '-' || i" for name in ("token", "handle")}
    values["telegram_id"] = "-telegram_id - 10000000000 * i"
    db.execute("PRAGMA cache_size = -1000000")
    for table in ("players", "tables", "seats", "games", "moves", "screens"):
        names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
        columns = ", ".join(values.get(name, f'"{name}"') for name in names)
        db.execute(f"{NUMBERS} INSERT INTO {table} SELECT {columns} FROM n, {table}", (copies,))


async def seed_tournament(stage, entrants):
    """It is open and full, and starts in an hour. Returns its entrants."""
    async with _core(stage) as core, core.infra.db.transaction() as tx:
        users, ids = zip(
            *[await _register(stage, tx, f"P{n}") for n in range(entrants)], strict=True
        )
        tournament = await events.add(
            tx,
            Event(
                kind=EventKind.TOURNAMENT,
                token="benchmark",
                group_id=None,
                topic=None,
                setup=Setup(),
                fee=0,
                organiser_id=ids[0],
                stage=Stage.OPEN,
                most=entrants,
                starts_at=int(time.time()) + 3600,
            ),
        )
        for player_id in ids:
            await events.enter(tx, tournament.id, player_id)
        events.mark_reminded(tx, tournament.id, reminded=True)
    return users


def seed_boards(db, after_id, players, boards=BOARDS):
    """New players, each on every one of these boards, which is the worst case."""
    db.execute("PRAGMA cache_size = -1000000")
    db.execute(
        f"""{NUMBERS} INSERT INTO players
            (id, telegram_id, handle, name, client_language, reachable, preferences)
            SELECT {after_id} + i, i, printf('%016x', i), 'Player ' || i, 'en', 1, '{{}}' FROM n""",
        (players,),
    )
    sizes = {b.name_at(time.time()): GROUP_PLAYERS if b.group_id else players for b in boards}
    for name, size in sorted({**sizes, season_board(1): players}.items()):
        scores = f"SELECT ?, {after_id} + i, 1 + i * 7919 % 20000 FROM n"
        db.execute(f"{NUMBERS} INSERT INTO scores {scores}", (size, name))


async def _group(stage, tx, users):
    chat = stage.telegram.add_group("Cards", users, admins=users[:1])
    stage.telegram.add_bot(chat, by=users[0])
    return await groups.add(tx, to_row(Group(0, chat.id, "Cards", "en", greeted=True)))


def _played_on(table, rng, fits=lambda game: True):
    games = [game := table.game]
    while not game.result:
        moves = game.legal_moves(game.awaited[0])
        games.append(game := game.play(min(moves, key=lambda m: isinstance(m, Take | Pass))))
    game = rng.choice([game for game in games[:-1] if fits(game)])
    playing = game.view().playing
    table = table.with_seats(lambda s: replace(s, occupied=table.number_of(s.player_id) in playing))
    return replace(table, game=game)
