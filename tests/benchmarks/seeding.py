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
from engine.table import Kind, LobbySeat, Setup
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


def seed_boards(db, after_id, players):
    """New players, each on every board of everyone, which is the worst case."""
    db.execute(
        f"""{NUMBERS} INSERT INTO players
            (id, telegram_id, handle, name, client_language, reachable, preferences)
            SELECT {after_id} + i, i, printf('%016x', i), 'Player ' || i, 'en', 1, '{{}}' FROM n""",
        (players,),
    )
    sizes = {b.name_at(time.time()): GROUP_PLAYERS if b.group_id else players for b in BOARDS}
    for name, size in sorted({**sizes, season_board(1): players}.items()):
        scores = f"SELECT ?, {after_id} + i, 1 + i * 7919 % 20000 FROM n"
        db.execute(f"{NUMBERS} INSERT INTO scores {scores}", (size, name))


async def _group(stage, tx, users):
    chat = stage.telegram.add_group("Cards", users, admins=users[:1])
    stage.telegram.add_bot(chat, by=users[0])
    return await groups.add(tx, to_row(Group(0, chat.id, "Cards", "en", greeted=True)))


def _played_on(table, rng):
    games = [game := table.game]
    while not game.result:
        moves = game.legal_moves(game.awaited[0])
        games.append(game := game.play(min(moves, key=lambda m: isinstance(m, Take | Pass))))
    game = rng.choice(games[:-1])
    playing = game.view().playing
    table = table.with_seats(lambda s: replace(s, occupied=table.number_of(s.player_id) in playing))
    return replace(table, game=game)
