"""After a gap too long to have waited through, nobody loses by being gone."""

from engine.table.table import Phase
from tests.bot.core.events.steps import call_matches, medals, open_cup, play_through, start
from tests.bot.core.tables.steps import HOUR, show_up, table, timed_out
from tests.bot.story.scripts import PAIR


async def lose_updates(bench, seconds):
    """The bot runs on, and hears nothing."""
    bench.tables.watermark.lose()
    bench.now += seconds
    await bench.wait(0)


async def test_one_who_is_back_may_wait_for_the_other_and_then_has_a_full_turn(bench):
    north, east = await bench.game(PAIR)
    await lose_updates(bench, HOUR)
    await show_up(bench, north)
    await bench.wait(5 * 60, step=45)
    assert (await table(bench)).away == [east.id]

    await show_up(bench, east)
    assert not (await table(bench)).away
    await bench.wait(59, step=40)
    assert not await timed_out(bench)
    await bench.wait(1)
    assert await timed_out(bench) == "North"


async def test_a_move_shows_that_its_maker_is_back_and_a_second_restart_forgets_nobody(bench):
    north, east = await bench.game(PAIR, "stake=1000")
    await bench.restart(after=HOUR)
    await bench.move(north, "attack 6S")
    await bench.restart(after=5)
    assert (await table(bench)).away == [east.id]
    await bench.wait(11 * 60, step=45)
    assert (await table(bench)).phase is Phase.STOPPED
    assert await bench.credits(north, east) == [1000, 1000]


async def test_cards_laid_at_a_cheaters_table_do_not_prolong_the_wait(bench):
    north, _ = await bench.game(PAIR, "cheating=on")
    await bench.restart(after=HOUR)
    await bench.wait(9 * 60, step=45)
    await bench.move(north, "attack 6S")
    assert (await table(bench)).live
    await bench.wait(2 * 60, step=45)
    assert (await table(bench)).phase is Phase.STOPPED


async def test_after_a_short_restart_a_tournament_goes_on_as_if_nothing_had_happened(bench):
    people = await open_cup(bench, 4)
    await start(bench)
    await bench.move(people[-1], "resign")
    await bench.restart(after=60)
    assert [match.away for match in bench.tables.store.games] == [[]]
    await play_through(bench, people)
    assert medals(bench)[0] == "North"
    assert sum(await bench.credits(*people)) == 4000


async def test_after_a_long_restart_a_tournament_goes_on_with_those_who_come_back(bench):
    people = await open_cup(bench, 4)
    await start(bench)
    await bench.restart(after=8 * HOUR)
    await bench.wait(5 * 60, step=45)
    assert [len(match.away) for match in bench.tables.store.games] == [2, 2]
    await play_through(bench, people)
    assert medals(bench)[0] == "North"


async def test_a_start_that_the_bot_missed_by_hours_is_put_off(bench):
    await open_cup(bench, 2)
    await bench.restart(after=48 * HOUR)
    await call_matches(bench)
    assert not bench.tables.store.games
    await start(bench)
    await bench.wait(5 * 60, step=45)
    assert [len(match.away) for match in bench.tables.store.games] == [2]
