"""A tournament pays only those who played in it."""

import pytest

from tests.bot.core.events.steps import (
    medals,
    open_cup,
    pairs,
    play_through,
    show_up,
    start,
)


@pytest.mark.parametrize(
    ("entrants", "balances", "points"),
    [
        (1, [1000], []),
        (2, [1100, 900], []),
        (3, [1050, 990, 960], []),
        (5, [1150, 1050, 1000, 900, 900], [80, 72, 66]),
    ],
)
async def test_a_tournament_plays_itself_out_and_pays_its_pool(bench, entrants, balances, points):
    people = await open_cup(bench, entrants)
    await start(bench)
    await play_through(bench, people, early=False)
    assert await bench.credits(*people) == balances
    assert [given for (given,) in bench.sql("SELECT points FROM rating_changes")] == points
    assert medals(bench)[:1] == (["North"] if entrants > 1 else [])
    items = (await bench.core.money.shop.page(people[0])).items
    owned = {name for name, item in items.items() if item.owned}
    assert ("champion" in owned) == bool(points)


async def test_one_who_never_taps_reaches_the_final_and_gets_no_prize_or_medal(bench):
    north, east, south, west = people = await open_cup(bench, 4)
    await start(bench)
    assert pairs(bench, people) == [[east, south], [north, west]]
    await show_up(bench, [north, west])
    await bench.move(west, "resign")
    for _ in range(60):
        for player in (p for pair in pairs(bench, [north, west]) for p in pair):
            await show_up(bench, [player])
            view = (await bench.snapshot(player)).view
            if view.seat != view.defender and not view.table_cards:
                await bench.move(player, f"attack {min(view.hand)}")
        if medals(bench):
            break
        await bench.wait(20)
    assert medals(bench) == ["North", "West"]
    assert await bench.credits(*people) == [1150, 900, 900, 1050]


async def test_when_nobody_makes_a_move_all_fees_go_back(bench):
    north, east = await open_cup(bench, 2)
    await start(bench)
    await bench.move(east, "resign")
    assert await bench.credits(north, east) == [1000, 1000]
    assert not medals(bench)
