"""A table of six on the smallest phone."""

from itertools import combinations

import pytest

from tests.bot.miniapp.browser.hands import Mouse

pytestmark = pytest.mark.world(mini_app=True)

NAMES = ["North", "Александр Петров", "Александра Константинопольская", "West", "Fifth", "Sixth"]
BOXES = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
LAND = "parts => parts.flatMap(part => part.getAnimations()).forEach(motion => motion.finish())"


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


async def test_long_names_that_begin_alike_are_told_apart_and_fit(world, open_app):
    people = await world.gather(NAMES)
    await world.deal(people, "6S | 7S | 8S | 9S | 10S | JS", "deck=52")
    phone = await open_app(people[0])
    await phone.shows()
    names = phone.app.locator(".seat .plate .name")
    shown = await names.evaluate_all(
        "names => names.map(name => [name.textContent, name.scrollWidth <= name.clientWidth])"
    )
    assert len(dict(shown)) == len(shown) >= 5
    assert all(fits for _, fits in shown)


async def test_neighbours_remarks_do_not_cover_each_other(world, open_app):
    people = await world.gather(NAMES)
    await world.deal(people, "6S | 7S | 8S | 9S | 10S | JS", "deck=52")
    phone = await open_app(people[0])
    await phone.shows()
    for person in people[1:4]:
        await person.say("a remark that is a good deal wider than one seat")
    await phone.shows(lambda frame: len(frame["talk"]["said"]) == 3)
    await phone.app.locator(".remark").evaluate_all(LAND)
    boxes = await phone.app.locator(".remark").evaluate_all(BOXES)
    assert len(boxes) == 3
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]


async def test_a_hint_covers_no_seat(world, open_app):
    north = world.person("North")
    world.hands = "6S | 7S | 8S | 9S | 10S | JS"
    choices = {"seats": "6", "deck": "52", "lead": "first"}
    await (await world.open_app(north)).do("solo", level="easy", choices=choices)
    phone = await open_app(north)
    await Mouse(phone).press("Hint")
    await phone.shows(lambda frame: frame["advice"])
    (hint,) = await phone.app.locator(".coach").evaluate_all(BOXES)
    seats = await phone.app.locator(".seat .avatar").evaluate_all(BOXES)
    assert not [seat for seat in seats if overlap(hint, seat)]


async def test_a_card_is_dragged_to_the_hands_other_row(world, open_app):
    north, east = await world.game(
        "6S 6H 6D 6C 7S 7H | 2S", "deck=52 limit=none first-five=off stake=0"
    )
    leader, taker = [await world.open_app(person) for person in (north, east)]
    while len(taker["hand"]) < 20:
        await leader.play(leader.idea())
        await taker.play("take")
        while leader["duty"] == "pass":
            await leader.play(leader.idea())
    phone = await open_app(east)
    await phone.shows()
    first, *_, last = cards = await phone.hand()
    upper, lower = [await phone.card(card).bounding_box() for card in (first, last)]
    assert lower["y"] > upper["y"] + 20
    await Mouse(phone).lay(last, phone.card(cards[1]))
    assert ((await phone.hand()).index(last) < 4, phone.moves) == (True, [])
