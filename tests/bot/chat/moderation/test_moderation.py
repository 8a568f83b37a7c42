import re

import pytest

from bot.core.moderation.values import Action
from tests.bot.chat.shop.steps import dump, file_of
from tests.bot.story.cups import announce
from tests.bot.story.people import from_bot, showing
from tests.bot.story.scripts import rated_win


async def test_a_game_is_voided_once(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    world.set_money(north, 30)
    await moderator.browse(file_of(world, north), "Void the game", "Losing on purpose")
    again = await moderator.send("modact:void:1:abuse", from_bot(moderator.chat)[-1])
    assert "done already" in again
    assert [world.money(person)[0] for person in (north, east)] == [0, 1000]
    assert re.search(r"voided game №1 of .+ \(North, East\)", east.last)
    assert world.last == east.last.removesuffix("\nReason: Losing on purpose") != east.last
    await north.say("/rating")
    assert "0 📈" in north.last
    await north.tap("Winnings")
    assert "The first place is free" in north.last


async def test_a_moderator_finds_a_player_by_number_or_name_or_is_told_that_there_is_none(world):
    moderator = await world.moderator()
    for name in ("Анна", "Жанна", "<b>7"):  # one at a time, so that they are numbered in order
        await world.person(name).say("/start")
    for words in ("18", "№18", "#18", "№ 18", "ЖАН"):
        await moderator.say(f"/mod {words}")
        assert "Жанна №18\n1,000 💰" in moderator.last
    await moderator.say("/mod анна")
    assert "Which player?\nЖанна №18\nАнна №17" in moderator.last
    await moderator.tap("№17")
    assert "Анна №17\n1,000 💰" in moderator.last
    await moderator.say("/mod <B>")
    assert "<b>7 №19" in moderator.last
    computer = "1"
    for words in ("999", "9" * 20, "%", "*", "?", "[а-я]", "[^x]", "<i>", computer):
        await moderator.say(f"/mod {words}")
        assert "No player has the number or name" in moderator.last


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


async def test_a_ban_takes_a_player_out_of_a_lobby_and_can_be_lifted(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await world.seat([north, east])
    await moderator.browse(file_of(world, east), "Ban for good", "Other abuse")
    assert "East" not in world.last
    assert "banned you for good.\nReason: Other abuse" in east.heard
    assert "Banned for good. Reason: Other abuse" in await east.browse("/play", "Quick game")
    await moderator.browse("/mod", "Bans", "№18", "Unban", "A mistake")
    assert "You are in" in await east.tap("Join", world.group)


async def test_no_moderators_action_works_for_anyone_else(world):
    moderator = await world.moderator()
    north, east = await world.gather()
    await rated_win(world, north, east)
    await moderator.say("/news Hello")
    before = dump(world)
    forged = [f"modact:{deed}:{subject}:abuse" for deed in Action for subject in (1, 17)]
    forged += ["modfile:17:0", "page:mod", "eventnew:tournament", "modact:ban:17:"]
    forged += [f"mod:{drawer}:0" for drawer in ("reports", "suspects", "bans", "log")]
    for data in forged:
        assert "Only moderators" in await east.send(data, from_bot(east.chat)[-1])
    for command in ("/mod", "/mod 17", "/news Hi"):
        await east.say(command)
        assert "Only moderators" in east.last
    assert dump(world) == before


async def test_news_reaches_as_plain_text_all_who_have_not_muted_it(world):
    moderator = await world.moderator()
    quiet, *readers = await world.gather(3)
    await quiet.browse("/settings", "No news")
    await moderator.browse("/news <b>Big</b> &\nnews", "Send to everyone")
    assert [reader.heard.count("<b>Big</b> &\nnews") for reader in readers] == [1, 1]
    assert "Big" not in quiet.heard
