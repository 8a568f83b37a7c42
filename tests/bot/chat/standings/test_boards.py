import asyncio
import sqlite3

import pytest

from bot.cli import main
from bot.commands.audit import faults_in
from bot.wording.badges import badge
from engine import Record
from engine.scoring.boards import Board
from engine.scoring.calendar import DAY, WEEK
from tests.bot.story.people import from_bot, labels
from tests.bot.story.scripts import rated_win


def test_all_96_badges_differ():
    assert len({badge(level * 200) for level in range(200)}) == 96


async def test_a_newcomer_sees_an_empty_board_and_the_way_onto_it(world):
    (north,) = await world.gather(1)
    for command in ("/rating", "/season"):
        await north.say(command, world.group)
        assert "The first place is free" in world.last
        assert "game with a stake" in world.last


async def test_in_a_group_the_board_opens_on_what_was_won_there(world):
    north, east = await world.gather()
    await rated_win(world, north, east, "transfer=on")
    south, west = await world.gather(["South", "West"])
    await rated_win(world, south, west, "stake=1000")
    await west.say("/rating", world.group)
    assert "🥇 ⚪ South · 100 📈\n\n" in world.last
    for label, shown in [
        ("Everyone", "🥇 ⚪ South · 100 📈\n🥈 ⚪ North · 66 📈"),
        ("Winnings", "South · 1,000 💰\n🥈 ⚪ North · 100 💰"),
        ("Wins", "🥇 ⚪ North · 1 🏆\n🥇 ⚪ South · 1 🏆"),
        ("Transfer game", "\n\n🥇 ⚪ North · 1 🏆\n\n"),
    ]:
        await west.tap(label, world.group)
        assert shown in world.last


async def test_a_win_leaves_the_days_board_and_then_the_weeks(world):
    north, east = await world.gather()
    await world.wait(WEEK - (world.pace.now() - 4 * DAY) % WEEK)
    await rated_win(world, north, east)
    for wait, expected in [(0, [1, 1, 1]), (DAY, [0, 1, 1]), (6 * DAY, [0, 0, 1])]:
        await world.wait(wait)
        await north.say("/rating")
        seen = []
        for period in ("Today", "This week", "All time"):
            await north.tap(period)
            seen.append(north.last.count("🥇"))
        assert seen == expected
    assert not world.sql("SELECT * FROM scores WHERE board GLOB 'day*' OR board GLOB 'week*'")


async def test_a_board_has_ten_a_page_and_always_ones_own_row(world):
    people = await world.gather([f"P{n}" for n in range(12)])
    board = Board("winnings").name_at(0)
    for score, person in zip([9, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1], people, strict=True):
        world.sql(
            "INSERT INTO scores VALUES (?, ?, ?)", board, world.player_id(person.user.id), score
        )
    await people[-1].browse("/rating", "Winnings")
    assert "9. ⚪ P9 · 2 💰\n⋯\n12. ⚪ P11 · 1 💰 👈" in people[-1].last
    await people[0].browse("/rating", "Winnings", "▶")
    assert "🥇 ⚪ P0 · 9 💰 👈\n⋯\n9. ⚪ P10 · 2 💰\n12. ⚪ P11" in people[0].last


async def test_a_new_level_changes_the_badge_and_pays_coins(world):
    north, east, south = await world.gather(3)
    for fool in (east, south):
        await rated_win(world, north, fool, "stake=1000")
    assert "🥇 ⚪| North" in world.last
    assert world.money(north) == (3000, 50 + 5 + 5)
    await north.say("/rating")
    assert (
        "Silver league · level 2 of 16\n200 📈 · rank 1\n▱▱▱▱▱▱▱▱▱▱ 0 % of the level" in north.last
    )


@pytest.mark.world(settings={"season_days": 10})
async def test_a_season_that_ended_while_the_bot_was_down_pays_once(world):
    north, east = await world.gather()
    await rated_win(world, north, east)
    await world.restart(after=35 * DAY)
    await world.restart(after=DAY)
    assert world.money(north) == (11_100, 155)
    assert north.heard.count("Season 1 is over, and your place is 1!") == 1
    await north.say("/season")
    assert "Season 4" in north.last
    assert "The first place is free" in north.last
    await north.tap("Past seasons")
    assert "🥇 ⚪ North" in north.last
    await north.say("/profile")
    assert "Season trophies: 🥇×1" in north.last
    await north.browse("/shop", "Name frames", "Ribbons", "Equip")
    assert "🎗North🎗" in north.last


@pytest.mark.world(settings={"season_days": 1})
async def test_season_points_start_again_at_the_first_level(world):
    north, east, south, west = await world.gather(4)
    for fool in (east, south):
        await rated_win(world, north, fool, "stake=1000")
    await world.wait(DAY)
    await rated_win(world, north, west, "stake=1000")
    assert "+94 📈" in world.last
    await north.say("/season")
    assert "North · 100 📈" in north.last


async def test_the_profile_counts_by_variant_and_shows_the_way_to_achievements(world):
    north, east = await world.gather()
    await rated_win(world, north, east, "transfer=on")
    await rated_win(world, east, north, "transfer=off")
    await north.say("/profile")
    assert "2 games\n1 win (50 %) · the fool: 1\nThrow-in · 1 game\n0 wins" in north.last
    assert "Wins in a row: 0, at best 1" in north.last
    await north.tap("Achievements")
    assert "On a roll · 5 🪙 · ▰▱▱▱▱ 1/3" in north.last
    await north.tap("▶")
    await north.tap("▶")
    assert "✅ First win" in north.last


async def test_a_past_game_can_be_stepped_through_and_downloaded(world):
    north, east = await world.gather(["North", " <b>East</b> #2"])
    await rated_win(world, north, east)
    await north.browse("/history", "✅ №1", "▶")
    assert "Move 1 of 7" in north.last
    assert "North led 6♠." in north.last
    await north.tap("⏭")
    assert "is the fool" in north.last
    assert labels(from_bot(north.chat)[-1])[0] == ["⏮", "◀", "·", "·"]

    await world.deal([north, east])
    await north.surrender()
    await north.browse("/history", "🤡 №2", "Download")
    record = Record.parse(from_bot(north.chat)[-1].document.data.decode())
    assert {record.headers["seat-1"], record.headers["seat-2"]} == {north.name, east.name}


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE balances SET amount = amount + {} WHERE account = 'player:16'", "player:16 holds"),
        ("UPDATE players SET rating = rating + {} WHERE id = 16", "player 16 has a rating of 67"),
        ("UPDATE scores SET score = score + {} WHERE board = 'season:1'", "on the board season:1"),
        ("UPDATE tables SET phase = iif({} > 0, 'playing', 'finished')", "escrow table:1 holds 0"),
    ],
)
async def test_the_audit_says_where_the_books_were_tampered_with(world, tampering, finding):
    await rated_win(world, *await world.gather())
    world.sql(tampering.format(1))
    assert finding in "\n".join(await faults_in(world.database_path))
    world.sql(tampering.format(-1))


async def test_durak_audit_exits_1_on_a_tampered_balance(world, monkeypatch, capsys):
    await world.gather(1)
    monkeypatch.setenv("DATABASE_PATH", str(world.database_path))
    assert await asyncio.to_thread(main, ["audit"]) == 0
    world.sql("UPDATE balances SET amount = 1001 WHERE amount = 1000")
    assert await asyncio.to_thread(main, ["audit"]) == 1
    assert (
        "player:16 holds 1001 credits, but its transfers add up to 1000" in capsys.readouterr().out
    )
    world.sql("UPDATE balances SET amount = 1000 WHERE amount = 1001")


async def test_the_ledger_cannot_be_rewritten(world):
    await world.gather(1)
    for statement in ("DELETE FROM transfers", "UPDATE transfers SET amount = 1"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            world.sql(statement)
