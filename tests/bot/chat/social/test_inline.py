"""Inviting from a chat that the bot is not in."""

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
