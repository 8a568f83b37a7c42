"""After any tap, what then stands under the finger is the same button, harmless, or ignored.

People tap at random through real lobbies and games. The chat is scrolled to its bottom, so a
message that changes height grows or shrinks at its top.
"""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pytest

from tests.bot.story.people import from_bot, labels, plain

pytestmark = pytest.mark.world(mini_app=True)

VARIANTS = [
    (2, ""),
    (2, "cheating=on transfer=on"),
    (3, "cheating=on show=on deck=24"),
    (3, "transfer=on throw-in=neighbours deck=24"),
    (4, "teams=on cheating=on deck=24 first-five=off"),
    (5, "deck=52 limit=none show=on draw=off"),
    (1, "cheating=on transfer=on deck=24"),
]
# They end the walk, or answer in a message of their own.
NOT_TAPPED = ("resign:", "rude:", "close:", "start", "-")
# Even a slow second tap must not find these: each costs coins, a turn or a mark.
COSTLY = ("doubt:", "perk:", "reserve:")


def under_finger(message, up, left, right):
    """The buttons in the row `up` from the bottom that overlap this part of its width."""
    row = message.buttons[-1 - up] if up < len(message.buttons) else []
    return [b for i, b in enumerate(row) if i / len(row) < right and left < (i + 1) / len(row)]


def spots(message):
    for up, row in enumerate(reversed(message.buttons)):
        for i, button in enumerate(row):
            if button.data and not button.data.startswith(NOT_TAPPED):
                yield button, (up, i / len(row), (i + 1) / len(row))


async def tap(world, person, message, button):
    """Wait for the answer and the redraw. Unlike `settle`, this needs no time to pass."""
    answer = await world.telegram.tap(person.user, message, button.data)
    while not world.app.chat.queues.idle:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    return answer


def traces(world, person, message):
    """All that a tap can change."""
    tables = [
        (table.game.moves, [seat.reactions_sent for seat in table.seats])
        for table in world.core.tables.store.games
    ]
    return tables, world.core.tables.store.lobbies, labels(message), world.money(person)


@asynccontextmanager
async def one_moment(world):
    async with world.instant():
        yield
    await world.settle()
    await world.look()


async def double_tap(world, person, message, button, spot):
    async with one_moment(world):
        await tap(world, person, message, button)
        await world.look(0.25)
        message = from_bot(message.chat)[-1]
        for second in under_finger(message, *spot):
            story = f"{button.text}, then {second.text} in {labels(message)}"
            assert not second.web_app, story
            assert "startapp" not in (second.url or ""), story
            if second.data not in (None, button.data):
                assert not second.data.startswith(COSTLY), story
                before = traces(world, person, message)
                assert not (await tap(world, person, message, second)).text, story
                assert traces(world, person, message) == before, story


async def deal(world, players, options):
    people = await world.gather(players)
    await world.seat(people, f"{options} speed=slow stake=0")
    if players == 1:
        for label in ("Add computer", "Easy"):
            await people[0].tap(label, world.group)
    await people[0].tap("Start", world.group)
    for person in people:
        world.set_money(person, coins=1000)
    return people


async def tap_through_a_game(world, people, rng, most_taps):
    taps = 0
    while taps < most_taps and world.core.tables.store.games:
        movers = [person for person in people if person.idea()]
        person = rng.choice(movers if movers and rng.random() < 0.8 else people)
        idea, choices = person.idea(), list(spots(person.hand))
        sensible = [each for each in choices if plain(each[0].text).strip("★▸•") == idea]
        sensible = sensible or [each for each in choices if each[0].text in ("Back", "Play on")]
        if choices:
            choice = rng.choice(sensible if sensible and rng.random() < 0.7 else choices)
            await double_tap(world, person, person.hand, *choice)
            taps += 1
    assert taps > 10  # a game of 24 cards can be this short


@pytest.mark.parametrize(("players", "options"), VARIANTS)
async def test_in_the_first_bouts(world, players, options):
    await tap_through_a_game(world, await deal(world, players, options), Random(0), 60)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize(("players", "options"), VARIANTS)
async def test_in_whole_games(world, players, options, seed):
    world.rng.seed(seed)
    await tap_through_a_game(world, await deal(world, players, options), Random(seed), 3000)
    assert not world.core.tables.store.games


@pytest.mark.parametrize("seed", range(2))
async def test_in_a_groups_lobby(world, seed):
    host, *guests = people = await world.gather(6)
    await world.seat(people[:5], "stake=0")
    rng, lobby = Random(seed), from_bot(world.group)[-1]
    for _ in range(60):
        button, spot = rng.choice(list(spots(lobby)))
        if button.data.startswith(("join:", "leave:", "side:")):
            await double_tap(world, rng.choice(guests), lobby, button, spot)
        elif button.data != f"rm:1:{world.player_id(host.user.id)}":
            await double_tap(world, host, lobby, button, spot)
    assert world.core.tables.store.lobbies


@pytest.mark.parametrize("page", ["/start", "/rules", "/help"])
async def test_where_a_new_lobby_comes_under_the_finger(world, page):
    (north,) = await world.gather(1)
    await north.say(page, world.group)
    message = from_bot(world.group)[-1]
    choice = next(each for each in spots(message) if "New game" in each[0].text)
    await double_tap(world, north, message, *choice)
    assert "North 👑" in world.last
