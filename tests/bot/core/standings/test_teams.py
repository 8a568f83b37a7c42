"""What a team game pays, and what it leaves on its players' records."""

from bot.core.moderation.values import Action
from engine.scoring.achievements import Variant
from tests.bot.core.shortcuts import board, bout, moderate, moderator
from tests.bot.story.scripts import FIRST_BOUT, FOUR, FOUR_RULES

TAKERS = "6S | 7H | 8D | 9H"


async def squares_win(bench, people):
    """The second and the fourth."""
    await bench.deal(people, FOUR, f"{FOUR_RULES} teams=on")
    await bout(bench, *people[:2], FIRST_BOUT)
    await bout(bench, people[3], people[2], "A♠/J♣ A♥/Q♣ Q♦/K♦")
    await bench.move(people[3], "attack KC AD AC")
    await bench.move(people[2], "take")


async def late_surrender(bench, people, quitter):
    await bench.deal(people, TAKERS, "teams=on deck=36")
    await bout(bench, *people[:2], "6♠/Take")
    await bout(bench, *people[2:], "8♦/Take")
    await bench.move(quitter, "resign")


async def profile(bench, person):
    return await bench.core.standings.profiles.of(person)


def points(bench, person):
    rows = bench.sql("SELECT points FROM results WHERE player_id = ? ORDER BY table_id", person.id)
    return [points for (points,) in rows]


async def test_the_winners_share_both_stakes_and_a_void_returns_them(bench):
    north, east, _, west = people = await bench.people(4)
    await squares_win(bench, people)
    assert await bench.credits(*people) == [900, 1100, 900, 1100]
    assert await board(bench, north, variant=Variant.TEAMS) == [("East", 66), ("West", 66)]
    assert not await board(bench, north, variant=Variant.THROW_IN)
    assert (await profile(bench, north)).tallies["fool:teams"] == 1  # though out first
    partner, wins = (await profile(bench, east)).best_partner
    assert (partner.id, wins) == (west.id, 1)

    await moderate(bench, Action.VOID, bench.table_id)
    assert await bench.credits(*people) == [1000] * 4
    assert not await board(bench, north, variant=Variant.TEAMS)
    assert not (await profile(bench, east)).best_partner


async def test_a_timeout_costs_one_stake_and_the_partners_nothing(bench):
    people = await bench.game("6S | 7S | 8S | 9S | 10S | 6H", "teams=on")
    await bench.wait(70, step=10)
    assert await bench.credits(*people) == [900, 1034, 1000, 1033, 1000, 1033]
    assert not any((await profile(bench, people[2])).tallies.values())
    await moderate(bench, Action.VOID, bench.table_id)
    assert await bench.credits(*people) == [1000] * 6


async def test_a_partners_surrender_does_not_end_a_streak(bench):
    _, east, _, west = people = await bench.people(4)
    await squares_win(bench, people)
    await late_surrender(bench, people, west)
    assert [(await profile(bench, p)).tallies["streak"] for p in (east, west)] == [1, 0]


async def test_the_best_partner_is_of_team_games_only(bench):
    north, east, south, west = await bench.people(4)
    for _ in range(3):
        await bench.deal([west, east, north])
        await bench.move(east, "resign")
    await late_surrender(bench, [north, east, west, south], east)
    for _ in range(2):
        await late_surrender(bench, [north, east, south, west], east)
    partner, wins = (await profile(bench, north)).best_partner
    assert (partner.id, wins) == (south.id, 2)


async def test_surrenders_are_limited_by_who_gave_up(bench):
    north, east, south, west = people = await bench.people(4)
    for _ in range(4):
        await late_surrender(bench, people, east)
    await late_surrender(bench, [south, east, north, west], west)
    assert points(bench, north) == [56, 56, 56, 0, 56]


async def test_a_new_partner_does_not_renew_the_days_wins_over_a_loser(bench):
    north, east, south, west, fifth, sixth = await bench.people(6)
    for partner in (south, south, south, fifth, fifth, sixth):
        await squares_win(bench, [partner, east, north, west])
    assert points(bench, east) == [66, 66, 66, 66, 63, 16]


async def test_moderators_see_who_gives_up_and_not_their_partner(bench):
    north, east, south, _ = people = await bench.people(4)
    for _ in range(3):
        await bench.deal(people, options="teams=on")
        await bench.move(east, "resign")
    suspects = await bench.core.moderation.reports.suspects(await moderator(bench))
    pairs = {(row.giver.id, row.taker.id) for row in suspects.rows}
    assert pairs == {(east.id, north.id), (east.id, south.id)}
