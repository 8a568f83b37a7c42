"""Games over days, by keyboard."""

import re

import pytest

from engine.scoring.calendar import DAY, day_start
from tests.bot.story.people import find_button, from_bot, labels, plain, showing

DAYS, HOUR = "speed=days", 3600
HANDS = "6S 6H 7H 10D JD AC | 7S 8S 8H 9H KD AD"


async def at(world, hour):
    """Go on to this hour, in UTC."""
    await world.wait((day_start(world.now()) + hour * HOUR - world.now()) % DAY)


async def dealt(world, hour=12, hands=HANDS):
    people = await world.gather(hands.count("|") + 1)
    await at(world, hour)
    await world.deal(people, hands, DAYS)
    await world.wait(60)
    return people


def rings(world, person, since):
    """For each new message, whether it made a sound."""
    sent = (call for call in world.calls_to(person.chat, since) if call.method == "sendMessage")
    return [not call.params.get("disable_notification") for call in sent]


def now(world):
    return len(world.telegram.calls)


async def test_a_move_rings_once_and_reminds_once_whatever_restarts(world):
    north, east = await dealt(world, hour=14)
    since = now(world)
    await north.play("6♠")
    assert east.sees.startswith("🗓 Cards: North · Your move")
    await world.wait(60)
    await north.play("6♥")
    for hours, count in ((10, 1), (9, 1), (2, 2), (2, 2)):
        await world.restart(after=DAY)
        await world.wait(hours * HOUR, step=HOUR)
        assert len(rings(world, east, since)) == count
    assert east.sees.startswith("⏰")
    assert sum("Trumps" in message.text for message in from_bot(east.chat)) == 1
    await world.wait(2 * HOUR, step=HOUR)
    assert "East is the fool" in world.last
    sent = [c for c in world.calls_to(world.group, since) if c.method.startswith("send")]
    assert len(sent) == 1


async def test_nothing_sounds_in_a_players_night_and_their_reminder_comes_in_the_evening(world):
    north, east = await dealt(world, hour=22)
    await east.browse("/games", "My clock differs")
    await east.tap("03:01")  # five hours ahead
    await east.tap(labels(from_bot(east.chat)[-1])[0][0])
    assert re.search(r"Time zone: \w+/", east.last)
    await world.wait(60)
    since = now(world)
    await north.play("6♠")
    await at(world, 15.5)
    assert rings(world, east, since) == [False]
    await at(world, 16.5)
    assert rings(world, east, since) == [False, True]
    await world.wait(6 * HOUR, step=HOUR / 2)
    assert rings(world, east, since) == [False, True, False]
    assert "East is the fool" in world.last


async def test_a_call_that_could_not_be_sent_before_a_restart_is_made_after_it(world):
    north, east = await dealt(world)
    fault, world.faulty = world.telegram.fail(502, chat=east.chat), True
    await north.play("6♠")
    await world.stop()
    fault.heal()
    world.faulty, since = False, now(world)
    await world.restart(after=2 * DAY)
    await world.wait(70, step=35)
    assert (len(rings(world, east, since)), "Your move" in east.sees) == (1, True)


@pytest.mark.world(longest_silence=30)
async def test_the_time_for_which_telegram_was_down_is_added_back(world):
    north, east = await world.gather()
    await world.deal([north, east], HANDS, DAYS)
    await world.wait(3 * DAY)  # with no sign of life, which is an outage
    await north.say("/games")
    assert "Your move · ⏱ 24 h" in north.last


async def test_a_hand_tells_what_has_happened_and_what_was_done_for_its_player(world):
    north, east = await dealt(world)
    await north.play("A♣")
    await world.wait(60)
    assert "North led A♣.\n⚙ You had nothing to beat it with.\nYou took the cards." in east.sees
    await north.play("Orders", "≤7")
    assert find_button(north.hand, "✓ ≤7")
    await north.play("Back", "6♠")
    await east.play("7♠")
    assert "East beat 6♠ with 7♠.\n⚙ You threw in 6♦." in north.sees
    assert ("North threw in 6♦." in east.sees, "⚙" in east.sees) == (True, False)


async def test_a_player_who_takes_by_hand_is_asked_and_may_mark_cards_for_a_bout(world):
    north, east = await dealt(world)
    await east.play("Orders", "Take if I cannot beat", "Back")
    await north.play("A♣")
    assert "Your move" in east.sees
    await east.play("Take")
    await north.play("6♠", "Orders", "7♥", "Back")
    await east.play("7♠")
    assert "North threw in 7♥." in east.sees


async def test_games_lists_them_and_one_tap_leads_from_a_move_to_the_next(world):
    north, east = await dealt(world)
    await north.browse("/games", "Private table")
    link = from_bot(north.chat)[-1].text.rpartition("start=")[2].strip()
    world.hands = "9C 10C | JC"
    await east.say(f"/start {link}")
    await north.browse("/games", "East", "Rules", "Other rules", "First seat leads")
    await east.tap("Ready")
    await north.tap("Start")
    await world.wait(60)

    await north.say("/games")
    assert labels(from_bot(north.chat)[-1])[:2] == [["👉 1. Cards: East"], ["👉 2. East"]]
    await north.tap("1. Cards")
    await north.play("6♠", "Next game")
    assert north.last.startswith("🗓 East · Your move")
    await north.play("9♣", "My games")
    assert north.last.count("Waiting for: East") == 2


async def test_commands_that_name_no_game_ask_which_and_a_groups_link_names_its_own(world):
    north, east = await dealt(world)
    first = world.table
    await world.deal([east, north], HANDS, DAYS)
    for command in ("/hand", "/leave"):
        await north.say(command)
        assert north.last == "Which game?"
    await north.tap("My hand", first)
    assert "lead a card" in north.last
    await north.say("good luck")
    assert ["good luck" in plain(m.text) for m in from_bot(east.chat) if "Trumps" in m.text] == [
        True,
        False,
    ]
    await north.say("/leave", reply_to=north.hand)
    await north.play("Yes, surrender")
    await east.say("/table", world.group)
    assert "Waiting for East to lead" in world.last


async def test_a_call_waits_while_its_player_is_busy_at_a_live_table(world):
    north, east = await dealt(world)
    south = world.person("South")
    for person in (east, south):
        await person.browse("/play", "Quick game")
    live, since = east.hand, now(world)
    await north.play("6♠")
    assert (rings(world, east, since), east.hand) == ([], live)
    await east.surrender()
    await world.wait(70, step=35)
    assert east.last.startswith("🗓 Cards: North · Your move")


async def test_a_friend_who_is_at_a_live_table_is_invited_to_a_lobby_over_days(world):
    north, east = await world.gather()
    await east.say("/friends")
    await north.say("/start " + east.last.rpartition("start=")[2].strip())
    await north.tap("Add friend")
    await east.browse("/play", "Quick game")
    await north.browse("/games", "Private table", "Invite friends")
    assert await north.tap("Invite") == "Invitation sent."
    await east.tap("Join", showing(east.chat, "Decline"))
    await north.tap("Start")
    assert "🗓 North" in east.sees


async def test_a_whole_game_counts_like_any_other_and_has_a_rematch_days_later(world):
    north, east = people = await world.gather()
    await world.deal(people, None, f"{DAYS} deck=24")
    while "is the fool" not in world.last and "no fool" not in world.last:
        await world.wait(HOUR)
        mover = next(person for person in people if "Your move" in person.sees)
        await mover.play(mover.idea())
    assert sorted(world.money(person)[0] for person in people) == [900, 1100]
    await north.say("/championship", world.group)
    assert "1 game" in world.last
    for person in (north, east):
        await world.wait(2 * DAY)
        await person.tap("Rematch", showing(world.group, "Rematch"))
    assert "Trumps" in world.last


async def test_a_reply_to_a_hand_means_its_game_also_after_a_restart(world):
    north, east = await dealt(world)
    hand = north.hand
    await world.restart()
    await north.say("/durak", world.group)
    await north.say("hello", reply_to=hand)
    assert "hello" in east.sees
    await world.restart()
    await north.say("/leave", reply_to=north.hand)
    assert (len(world.app.core.tables.store.lobbies), "Surrender" in north.sees) == (1, True)


async def test_a_covered_hand_rings_after_a_restart_although_its_player_has_just_tapped(world):
    north, east = await dealt(world)
    await east.say("/help")
    await world.restart()
    await east.tap("Orders", east.hand)
    await east.tap("Back", east.hand)
    since = now(world)
    await north.play("6♠")
    await world.wait(HOUR, step=600)
    assert rings(world, east, since) == [True]


async def test_in_a_group_a_live_table_is_meant_before_a_game_over_days(world):
    north, _ = await dealt(world)
    await north.say("/durak", world.group)
    await north.say("/table", world.group)
    assert find_button(from_bot(world.group)[-1], "Join")
