import pytest

from engine import Record
from engine.scoring.boards import Board
from engine.scoring.calendar import DAY, WEEK
from tests.bot.story.people import from_bot, labels
from tests.bot.story.scripts import rated_win


async def test_a_newcomer_sees_an_empty_board_and_the_way_onto_it(world):
    (north,) = await world.gather(1)
    for command in ("/rating", "/season"):
        await north.say(command)
        assert "The first place is free" in north.last
        assert "game with a stake" in north.last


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


async def test_the_tabs_choose_a_period_and_old_periods_are_cleared_away(world):
    north, east = await world.gather()
    await world.wait(WEEK - (world.clocks.now() - 4 * DAY) % WEEK)
    await rated_win(world, north, east)
    await world.wait(DAY)
    await north.say("/rating")
    for period, winners in (("Today", 0), ("This week", 1), ("All time", 1)):
        await north.tap(period)
        assert north.last.count("🥇") == winners, period
    assert not world.sql("SELECT * FROM scores WHERE board GLOB 'day*'")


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


async def test_the_buttons_lead_to_a_boards_next_page_and_to_the_computers_boards(world):
    (north,) = await world.gather(1)
    for score in range(1, 12):
        player = await world.core.people.players.meet(score, f"P{score}", "en", private=True)
        row = Board("winnings").name_at(0), player.id, score
        world.sql("INSERT INTO scores VALUES (?, ?, ?)", *row)
    await north.browse("/rating", "Winnings", "▶")
    assert "11. ⚪ P1 · 1 💰" in north.last
    await north.browse("/rating", "🤖", "Easy")
    assert "Wins against 🤖 Easy" in north.last
