from bot.locales import LANGUAGES
from tests.bot.story.people import from_bot, labels


async def test_a_newcomer_whose_language_is_missing_is_offered_the_others_once(world):
    north = world.person("North", language="fr")
    await north.say("/start")
    offer = from_bot(north.chat)[-1]
    assert [label for row in labels(offer) for label in row] == list(LANGUAGES.values())
    await north.say("/rules")
    assert north.heard.count("I do not speak your language") == 1
    await north.tap("Русский")
    assert "Дурак" in offer.text


async def test_a_newcomer_with_a_regional_tag_is_greeted_in_their_language(world):
    north = world.person("North", language="es-mx")
    await north.say("/start")
    assert len(from_bot(north.chat)) == 1
    assert "amigos" in north.last
