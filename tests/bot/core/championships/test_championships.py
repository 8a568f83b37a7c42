import asyncio
import json
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.core.championships.calendar import WouldDrop, fingerprint, read_schedule
from bot.core.moderation.values import Action
from bot.core.refusals import Reason
from engine import Move
from engine.ai import Level
from engine.scoring.boards import Period
from engine.scoring.calendar import DAY, month_start
from engine.scoring.championship import FEWEST_TO_RANK
from storage.schema import MIGRATIONS
from tests.bot.core.events import steps as cups
from tests.bot.core.shortcuts import board, early_win, moderate, play_four, rated_win, refused
from tests.bot.story.scripts import FOUR, FOUR_RULES
from tests.storage.test_conversions import convert


def day(month, number):
    return int(datetime(2027, month, number, tzinfo=UTC).timestamp())


async def running(bench):
    schedule = await read_schedule(bench.core.infra.db.reader, bench.group.id, bench.now)
    return await bench.core.championships.standings.of(schedule.running)


def figures(table):
    return [
        (table.players[e.player_id].name, e.games, e.fools, e.mean_place) for e in table.entrants
    ]


def dates(bench):
    return bench.sql("SELECT starts_at, ends_at FROM group_leagues ORDER BY 1")


async def qualify(bench, winner, fool):
    for _ in range(FEWEST_TO_RANK):
        bench.tables.hosting._openings._buckets.clear()  # that limit follows real time
        await early_win(bench, winner, fool, "stake=0")


async def close(bench, at):
    """Returns the tables that have been announced so far."""
    bench.now = at
    bench.tables.watermark.confirm()
    await asyncio.gather(*(bench.core.championships.closing.close_due() for _ in range(2)))
    told = [n["championship_id"] for _, n in bench.notices if n["kind"] == "championship-closed"]
    return [await bench.core.championships.standings.final(bench.group.id, one) for one in told]


async def test_an_unstaked_game_counts_by_places_even_if_they_must_be_replayed(bench):
    people = await bench.game(FOUR, f"{FOUR_RULES} stake=0")
    await play_four(bench, people)
    table = await running(bench)
    assert sorted(figures(table), key=lambda row: row[3]) == [
        ("North", 1, 0, 1), ("East", 1, 0, 2), ("South", 1, 0, 3), ("West", 1, 1, 4)
    ]  # fmt: skip
    stored = bench.sql("SELECT * FROM results")
    bench.sql("UPDATE results SET place = NULL")
    convert(bench.path)
    await bench.restart()
    await bench.core.championships.standings.warm_up()
    assert bench.sql("SELECT * FROM results") == stored
    assert await running(bench) == table


async def test_a_team_wins_together_and_only_the_one_who_gave_up_is_the_fool(bench):
    north, east, south, _ = await bench.game(FOUR, f"{FOUR_RULES} teams=on")
    await bench.move(east, "resign")
    table = await running(bench)
    assert figures(table) == [
        ("North", 1, 0, 1.5), ("South", 1, 0, 1.5), ("East", 1, 1, 3.5), ("West", 1, 0, 3.5)
    ]  # fmt: skip
    assert table.entrants[0].skill == table.entrants[1].skill > table.entrants[2].skill

    await early_win(bench, south, north, "teams=off deck=36")
    with refused(Reason.NOT_FRIENDS):
        await bench.core.rivalries.between(north, south.id)
    await bench.core.friends.accept_link(south, await bench.core.friends.new_link(north))
    rivalry = await bench.core.rivalries.between(north, south.id)
    assert (rivalry.leads, rivalry.own_fools, rivalry.friends_fools) == ((-1,), 1, 0)
    assert (rivalry.as_partners, rivalry.won_together) == (1, 1)
    await moderate(bench, Action.VOID, bench.table_id)
    assert not (await bench.core.rivalries.between(north, south.id)).leads


async def test_games_with_a_computer_or_in_another_group_do_not_count(bench):
    north, east = await bench.people(2)
    await early_win(bench, north, east)
    other = await bench.core.people.groups.meet(-2, "Other", "en")
    bench.sql("UPDATE tables SET group_id = ?", other.id)
    lobby = await bench.lobby([north, east], "stake=0")
    await bench.tables.hosting.add_computer(north, lobby.id, Level.EASY)
    await bench.tables.lobbies.start(north, lobby.id)
    await bench.move(east, "resign")
    assert len(bench.sql("SELECT * FROM results")) == 4
    assert not (await running(bench)).entrants
    assert not await close(bench, day(2, 1))
    assert not dates(bench)


async def test_a_void_leaves_the_table_as_if_the_game_had_not_been_played(bench):
    north, east = await bench.people(2)
    await early_win(bench, north, east)
    without = await running(bench)
    await early_win(bench, east, north)
    voided = bench.table_id
    assert (await running(bench)).entrants != without.entrants
    await early_win(bench, north, east)
    await moderate(bench, Action.VOID, voided)
    assert figures(await running(bench)) == [("North", 2, 0, 1), ("East", 2, 2, 2)]
    await moderate(bench, Action.VOID, bench.table_id)
    assert (await running(bench)).entrants == without.entrants


async def test_a_championship_closes_only_after_the_updates_from_before_its_end(bench):
    await qualify(bench, *await bench.people(2))
    bench.now = day(2, 1)
    await bench.core.championships.closing.close_due()
    assert bench.sql("SELECT games FROM group_leagues") == [(None,)]
    assert await close(bench, day(2, 1))


async def test_a_championship_closes_once_and_its_final_table_stays(bench):
    north, east = await bench.people(2)
    await qualify(bench, north, east)
    january = bench.table_id
    assert not await close(bench, day(2, 1) - 1)
    bench.now += 1
    await early_win(bench, east, north)
    await bench.core.people.groups.upgrade(-1, -1001)
    (final,) = await close(bench, day(2, 1))
    assert (final.champions[0].player_id, final.fool.player_id) == (north.id, east.id)
    assert final.games == FEWEST_TO_RANK
    assert figures(await running(bench)) == [("East", 1, 0, 1), ("North", 1, 1, 2)]

    await moderate(bench, Action.VOID, january)
    stored = json.loads(await bench.core.moderation.accounts.everything(east))
    assert [row["fools"] for row in stored["league_entrants"]] == [FEWEST_TO_RANK]
    await bench.core.moderation.accounts.delete(east)
    await bench.restart()
    first, february = await close(bench, day(6, 1))
    assert first.entrants == final.entrants
    assert first.players[east.id].deleted
    assert [e[:2] for e in february.entrants] == [(north.id, None)]
    with refused(Reason.STALE):
        await bench.core.championships.standings.final(bench.group.id + 1, final.championship.id)


async def test_the_banned_and_the_barred_are_not_ranked(bench):
    north, east = await bench.people(2)
    await qualify(bench, north, east)
    own = (await running(bench)).entrants[1]
    await moderate(bench, Action.BAN_A_DAY, north.id)
    assert (await running(bench)).entrants == (own._replace(rank=1),)
    bench.now += DAY
    await bench.core.people.groups.change(bench.group.id, barred=frozenset({east.id}))
    assert [e[:2] for e in (await running(bench)).entrants] == [(north.id, 1)]


async def test_an_admins_dates_replace_the_running_championship_or_plan_the_next(bench):
    north, east = await bench.people(2)
    await early_win(bench, north, east)
    calendar, group = bench.core.championships.calendar, bench.group.id
    bench.roles.admins.add(north.id)
    for _ in range(2):  # a double tap
        await calendar.set_dates(north, group, day(1, 20), day(2, 10))
        assert dates(bench) == [(day(1, 1), day(1, 20)), (day(1, 20), day(2, 11))]
    with pytest.raises(WouldDrop):
        await calendar.set_dates(north, group, day(3, 1), day(3, 7))
    planned = (await calendar.of(north, group)).planned
    await calendar.set_dates(north, group, day(3, 1), day(3, 7), fingerprint([planned]))
    assert dates(bench) == [(day(1, 1), day(2, 1)), (day(3, 1), day(3, 8))]

    bench.now += DAY
    await calendar.set_dates(north, group, day(1, 16), day(1, 16))
    assert dates(bench) == [(day(1, 16), day(1, 17)), (day(3, 1), day(3, 8))]
    assert not (await running(bench)).games
    await calendar.go_by_month(
        north, group, fingerprint((await calendar.of(north, group)).dropped_by(None))
    )
    assert dates(bench) == [(day(1, 1), day(2, 1))]
    assert (await running(bench)).games == 1

    await calendar.set_dates(north, group, day(1, 10), day(1, 17))
    (final,) = await close(bench, day(1, 18))
    assert not final.champions
    assert (await running(bench)).championship[1:3] == (day(1, 18), day(2, 1))
    for first, last in (
        (day(1, 17), day(1, 30)),  # a closed championship has that day
        (day(1, 25), day(1, 24)),
        (day(1, 18), day(1, 18) + 366 * DAY),
        (day(1, 18) + 1, day(1, 30)),
    ):
        with refused(Reason.CHAMPIONSHIP_DATES):
            await calendar.set_dates(north, group, first, last)


async def test_the_upgrade_counts_the_months_games_so_far(bench):
    # A migration reads the system's clock.
    await bench.restart(after=month_start(time.time()) - bench.now)
    north, east, *others = await bench.game(FOUR, f"{FOUR_RULES} teams=on")
    await bench.move(east, "resign")
    await rated_win(bench, north, east, "teams=off deck=36 transfer=on")
    await rated_win(bench, east, north, "transfer=off")
    await rated_win(bench, east, north)
    await moderate(bench, Action.VOID, bench.table_id)
    assert await board(bench, north, "wins", Period.MONTH) == [("North", 1), ("East", 1)]
    lobby = await bench.lobby([others[0]], "stake=0")
    await bench.tables.hosting.add_computer(others[0], lobby.id, Level.EASY)
    await bench.tables.lobbies.start(others[0], lobby.id)
    async with bench.core.infra.db.transaction() as tx:
        solo = await bench.tables.store.game(lobby.id)
        lost = solo.game.play(Move.parse(f"{3 - solo.number_of(others[0].id)} resign"))
        await bench.tables.settlement.settle(tx, replace(solo, game=lost))
    assert await board(bench, north, "easy", Period.MONTH) == [("South", 1)]
    await cups.announce(bench, north, fee=500)
    await cups.register(bench, north, east, *others)
    await cups.start(bench)
    await cups.play_through(bench, [north, east, *others], early=False)
    assert bench.sql("SELECT * FROM rating_changes WHERE cause GLOB 'tournament:*'")

    months = "FROM scores WHERE board GLOB 'month*'"
    boards, table = bench.sql(f"SELECT * {months} AND score"), await running(bench)
    with closing(sqlite3.connect(bench.path)) as db:
        db.executescript(
            f"""DELETE {months}; DROP TABLE league_entrants; DROP TABLE group_leagues;
                DROP INDEX finished_in_group; ALTER TABLE results DROP COLUMN place;
                CREATE TEMP VIEW tournaments AS SELECT * FROM events;
                {MIGRATIONS[7].read_text()}"""
        )
    convert(bench.path)
    await bench.restart()
    assert bench.sql(f"SELECT * {months}") == boards
    assert await running(bench) == table
