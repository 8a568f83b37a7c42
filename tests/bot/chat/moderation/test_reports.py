import pytest

from bot.locales import locale_for
from bot.wording.times import date_and_time
from tests.bot.story.people import from_bot, labels, plain
from tests.bot.story.scripts import rated_win


async def test_a_report_reaches_a_moderator_with_the_games_record(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    assert not await east.browse("/report", "№1", "North", "Losing on purpose")
    assert "done already" in await east.browse("/report", "№1", "North", "Losing on purpose")
    assert moderator.heard.count("made a report") == 1
    await moderator.tap("Reports")
    assert "East №18 reports North №17.\nLosing on purpose" in moderator.last
    await moderator.tap("Record")
    record = from_bot(moderator.chat)[-1]
    assert record.document.data.startswith(b"durak 1")
    world.telegram.delete(record)
    for label in ("Close the report", "Unfounded", "Reports"):
        await moderator.tap(label)
    assert "Nothing here" in moderator.last
    await moderator.browse("/mod", "Log")
    assert "Moderator №16\nClose the report №1 · Unfounded" in moderator.last

    await east.browse("/report", "№1", "North", "Offensive name")
    assert "made a report" in moderator.last
    await moderator.browse("/mod", "Reports")
    assert "Offensive name" in moderator.last
    for label in ("Void the game", "Losing on purpose"):
        await moderator.tap(label)
    assert "voided game №1" in north.last


@pytest.mark.parametrize(
    ("language", "end"), [("en", "Banned until {}"), ("ru", "Конец бана: {}")], ids=["en", "ru"]
)
async def test_a_void_leads_on_to_a_ban_and_its_report_stays_closed(world, language, end):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await north.browse("/report", "№1", "East", "Losing on purpose")
    await moderator.browse("/mod", "Reports", "Void the game", "Losing on purpose")
    assert "done already" in await north.browse("/report", "№1", "East", "Losing on purpose")
    assert moderator.heard.count("made a report") == 1

    east.user.language = language
    await east.say("/help")
    assert "North №17\nEast №18" in moderator.last
    for label in ("№18", "Ban for a week", "Losing on purpose"):
        await moderator.tap(label)
    [(until,)] = world.sql("SELECT banned_until FROM players WHERE id = 18")
    assert end.format(plain(date_and_time(locale_for(language), until))) in east.last


async def test_a_report_offers_games_with_people_however_many_with_computers_came_since(world):
    north, east = await world.gather()
    for _ in range(2):
        await world.deal([north, east])
        await east.surrender()
    for _ in range(6):
        await east.browse("/play", "Against the computer", "Free game", "Deal")
        await east.surrender()
    await east.say("/report")
    assert labels(from_bot(east.chat)[-1])[0] == ["🤡 №2", "🤡 №1"]
    assert east.last.count("North · −100 💰") == 2
