import pytest

from engine.scoring.calendar import DAY
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import PAIR


async def against_computers(person, *choices):
    await person.browse("/play", "Against the computer", "Free game", *choices, "Deal")


async def test_a_lone_player_plays_a_computer_to_the_end_and_again(world):
    north = world.person("North")
    await against_computers(north, "Easy")
    assert "🤖 Pip" in north.sees
    await world.play_out([north])
    assert world.money(north)[0] == 1000
    await north.tap("Rematch")
    assert showing(north.chat, "More")


async def test_the_menu_chooses_the_computers_and_the_rules(world):
    north = world.person("North")
    await against_computers(north, "Normal", "Transfer game", "5")
    assert all(
        f"🤖 {name}" in north.sees for name in ("Borya", "Sharik", "Alisa", "Vaska", "Misha")
    )
    assert world.core.tables.store.games[0].setup.rules.transfer


async def test_a_computer_in_a_group_makes_the_table_unstaked(world):
    (north,) = await world.gather(1)
    await north.say("/durak stake=500", world.group)
    await north.tap("Add computer", world.group)
    await north.tap("Normal", world.group)
    assert "No stake" in world.last
    assert "🤖 Borya · Normal" in world.last
    await north.tap("Rules", world.group)
    assert "has no stake" in await north.tap("100 💰", world.group)
    await north.tap("Start", world.group)
    assert "🤖 Borya" in world.shows


async def test_a_game_with_computers_is_set_aside_and_resumed(world):
    north, east = await world.gather()
    await against_computers(north)
    cards, hand = north.cards, north.hand
    await world.deal([east, north], PAIR)
    assert "set aside" in hand.text
    assert "You already have a seat" in await north.tap("Resume", hand)
    await east.surrender()
    await world.restart()
    await north.browse("/play", "Resume: 🤖 Borya")
    assert north.cards == cards
    await north.play(north.idea())


async def test_a_game_that_is_put_down_is_dropped_unrecorded_after_a_week(world):
    north = world.person("North")
    await against_computers(north)
    await world.wait(7 * DAY + 1)
    assert "it was dropped" in north.last
    await north.say("/profile")
    assert "No games yet" in north.last


@pytest.mark.world(pictures=True)
async def test_the_groups_table_is_a_picture_with_the_names_in_its_caption(world):
    north, east = await world.game(PAIR)
    before = world.table.photo
    await north.play("6♠")
    assert world.table.photo not in (None, before)
    assert "North ⚔ · East 🛡\n\nNorth led 6♠.\nWaiting for East to defend." in world.shows
    assert not showing(world.group, "Join")
    await east.surrender()
    assert "The game is over" in world.shows


@pytest.mark.world(pictures=True)
async def test_a_group_can_choose_text_in_mid_game(world):
    north, _ = await world.game(PAIR)
    await north.say("/settings", world.group)
    await north.tap("As text", world.group)
    assert not any(message.photo for message in from_bot(world.group))
    assert "Trumps" in world.shows


@pytest.mark.world(pictures=True)
@pytest.mark.parametrize("from_the_start", [True, False])
async def test_where_photos_are_forbidden_the_table_is_text(world, from_the_start):
    north, east = await world.gather()
    world.group.photos_allowed, world.expects_refusals = not from_the_start, True
    await world.deal([north, east], PAIR)
    world.group.photos_allowed = False
    await north.play("6♠")
    await east.play("7♠")
    assert "6♠ ← 7♠" in world.shows
    assert len(world.refused_calls) == 1
