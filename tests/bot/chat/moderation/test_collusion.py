from tests.bot.story.people import labels
from tests.bot.story.scripts import rated_win

# The second could beat each of the first one's cards, and the talon's too.
OUTMATCHED = "9S 9H 9D 10S 10H 10D | AS AH AD KS KH KD"


async def throw(world, winner, fool):
    """The fool plays to the end, and always takes."""
    await world.deal([winner, fool], OUTMATCHED, "deck=24")
    while "is the fool" not in fool.last:
        if "Take" in labels(fool.hand)[-1] and fool.idea():
            await fool.play("Take")
        else:
            await winner.play(winner.idea())


async def test_a_pair_with_repeated_early_surrenders_is_listed(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    for game in range(3):
        await moderator.browse("/mod", "Suspects")
        assert "Nothing here" in moderator.last, game
        await world.deal([north, east])
        await east.surrender()
    await moderator.browse("/mod", "Suspects")
    assert "East №18 → North №17\n300 💰 · 3 games · given up early: 3" in moderator.last


async def test_a_thrown_game_counts_as_given_up_and_moderators_see_the_pair(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, east, north)
    for _ in range(4):
        await rated_win(world, north, east)
    assert "Only three games a week" in world.last
    await moderator.browse("/mod", "Suspects")
    assert "Nothing here" in moderator.last

    await throw(world, north, east)
    assert "North · +100 💰\n" in world.last
    assert "Only three games a week" in world.last
    await moderator.browse("/mod", "Suspects")
    assert "East №18 → North №17\n500 💰 · 5 games" in moderator.last
    assert "past the limit of rated wins: 2" in moderator.last
