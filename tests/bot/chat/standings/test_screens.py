"""What results and boards say, drawn from the core's records."""

import re
from pathlib import Path

import bot
from bot.chat.standings.history_screens import history_screen
from bot.chat.standings.season_screens import season_screen
from bot.core.moderation.values import Action
from bot.locales import locale_of
from bot.wording.badges import badge
from engine.ai import Level
from engine.scoring.boards import Board, Measure
from engine.scoring.calendar import DAY
from tests.bot.chat.reading import rating, result, shown
from tests.bot.core.shortcuts import (
    bout,
    early_win,
    moderate,
    pass_time,
    play_four,
    rated_win,
)
from tests.bot.core.tables.steps import deal_with_computers, rematch
from tests.bot.story.scripts import FIRST_BOUT, FOUR, FOUR_RULES, PAIR

SOURCE = Path(bot.__file__).parent


async def season(bench, asker):
    page = await bench.core.standings.boards.season(asker, 0)
    return shown(season_screen(locale_of(asker), page, in_group=False)).text


def test_all_96_badges_differ():
    assert len({badge(level * 200) for level in range(200)}) == 96


async def test_a_draw_says_that_the_stakes_are_returned(bench):
    await play_four(bench, await bench.game(FOUR, FOUR_RULES), draw=True)
    assert "All stakes are returned" in await result(bench, bench.group)


async def test_a_timeout_shows_what_it_paid(bench):
    north, east = await bench.game(PAIR)
    await bout(bench, north, east, "6♠/Take 7♥/Take")
    await bench.wait(70, step=10)
    assert "East · +100 💰 +66 📈" in await result(bench, bench.group)


async def test_an_early_surrender_says_that_it_is_not_rated(bench):
    await early_win(bench, *await bench.people(2))
    assert "No rating" in await result(bench, bench.group)
    assert "📈" not in await result(bench, bench.group)


async def test_the_fourth_surrender_in_a_week_says_why_it_is_not_rated(bench):
    north, east = await bench.people(2)
    for _ in range(4):
        await rated_win(bench, north, east)
    assert "Only three games a week" in await result(bench, bench.group)


async def test_rating_points_are_not_drawn_as_telegrams_stars(bench):
    north, east = await bench.people(2)
    await rated_win(bench, north, east)
    assert re.search(r"\+\d+ 📈", await result(bench, north))
    assert re.search(r"\d+ 📈", await rating(bench, north))
    worded = [*SOURCE.glob("chat/**/*.py"), *SOURCE.glob("locales/*.po")]
    starred = {file.name for file in worded if "⭐" in file.read_text(encoding="utf-8")}
    assert starred <= {"payment_screens.py"}


async def test_a_new_level_changes_the_badge_and_a_new_season_starts_from_the_first(bench):
    north, east, south, west = await bench.people(4)
    for fool in (east, south):
        await rated_win(bench, north, fool, "stake=1000")
    assert "🥇 ⚪| North" in await result(bench, bench.group)
    level = "Silver league · level 2 of 16\n200 📈 · rank 1\n▱▱▱▱▱▱▱▱▱▱ 0 % of the level"
    assert level in await rating(bench, north)

    await pass_time(bench, 32 * DAY)
    await rated_win(bench, north, west, "stake=1000")
    assert "+94 📈" in await result(bench, bench.group)
    assert "North · 100 📈" in await season(bench, north)


async def test_when_only_computers_remain_the_game_ends_and_counts_on_their_board(bench):
    north, east = people = await bench.people(2)
    await deal_with_computers(bench, people, [Level.EASY] * 2, FOUR, f"stake=0 {FOUR_RULES}")
    await bout(bench, north, east, FIRST_BOUT)
    assert re.search("🤖 (Pip|Zaya) is the fool", await result(bench, bench.group))
    assert "🥇 ⚪ North · 1 🏆" in await rating(bench, north, measure=Measure.EASY)
    assert "The first place is free" in await rating(bench, north, measure=Measure.WINS)


async def test_a_board_has_ten_a_page_and_always_ones_own_row(bench):
    people = [await bench.person(f"P{n}") for n in range(12)]
    board = Board("winnings").name_at(0)
    for score, person in zip([9, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1], people, strict=True):
        bench.sql("INSERT INTO scores VALUES (?, ?, ?)", board, person.id, score)
    first = await rating(bench, people[-1], measure=Measure.WINNINGS)
    assert "9. ⚪ P9 · 2 💰\n⋯\n12. ⚪ P11 · 1 💰 👈" in first
    second = await rating(bench, people[0], page=1, measure=Measure.WINNINGS)
    assert "🥇 ⚪ P0 · 9 💰 👈\n⋯\n9. ⚪ P10 · 2 💰\n12. ⚪ P11" in second


async def test_a_void_game_shows_no_winnings_and_is_left_out_of_its_series(bench):
    north, east = await bench.people(2)
    await rated_win(bench, north, east)
    assert "+100 💰" in await result(bench, north)
    await moderate(bench, Action.VOID, bench.table_id)
    text = await result(bench, north)
    assert "A moderator has voided this game" in text
    assert not re.search("💰|📈|Times the fool", text)
    history = await bench.core.standings.archive.history(north, 0)
    assert re.search("🚫 №1 .+ void", shown(history_screen(locale_of(north), history)).text)

    await rematch(bench, north, east)
    await bench.move(north, "resign")
    assert "in 1 game:\nEast: 0 · North: 1" in await result(bench, north)
