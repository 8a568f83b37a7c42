"""The daily puzzle, by keyboard."""

from urllib.parse import parse_qs, urlsplit

from engine import Game
from engine.scoring.calendar import DAY, day_start
from tests.bot.story.people import CARD, find_button, from_bot, labels, plain, showing
from tests.bot.story.puzzles import ideas, slip, solve, tap_move
from tests.engine.coach.test_review import thrown_endgames

HOUR = 3600


async def at(world, hour):
    """Go on to this hour, in UTC."""
    await world.wait((day_start(world.now()) + hour * HOUR - world.now()) % DAY)


async def test_a_slip_is_refuted_and_a_second_try_pays_once(world):
    await at(world, 12)
    north = world.person("North")
    await north.browse("/start", "The daily puzzle")
    start, coins = north.last, world.money(north)[1]
    assert "Opponent: " in start
    await slip(world, north)
    assert "❌ That lets the win slip." in north.last
    assert "took the cards" in north.last or "were discarded" in north.last
    await world.restart()
    await north.double_tap("Try again")
    assert north.last == start
    await solve(world, north)
    assert "✅ Solved · 2 tries · 🔥 1 day in a row" in north.last
    [text] = parse_qs(urlsplit(find_button(from_bot(north.chat)[-1], "Share").url).query)["text"]
    assert "❌✅" in text
    assert not CARD.search(plain(text))
    assert world.money(north)[1] == coins + 3

    await north.browse("/privacy", "Delete my account", "Yes, delete it")
    await north.say("/daily")
    coins = world.money(north)[1]
    await solve(world, north)
    assert ("1 try" in north.last, world.money(north)[1]) == (True, coins)


async def test_a_streak_needs_each_puzzle_solved_on_its_day(world):
    await at(world, 12)
    north = world.person("North")
    for streak in ("1 day", "2 days"):
        await north.say("/daily")
        await solve(world, north)
        assert f"{streak} in a row" in north.last
        await world.wait(DAY)
    await north.say("/daily")
    late, coins = str(world.core.puzzles.library.today), world.money(north)[1]
    await world.wait(DAY)
    await solve(world, north, late)
    assert ("✅ Solved" in north.last, "in a row" in north.last) == (True, False)
    assert world.money(north)[1] == coins
    await north.say("/daily")
    await solve(world, north)
    assert "1 day in a row" in north.last


async def test_an_old_button_moves_nothing_and_tomorrow_is_not_told(world):
    north = world.person("North")
    await north.say("/daily")
    first = from_bot(north.chat)[-1]
    stale = next(b.data for row in first.buttons for b in row if "pz:" in (b.data or ""))
    await tap_move(north, (await ideas(world, north))[0][0])
    shown = north.last
    await world.look()
    await north.send(stale, first)
    assert north.last == shown
    await north.say("/daily")
    await slip(world, north) if (await ideas(world, north))[1] else await solve(world, north)
    for name in ("2999-01-01", "n00002", "g1-1", "nonsense"):
        await north.say("/daily")
        await north.send(f"puzzle:{name}", from_bot(north.chat)[-1])
    assert len(world.sql("SELECT * FROM puzzles")) == 1


async def test_further_puzzles_go_on_and_pay_nothing(world):
    north = world.person("North")
    await north.say("/daily")
    await slip(world, north)
    coins = world.money(north)[1]
    for number in (1, 2):
        await north.tap("Another puzzle")
        assert f"Puzzle №{number} · {'★' * number}☆" in north.last
        await solve(world, north, f"n{number:05}")
    assert world.money(north)[1] == coins


async def test_a_reminder_comes_only_when_asked_for_and_one_tap_stops_it(world):
    await at(world, 12)
    north, east = world.person("North"), world.person("East")
    for person in (north, east):
        await person.say("/daily")
        await solve(world, person)
    await north.tap("Remind me each morning")
    await at(world, 9.1)
    await world.restart()
    assert (showing(north.chat, "Solve it") is not None, showing(east.chat, "Solve it")) == (
        True,
        None,
    )
    assert sum(bool(find_button(m, "Solve it")) for m in from_bot(north.chat)) == 1
    await north.tap("Stop reminding me", showing(north.chat, "Solve it"))
    await world.wait(DAY)
    assert not showing(north.chat, "Solve it")


async def test_a_group_sees_who_has_solved_it_and_an_admin_has_it_posted(world):
    await at(world, 12)
    north, east = await world.gather()
    outsider = world.person("West")
    await east.say("/daily", world.group)
    assert "Nobody here has solved it yet" in world.last
    assert from_bot(world.group)[-1].photo
    for person in (east, outsider):
        await person.say("/start page-daily")
        await slip(world, person)
        await person.tap("Try again")
        await solve(world, person)
    assert world.last.endswith("✅ East · 2 tries")
    assert "admins" in await east.tap("Post it each morning", world.group)
    assert "9:00" in await north.tap("Post it each morning", world.group)
    yesterdays = from_bot(world.group)[-1]
    await at(world, 9.1)
    assert from_bot(world.group)[-1] is not yesterdays
    assert ("Nobody here" in world.last, labels(yesterdays)) == (True, [])
    await north.tap("Stop posting it", world.group)
    posted = len(from_bot(world.group))
    await world.wait(DAY)
    assert len(from_bot(world.group)) == posted


async def test_a_win_thrown_away_in_a_game_can_be_tried_again(world):
    thrown, blunder, _ = next(each for each in thrown_endgames() if each[0].deal.leader == 1)
    people = await world.gather()
    await world.deal(people, thrown.deal.deck, "deck=24 stake=0")
    for number, move in enumerate(thrown.moves):
        table = await world.core.tables.store.game(1)
        if len(table.game.moves) == number:  # else it was a pass, made for them
            await world.core.tables.play.automatic_move(table, move)
    await world.settle()
    fool = people[blunder.seat - 1]
    await fool.surrender()
    await fool.tap("Review my game")
    await world.telegram.until(lambda: "Review of game" in fool.last, 60)
    await fool.tap(f"Try bout {Game(thrown.deal, thrown.moves[:-1]).view().bout} again")
    assert "The ending of game №1" in fool.last
    await solve(world, fool, f"g1-{len(thrown.moves) - 1}")
    assert "✅ Solved · 1 try" in fool.last
