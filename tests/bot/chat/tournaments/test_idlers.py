"""A tournament pays only those who played in it, and were allowed to."""

from tests.bot.story.cups import (
    call_matches,
    credits,
    open_cup,
    pairs,
    play_through,
    show_up,
    start,
)


def medals(world):
    sql = "SELECT name FROM honours JOIN players ON players.id = player_id ORDER BY place"
    return [name for (name,) in world.sql(sql)]


async def bar(world, admin, person):
    await admin.say("/settings", world.group)
    for label in ("Barred players", person.name):
        await admin.tap(label, world.group)


async def test_one_who_never_taps_reaches_the_final_and_gets_no_prize_or_medal(world):
    north, east, south, west = people = await open_cup(world, 4)
    await start(world)
    assert pairs(world, people) == [[east, south], [north, west]]
    await show_up([north, west])
    await west.surrender()
    for _ in range(60):
        for pair in pairs(world, people):
            if player := next((person for person in pair if person in (north, west)), None):
                await show_up([player])
                if player.idea():
                    await player.play(player.idea())
        if medals(world):
            break
        await world.wait(20)
    assert medals(world) == ["North", "West"]
    assert credits(world, people) == [1150, 900, 900, 1050]
    assert "🥇 ⚪ North · +250 💰\n🥈 ⚪ West · +150 💰" in world.last
    assert "🥉" not in world.last


async def test_when_nobody_makes_a_move_all_fees_go_back(world):
    north, east = await open_cup(world, 2)
    await start(world)
    await east.surrender()
    assert credits(world, [north, east]) == [1000, 1000]
    assert not medals(world)


async def test_whoever_is_barred_or_banned_after_registering_gets_the_fee_back_and_no_seat(world):
    moderator = await world.moderator()
    north, east, south, west, fifth = people = await open_cup(world, 5)
    await world.seat([north, east])
    await bar(world, north, east)
    await moderator.browse("/mod South", "Ban for a week", "Other abuse")
    world.telegram.ban(fifth.user, world.group)
    await start(world)
    assert pairs(world, people) == [[north, west]]
    assert all("it starts without you" in person.heard for person in (east, south, fifth))
    await play_through(world, people)
    assert credits(world, people) == [1100, 1000, 1000, 900, 1000]


async def test_whoever_is_barred_between_rounds_plays_no_further(world):
    north, east, south, west = people = await open_cup(world, 4)
    await start(world)
    await show_up(people)
    await south.surrender()
    await bar(world, north, east)
    await west.surrender()
    await call_matches(world)
    await play_through(world, people)
    assert medals(world) == ["North", "South"]
    assert credits(world, [east]) == [900]
