import asyncio

import pytest

from bot.core.people import Preferences
from tests.bot.story.people import find_button, from_bot, labels

HANDS = "6S 6H 7D 8C JS QH | 9S 9H 6D 7C 10S 8D"


async def test_one_tap_plays_a_card_and_everyone_sees_it(world):
    north, east = await world.game(HANDS)
    await north.play("7♦")
    assert "7♦ ← ?" in world.shows
    assert "North led 7♦.\nYour move: beat or take." in east.sees
    assert "To transfer" not in east.sees

    await east.play("8♦")
    assert "7♦ ← 8♦" in north.sees


async def test_a_second_tap_is_asked_only_for_a_real_choice(world):
    north, east = await world.game(HANDS)
    await north.play("6 ×2")
    await east.play("7♣")
    assert labels(east.hand)[0] == ["Beat 6♥", "Beat 6♠"]

    choice = find_button(east.hand, "Beat 6♥").data
    await world.restart()
    assert not await east.send(choice, east.hand), "the choice outlives a restart"
    await east.play("9♠")
    assert "6♥ ← 7♣\n6♠ ← 9♠" in north.sees


async def test_a_trump_of_the_same_rank_may_beat_or_transfer(world):
    north, east = await world.game("7S | 7C", "transfer=on")
    await north.play("7♠")
    assert "To transfer, tap a card of the same rank: 7♣" in east.sees
    await east.play("7♣")
    assert labels(east.hand)[0] == ["Beat 7♠", "↪ Transfer"]
    await east.play("Transfer")
    assert "East transferred with 7♣.\nYour move" in north.sees


async def test_a_tap_meant_as_a_throw_in_never_becomes_a_defence(world):
    north, east = await world.game("7S 7C | 7H", "transfer=on")
    await north.play("7♠")
    stale = find_button(north.hand, "7♣").data
    await east.play("7♥")
    assert "table has changed" in await north.send(stale, north.hand)


async def test_a_refused_tap_gets_the_reason_and_posts_nothing(world):
    north, east = await world.game(HANDS)
    await north.play("7♦")
    calls = len(world.telegram.calls)
    assert await east.tap("6♦") == "6♦ does not beat 7♦."
    assert await north.tap("J♠") == "J♠ matches no rank on the table."
    assert {call.method for call in world.telegram.calls[calls:]} <= {
        "answerCallbackQuery",
        "getUpdates",
    }


async def test_a_button_tapped_four_times_counts_once_and_shows_no_error(world):
    north, _ = await world.game(HANDS)
    answers = await asyncio.gather(*(north.press("6♠") for _ in range(4)))
    assert [answer.text for answer in answers] == [""] * 4
    assert world.sql("SELECT move FROM moves") == [("1 attack 6S",)]


async def test_take_never_applies_to_a_table_that_the_player_has_not_seen(world):
    north, east = await world.game(HANDS)
    await north.play("6♠")
    stale = find_button(east.hand, "Take").data
    await north.play("6♥")
    assert "table has changed" in await east.send(stale, east.hand)
    assert "Take" in labels(east.hand)[-1]


async def test_a_button_from_an_earlier_bout_gets_a_toast_and_nothing_else(world):
    north, east = await world.game(HANDS)
    stale = find_button(north.hand, "Q♥").data
    await north.play("J♠")
    await east.play("Take")
    calls = len(world.telegram.calls)
    assert await north.send(stale, north.hand) == "That bout is over."
    assert not world.calls_to(world.group, calls)
    assert "Q♥" in north.cards


async def test_two_taps_select_and_then_play(world):
    north, east = await world.game(HANDS)
    await north.play("More", "Settings", "Two taps play", "Back", "J♠")
    assert "Tap J♠ again" in north.sees
    await north.play("Q♥", "Q♥")
    assert "Q♥ ← ?" in east.sees


async def test_the_sort_order_is_remembered(world):
    north, _ = await world.game(HANDS)
    await north.play("More", "Settings", "Sort by rank", "Trumps left", "High to low", "Back")
    await world.restart()
    assert north.cards == ["8♣", "Q♥", "J♠", "7♦", "6♠", "6♥"]


async def test_hand_sends_it_again_and_deletes_the_old_one(world):
    north, _ = await world.game(HANDS)
    old = north.hand
    await north.tap("My hand", world.group)
    assert old.deleted
    assert north.hand is from_bot(north.chat)[-1]


async def test_leave_in_a_game_is_a_surrender_that_must_be_confirmed(world):
    north, east = await world.game(HANDS)
    await east.say("/leave", world.group)
    await east.play("Play on")
    assert "lead a card" in north.sees

    await north.say("/leave")
    await north.play("Yes, surrender")
    assert all("North is the fool" in text for text in (world.last, north.last, east.last))


async def test_screens_do_not_show_who_has_passed(world):
    north, east, south, _ = await world.game("6S 6H | 7S | 6D | 7H")
    await north.play("6♠")
    await east.play("Take")
    before = world.shows, east.sees, north.hand.edits
    await south.play("Pass")
    assert (world.shows, east.sees, north.hand.edits) == before


async def test_a_stranger_cannot_play_with_anothers_button(world):
    north, east, south = await world.gather(3)
    await world.deal([north, east], HANDS)
    data = find_button(north.hand, "6♠").data
    assert await south.send(data, world.table) == "You are not at this table."
    assert await east.send(data, world.table)
    assert not world.sql("SELECT * FROM moves")


async def test_the_settings_can_be_changed_from_the_hand_and_by_their_command(world):
    north, _ = await world.game(HANDS)
    await north.play("More", "Settings", "I pass myself", "Back")
    await north.browse("/settings", "Highlight")
    player = await world.core.people.players.get(world.player_id(north.user.id))
    assert player.preferences == Preferences(auto_pass=False, highlight=True)


@pytest.mark.parametrize("way", ["Back", "9♣"])
async def test_a_card_with_a_choice_to_make_can_be_unselected(world, way):
    north, east = await world.game("8D 8H 7S | 9C 10D")
    await north.play("8 ×2")
    before = labels(east.hand)
    await east.play("9♣")
    assert "What should 9♣ do?" in east.sees
    await east.play(way)
    assert labels(east.hand) == before
    assert "beat or take" in east.sees


async def test_a_card_that_awaits_its_second_tap_can_be_unselected(world):
    north, _ = await world.game("8D 8H 7S | 9C 10D")
    await north.play("More", "Settings", "Two taps play", "Back", "7♠", "Back")
    assert "lead a card" in north.sees
    await north.play("7♠")
    assert "← ?" not in world.shows
    await north.play("7♠")
    assert "7♠ ← ?" in world.shows


@pytest.mark.parametrize("pictures", [False, True])
async def test_who_is_taking_is_said_until_the_bout_closes(world, pictures):
    world.pictures = pictures
    north, east = await world.game("8D 8H 8S | 9C 10D")
    await north.play("8♦")
    await east.play("Take")
    await north.play("8♥")
    assert "North threw in 8♥.\nEast is taking." in world.shows
    assert "East is taking." in north.sees
    assert "You are taking." in east.sees
    await north.play("Pass")
    assert "taking" not in world.shows + north.sees + east.sees


async def test_a_repeated_reaction_changes_every_screen(world):
    north, east = await world.game("8D | 9C")
    for shown in ("💬👍", "💭👍", "🗨👍", "💬👍"):
        await north.play("👍")
        assert all(shown in text for text in (north.sees, east.sees, world.shows))
