import re
import time
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.championships.screens import closing_screen, final_screen
from bot.chat.picture.lettering import can_draw
from bot.core.championships.table import ChampionshipTable
from bot.core.people import Group, Player
from bot.locales import LANGUAGES, locale_for
from engine.scoring.calendar import DAY, month_end
from engine.scoring.championship import FEWEST_TO_RANK, Championship, Entrant, ranked
from tests.bot.story.people import from_bot, labels
from tests.bot.story.scripts import PAIR


async def begin_a_month(world):
    await world.wait(month_end(world.clocks.now()) - world.clocks.now() + DAY)


async def win(world, winner, fool, **how):
    await world.deal([winner, fool], PAIR, "stake=0", **how)
    await fool.surrender()


@pytest.fixture
def _two_games_qualify(monkeypatch):
    monkeypatch.setattr("engine.scoring.championship.FEWEST_TO_RANK", 2)


@pytest.mark.usefixtures("_two_games_qualify")
async def test_a_month_ends_in_one_picture_that_stays_and_a_table_that_can_be_read(world):
    north, east = await world.gather(["North", "<b>East"], forum=True)
    topic = world.telegram.add_topic(world.group, "Games")
    await begin_a_month(world)
    await win(world, north, east, topic=topic)
    await east.say("/championship", world.group)
    assert "Fewer than the 2 games needed for a rank:\n▫ North" in world.last
    await east.tap("Everyone's season", world.group)
    assert "Win a game with a stake to score" in world.last
    await east.tap("Back", world.group)
    assert "This group's championship" in world.last
    await win(world, north, east, topic=topic)
    await east.say("/season", world.group)
    assert "👈\n2 games · the fool: 2 · mean place 2.0" in world.last

    await world.restart(after=40 * DAY)
    await world.restart(after=DAY)
    (poster,) = [message for message in from_bot(world.group) if message.photo]
    assert poster.topic == topic
    assert Image.open(BytesIO(poster.photo)).width == 1000
    assert "Group champion: North\n🤡 Fool of the month: <b>East · 2 of 2 games" in poster.text
    await east.tap("Full table", poster)
    assert poster in from_bot(world.group)
    final = world.last
    assert "🥇 North" in final
    await east.tap("Back", world.group)
    await east.tap(labels(from_bot(world.group)[-1])[0][0], world.group)
    assert world.last == final


@pytest.mark.usefixtures("_two_games_qualify")
async def test_where_photos_are_forbidden_the_close_is_text(world):
    north, east = await world.gather()
    await begin_a_month(world)
    for _ in range(2):
        await win(world, north, east)
    await world.core.people.players.change(world.player_id(east.user.id), name_hidden=True)
    world.group.photos_allowed, world.expects_refusals = False, True
    await begin_a_month(world)
    assert "The championship is over!" in world.last
    assert "🥈 Player " in world.last
    assert "East" not in world.last


async def test_an_admin_picks_dates_and_a_championship_of_too_few_games_has_no_champion(world):
    north, east = await world.gather()
    await begin_a_month(world)
    await win(world, north, east)
    await east.say("/championship", world.group)
    assert "admin" in await east.tap("Set the dates", world.group)
    for label in ("Set the dates", "1", "9"):
        await north.tap(label, world.group)
    assert "9 days" in world.last
    assert "admin" in await east.tap("Set the dates", world.group)
    await north.tap("Set the dates", world.group)
    assert "8 days left" in world.last
    await world.wait(8 * DAY)
    assert f"There is no champion: nobody played {FEWEST_TO_RANK} games." in world.last
    assert not from_bot(world.group)[-1].photo


async def pick_dates(world, admin, *labels):
    await admin.say("/championship", world.group)
    for label in ("Set the dates", *labels):
        assert not await admin.tap(label, world.group)
    return from_bot(world.group)[-1]


def chosen_days(world):
    rows = world.sql("SELECT starts_at, ends_at FROM group_leagues WHERE by_admin ORDER BY 1")
    return [(time.gmtime(start).tm_mday, time.gmtime(end - 1).tm_mday) for start, end in rows]


@pytest.mark.parametrize(
    ("taps", "left"),
    [(("1", "12"), [(1, 12)]), (("20", "25"), [(20, 25)]), (("By calendar month",), [])],
)
async def test_a_planned_championship_goes_only_when_an_admin_has_agreed_to_that(world, taps, left):
    north, east = await world.gather()
    await begin_a_month(world)
    await pick_dates(world, north, "10", "15", "Set the dates")
    await pick_dates(world, north, *taps)
    assert re.search(r"The championship planned for 10\D+15 \w+.* will not take place", world.last)
    assert "admin" in await east.tap("Yes, replace", world.group)
    assert chosen_days(world) == [(10, 15)]
    await north.tap("Yes, replace", world.group)
    assert chosen_days(world) == left


async def test_an_old_confirmation_asks_again_about_a_championship_that_was_planned_since(world):
    north, _ = await world.gather()
    await begin_a_month(world)
    question = await pick_dates(world, north, "1", "25")
    await pick_dates(world, north, "10", "15", "Set the dates")
    await north.tap("Set the dates", question)
    await pick_dates(world, north, "20", "22", "Yes, replace")
    await north.tap("Yes, replace", question)
    assert chosen_days(world) == [(20, 22)]
    assert re.search(r"planned for 20\D+22", question.text)


async def test_a_profile_leads_to_the_record_against_a_friend(world):
    north, east = await world.gather()
    await north.browse("/profile", "Head to head")
    assert "No friends yet" in north.last
    for winner, fool in ((north, east), (north, east), (east, north)):
        await win(world, winner, fool)
    await north.say("/friends")
    await east.browse("/start " + north.last.rpartition("=")[2], "Add friend")
    await north.browse("/profile", "Head to head", "East")
    assert "Finished ahead: 2 : 1\nTimes the fool: 1 : 2\nLatest games: ✅✅❌" in north.last


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_big_clubs_table_turns_pages_and_its_picture_takes_any_name(language):
    _, names = (
        locale_for(language),
        ["田中", "🎉", "W" * 64, *(f"Member {n}" for n in range(4, 41))],
    )
    players = {n: Player(n, n, name).public for n, name in enumerate(names, 1)}
    entrants = ranked(Entrant(n, None, 1500 - n // 5, 20, n // 3, 2.5) for n in players)
    table = ChampionshipTable(Championship(1, 0, 31 * DAY, games=200, id=1), 200, entrants, players)
    second_page = final_screen(_, table.page(1, 40)).text
    assert re.findall(r"Member (\d+)</b> · 14", second_page) == [*map(str, range(11, 21)), "40"]

    picture = closing_screen(_, table.page(), Group(1, -1, "麻将", language)).photo.picture
    assert picture.lines[0].shown(300) == _("Player {n}", n=1)
    assert picture.fool.name == "Member 40"
    words = picture.period, picture.champion_title, picture.fool_title, picture.fool_record
    assert all(can_draw(text + text.upper()) for text in (*words, *picture.columns))
    assert picture.draw().startswith(b"\xff\xd8")
