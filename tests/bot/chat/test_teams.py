"""Teams, presets and shown trumps, as their players meet them."""

import pytest

from bot.chat.lobby.screens import lobby_screen
from bot.locales import LANGUAGES, locale_for
from engine.table.setup import PRESETS
from tests.bot.chat.reading import result, shown
from tests.bot.core.tables.steps import join, rematch
from tests.bot.story.people import labels
from tests.bot.story.scripts import FIRST_BOUT, FOUR, bout
from tests.bot.story.widths import clipped


async def test_four_friends_pick_sides_and_play_a_series(world):
    north, east, south, west = people = await world.gather(4)
    group, world.hands = world.group, FOUR
    await north.say("/durak", group)
    assert await north.tap("Pairs", group) == "✓ Pairs"
    assert "Still needed: 3" in await north.tap("Start", group)
    await north.tap("Leave", group)

    await north.say("/durak deck=24 first-five=off lead=first preset=pairs", group)
    for person, side in ((east, "Squares"), (south, "Squares"), (west, "Squares")):
        await person.tap(side, group)
    assert "uneven: 1 against 3" in await north.tap("Start", group)
    await south.tap("Triangles", group)
    assert "🔺 Triangles\n⚪ North 👑\n⚪ South\n\n🟦 Squares\n⚪ East\n⚪ West" in world.last
    await north.tap("Start", group)
    assert "On your side: 🔺🤝South" in north.sees
    assert "⚔ 🔺North 6 → 🛡 🟦East 6" in world.shows

    await bout(north, east, FIRST_BOUT)
    assert "Your team plays on" in north.sees
    await north.say("/leave")
    assert "You are already out" in north.last
    await north.say("/hand")
    assert "Your team plays on" in north.last
    await bout(west, south, "A♠/J♣ A♥/Q♣ Q♦/K♦")
    await west.play("K♣", "A♦", "A♣")
    await south.play("Take")
    assert "🔺North and 🔺South are the fools!" in world.last
    assert "🟦East · +100 💰 +66 📈" in world.last

    await west.tap("Rematch", group)
    assert "🔺 Triangles\n⌛ North\n⌛ South\n\n🟦 Squares\n⚪ West 👑\n⌛ East" in world.last
    for person in people[:3]:
        toast = await person.tap("Squares" if person is east else "Triangles", group)
    assert "You are in" in toast
    await east.surrender()
    assert "➖ ⚪ 🟦West\n🤡 ⚪ 🟦East · −100 💰" in world.last
    assert "🔺 Triangles 1 : 1 🟦 Squares" in world.last

    await west.say("/profile")
    assert "Teams · 1 game\n1 win (100 %) · the fool: 0" in west.last
    assert "Best partner: East" in west.last
    await west.say("/history")
    assert "🔺North, 🟦🤝East, 🔺South" in west.last
    await west.tap("➖")
    await west.tap("Download")
    assert "The deal is fair" in west.last


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_newcomer_taken_through_start_gets_the_side_that_they_tapped(world, language):
    (north,), newcomer = await world.gather(1), world.person("Newcomer", language)
    await north.say("/durak preset=pairs", world.group)
    await newcomer.tap("Triangles", world.group)
    assert "🔺 Triangles\n⚪ North 👑\n⚪ Newcomer" in world.last
    await newcomer.say("/start side-9")
    assert {"en": "This lobby is closed", "ru": "Этот стол закрыт"}[language] in newcomer.last


async def test_the_last_to_come_to_a_rematch_is_not_dealt_in_against_the_side_they_tapped(world):
    north, east, south, west = await world.game(4, "preset=pairs")
    await east.surrender()
    await north.tap("Rematch", world.group)
    for person in (east, south):
        await person.tap("Join", world.group)
    assert "Triangles" in await west.tap("Triangles", world.group)
    assert "uneven: 3 against 1" in world.last


async def test_a_trump_is_shown_once_and_stays_in_the_hand(world):
    north, east = await world.game("6S 6H 7D | 6C 8S 9D", "show=on")
    await north.play("6♠")
    await east.play("6♣", "Show it and keep it")
    assert "6♣" in east.cards
    assert "East transferred by showing 6♣" in north.sees
    await north.play("6♥")
    assert "East 6 👁6♣" in world.shows
    await east.play("6♣")
    assert "What should 6♣ do?" in east.sees
    assert not any("Show" in label for row in labels(east.hand) for label in row)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_preset_and_side_fits_a_narrow_phone(bench, language):
    [north] = await bench.people(1)
    await bench.lobby([north])
    for name in PRESETS:
        await bench.tables.hosting.change(north, bench.table_id, [f"preset={name}"])
        screen = lobby_screen(locale_for(language), await bench.snapshot(), bench.group, None)
        assert not clipped(shown(screen).labels, in_group=True)


async def test_a_team_game_makes_nobody_the_fool_of_a_later_series(bench):
    north, east, *others = people = await bench.people(4)
    await bench.deal(people, options="teams=on")
    await bench.move(east, "resign")
    await rematch(bench, north)
    await bench.tables.hosting.change(north, bench.table_id, ["preset=classic"])
    for person in (east, *others):
        await join(bench, person)
    await bench.move(north, "resign")
    assert "in 1 game:\nEast: 0 · South: 0 · West: 0 · North: 1" in await result(bench, north)


async def test_only_the_host_of_a_quick_game_is_offered_computers(bench):
    people = await bench.people(2)
    for person in people:
        await bench.tables.matchmaking.quick(person, teams=True)
    await bench.wait(25)
    screens = [lobby_screen(locale_for("en"), await bench.snapshot(p), p, None) for p in people]
    assert ["play a computer" in screen.text for screen in screens] == [True, False]
