"""Inviting from a chat that the bot is not in."""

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
