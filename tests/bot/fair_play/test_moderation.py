import json

import pytest

from engine import Record
from engine.scoring.calendar import DAY
from storage.moderation import Action
from tests.bot.contests.cups import announce
from tests.bot.contests.test_without_a_group import befriend
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import rated_win


def file_of(world, person):
    return f"/mod {world.player_id(person.user.id)}"


def dump(world):
    names = [name for (name,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return repr({name: world.sql(f"SELECT * FROM {name}") for name in names})


async def test_a_report_reaches_a_moderator_with_the_games_record(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    for _ in range(2):
        await east.browse("/report", "North", "North", "Losing on purpose")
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


@pytest.mark.parametrize("days_later", [0, 40])
async def test_a_game_is_voided_once_also_after_its_season(world, days_later):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await world.wait(days_later * DAY)
    world.set_money(north, 30)
    await moderator.browse(file_of(world, north), "Void the game", "Losing on purpose")
    again = await moderator.send("modact:void:1:abuse", from_bot(moderator.chat)[-1])
    assert "done already" in again
    assert [world.money(person)[0] for person in (north, east)] == [0, 1000]
    assert "voided one of your games" in east.last
    await north.say("/rating")
    assert "0 📈" in north.last
    await north.tap("Winnings")
    assert "The first place is free" in north.last


async def test_a_hidden_name_shows_nowhere_until_it_is_restored(world):
    moderator = await world.moderator()
    rude, east = await world.gather(["Rude", "East"])
    await moderator.browse(file_of(world, rude), "Hide the name", "Offensive name")
    await world.deal([rude, east])
    await east.surrender()
    await east.tap("Verify deal")
    assert "Player 17" in world.last
    assert "Rude" not in east.heard + from_bot(east.chat)[-1].document.data.decode()
    await moderator.browse(file_of(world, rude), "Show the name", "A mistake")
    await east.browse("/rating", "Winnings")
    assert "Rude" in east.last


@pytest.mark.parametrize("how", ["hidden", "changed"])
async def test_an_old_name_leaves_tables_hands_and_brackets_without_a_move(world, how):
    moderator = await world.moderator()
    rude, east = await world.gather(["Rude", "East"])
    await announce(world, rude)
    await rude.tap("Register", world.group)
    await world.deal([rude, east])
    screens = world.table, east.hand, showing(world.group, "Register")
    assert all("Rude" in screen.text for screen in screens)
    if how == "hidden":
        await moderator.browse(file_of(world, rude), "Hide the name", "Offensive name")
    else:
        rude.user.name = "Polite"
        await rude.say("/help")
    assert not any("Rude" in screen.text for screen in screens)


async def test_a_banned_player_finishes_their_game_and_can_start_nothing_for_a_time(world):
    moderator = await world.moderator()
    north, east = await befriend(world)
    world.group = world.telegram.add_group("Cards", [north.user, east.user], admins=[north.user])
    world.telegram.add_bot(world.group, by=north.user)
    await announce(world, north)
    await world.deal([north, east])
    await moderator.browse(file_of(world, east), "Ban for a day", "Other abuse")
    await world.play_out([north, east])
    assert world.sql("SELECT count(*) FROM results") == [(2,)]

    await north.say("/durak", world.group)
    for toast in (
        await east.tap("Join", world.group),
        await east.tap("Register", world.group),
        await east.browse("/friends", "💌 Invite"),
        await east.browse("/play", "Quick game"),
    ):
        assert "banned" in toast
    await world.wait(DAY)
    await east.browse("/play", "Quick game")
    assert "Looking for" in east.last


async def test_a_ban_takes_a_player_out_of_a_lobby_and_can_be_lifted(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await world.seat([north, east])
    await moderator.browse(file_of(world, east), "Ban for good", "Other abuse")
    assert "East" not in world.last
    await moderator.browse("/mod", "Bans", "East", "Unban", "A mistake")
    assert "You are in" in await east.tap("Join", world.group)


async def test_no_moderators_action_works_for_anyone_else(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await moderator.say("/news Hello")
    before = dump(world)
    forged = [f"modact:{deed}:{subject}:abuse" for deed in Action for subject in (1, 17)]
    forged += ["modfile:17:0", "page:mod", "cupnew", "modact:ban:17:"]
    forged += [f"mod:{drawer}:0" for drawer in ("reports", "suspects", "bans", "log")]
    for data in forged:
        assert "Only moderators" in await east.send(data, from_bot(east.chat)[-1])
    for command in ("/mod", "/mod 17", "/news Hi"):
        await east.say(command)
        assert "Only moderators" in east.last
    assert dump(world) == before


async def test_news_goes_on_after_a_restart_and_not_to_those_who_muted_it(world, monkeypatch):
    monkeypatch.setattr("bot.core.moderation.news.READERS_A_SWEEP", 1)
    moderator = await world.moderator()
    quiet, *readers = await world.gather(6)
    await quiet.browse("/settings", "No news")
    await moderator.say("/news <b>Big</b> &\nnews")
    await moderator.press("Send to everyone")
    await world.stop()
    assert not all("Big" in reader.heard for reader in readers)
    await world.start()
    await world.wait(8, step=1)
    assert [reader.heard.count("<b>Big</b> &\nnews") for reader in readers] == [1] * 5
    assert "Big" not in quiet.heard


async def test_a_player_downloads_their_own_data_and_nobody_elses(world):
    north, east = await world.gather()
    await rated_win(world, north, east)
    await north.browse("/privacy", "Download my data")
    text = from_bot(north.chat)[-1].document.data.decode()
    data = json.loads(text)
    assert data["player"][0]["telegram_id"] == north.user.id
    assert (data["results"][0]["credits"], len(data["transfers"])) == (100, 5)
    assert "East" not in text
    assert str(east.user.id) not in text


async def test_after_a_deletion_the_name_is_in_no_table_record_board_or_pending_message(world):
    gone, east = await world.gather(["Zanzibar", "East"])
    await world.seat([gone, east])
    await gone.say("/cut Zanzibar")
    await gone.tap("Start", world.group)
    assert "First finish your game" in await gone.browse("/privacy", "Delete my account", "Yes")
    world.faulty, outage = True, world.telegram.fail(502, chat=east.chat)
    await east.say("/leave")
    await east.send("resign:1", east.hand)
    await world.telegram.until(lambda: showing(gone.chat, "Rematch"))
    await gone.tap("Yes, delete it")
    await world.telegram.until(lambda: "is deleted" in gone.heard)
    outage.heal()
    world.faulty = False
    await world.settle()

    assert "Former player" in east.last
    await east.tap("Verify deal")
    record = Record.parse(from_bot(east.chat)[-1].document.data.decode())
    await east.browse("/rating", "Winnings")
    assert "Zanzibar" not in f"{east.heard} {record} {dump(world)}"
    assert str(gone.user.id) not in dump(world)


async def test_deleting_an_account_resets_neither_credits_nor_bonus_nor_ban(world):
    moderator = await world.moderator()
    (north,) = await world.gather(1)
    await north.say("/bonus")
    world.set_money(north, 40)
    await moderator.browse(file_of(world, north), "Ban for a week", "Other abuse")
    for _ in range(2):
        await north.browse("/privacy", "Delete my account", "Yes, delete it")
    await north.say("/profile")
    assert "Credits: 40 💰 · Coins: 50 🪙" in north.last
    await north.say("/bonus")
    assert "You have had today's bonus" in north.last
    assert "banned" in await north.browse("/play", "Quick game")


async def test_a_bar_and_a_later_ban_follow_a_person_into_a_new_account(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await north.say("/settings", world.group)
    for label in ("Barred players", "East"):
        await north.tap(label, world.group)
    await east.browse("/privacy", "Delete my account", "Yes, delete it")
    await east.say("/start")
    await north.say("/durak", world.group)
    assert "barred you" in await east.tap("Join", world.group)
    await moderator.send("modact:ban:18:abuse", from_bot(moderator.chat)[-1])
    assert "banned" in await east.browse("/play", "Quick game")


async def test_a_banned_player_makes_way_at_the_close_of_a_season(world):
    moderator = await world.moderator()
    north, east, south = await world.gather(3)
    await rated_win(world, north, south, "stake=250")
    await rated_win(world, east, south, "stake=100")
    await moderator.browse(file_of(world, north), "Ban for good", "Losing on purpose")
    await world.wait(32 * DAY)
    assert "your place is 1!" in east.last
    assert "your place" not in north.heard
