"""Messages follow the core, whichever front end has changed it."""

import pytest

from tests.bot.story.scripts import PAIR


async def test_a_players_new_name_or_language_redraws_the_messages_that_show_it(world):
    north, east = await world.gather()
    players, east_id = world.core.people.players, world.player_id(east.user.id)
    await world.seat([north, east], "lead=first")
    await players.change(east_id, name="Eastern")
    await world.settle()
    assert "Eastern" in world.last

    await north.tap("Start", world.group)
    await players.change(east_id, name="Orient")
    await world.settle()
    assert all("Orient" in text for text in (world.shows, north.sees))

    await players.prefer(east_id, language="ru")
    await world.settle()
    assert "Козырь" in east.sees
    assert "Trumps" in north.sees


@pytest.mark.world(pictures=True)
async def test_a_hosts_new_theme_or_a_groups_new_setting_redraws_the_table(world):
    north, _ = await world.game(PAIR)
    people, classic = world.core.people, world.table.photo
    await people.players.prefer(world.player_id(north.user.id), theme="ocean")
    await world.settle()
    assert world.table.photo not in (None, classic)

    group = await people.groups.find(world.group.id)
    await people.groups.change(group.id, pictures=False)
    await world.settle()
    assert not (table := world.table).photo
    await people.groups.change(group.id, language="ru")
    await world.settle()
    assert "Козырь" in table.text
