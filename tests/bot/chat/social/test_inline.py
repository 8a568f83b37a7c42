"""Inviting from a chat that the bot is not in."""

import pytest
from playwright.async_api import expect

from bot.sandbox.page.room import Room
from bot.sandbox.page.routes import serve_page
from tests.bot.sandbox.browser import Tab, tap
from tests.bot.story.people import showing


async def test_a_card_brings_a_newcomer_to_its_senders_table_and_then_goes_stale(world):
    north, east, south = (world.person(name) for name in ("<North>", "East", "South"))
    telegram = world.telegram
    chat = telegram.add_group("Family", [north.user, east.user, south.user])
    offer = await telegram.query(north.user, chat)
    assert not offer.articles
    telegram.open_link(north.user, offer.button.url)
    await world.settle()

    for typed in ("", "h", "hi"):
        (article,) = (await telegram.query(north.user, chat, typed)).articles
    card = telegram.send_article(north.user, chat, article)
    assert "<North> invites you" in card.text
    assert not world.sql("SELECT * FROM tables")
    await east.tap("Take my seat", card)
    assert "East is here" in north.last
    await north.tap("Start")
    assert "North" in east.sees

    await south.tap("Take my seat", card)
    assert "already begun" in south.last
    assert showing(south.chat, "Quick game")


async def send_card(world, sender, friend):
    chat = world.telegram.add_group("Family", [sender.user, friend.user])
    (article,) = (await world.telegram.query(sender.user, chat)).articles
    return world.telegram.send_article(sender.user, chat, article)


@pytest.mark.parametrize("lobby_first", [True, False])
async def test_a_card_leads_to_the_groups_lobby_in_which_its_sender_sits(world, lobby_first):
    (north,), friend = await world.gather(1), world.person("Friend")
    if lobby_first:
        await north.say("/durak", world.group)
    card = await send_card(world, north, friend)
    if not lobby_first:
        await north.say("/durak", world.group)
    await friend.tap("Take my seat", card)
    await north.tap("Start", world.group)
    assert "North" in friend.sees


async def guest_of_a_solo_player(world):
    (north,), friend = await world.gather(1), world.person("Friend")
    await north.browse("/play", "Against the computer", "Free game", "Deal")
    await friend.tap("Take my seat", await send_card(world, north, friend))
    assert "Friend has opened your invitation, and is waiting" in north.last
    assert "No answer yet from: North" in friend.last
    assert north.cards
    return north, friend


async def test_a_cards_sender_leaves_a_game_with_computers_only_by_choice_and_then_hosts(world):
    north, friend = await guest_of_a_solo_player(world)
    await north.tap("Join")
    assert "This game is set aside" in north.heard
    assert "North 👑" in friend.last
    await north.tap("Start")
    assert "North" in friend.sees


async def test_a_cards_sender_may_decline_and_play_on(world):
    north, friend = await guest_of_a_solo_player(world)
    await north.tap("Decline")
    assert "North does not want to play now" in friend.heard
    assert north.cards


async def test_the_sandboxs_page_sends_a_card(world, browser):
    room = Room(world.telegram)
    world.telegram.say(room.admin, room.admin.chat, "/play")
    await world.settle()
    async with serve_page(room) as address:
        tab = await Tab.open(browser, address)
        await tap(tab.page.locator("#private"), "Private table")
        await tap(tab.page.locator("#private"), "Invite in any chat")
        await expect(tab.page.locator("#group .results button")).to_be_visible()
        await tap(tab.page.locator("#group"), "Invite to a game")
        await tab.become(room.people[1].name)
        await tap(tab.page.locator("#group"), "Take my seat")
        await expect(tab.page.locator("#private")).to_contain_text("2 of 6 seats")
        assert not tab.faults
        await tab.page.close()
