"""What the tests of the Mini App share."""

import pytest

with_the_app = pytest.mark.world(mini_app=True)
noticing_outages = pytest.mark.world(mini_app=True, longest_silence=30)


async def open_apps(world, people):
    return [await world.open_app(person) for person in people]


async def play_out(world, pages):
    while not all(page["over"] for page in pages):
        page = next(page for page in pages if page.idea())
        assert not await page.request("move", seq=page["seq"], move=page.idea())
        await world.settle()


def buttons(message):
    return [button for row in message.buttons for button in row]


def token_in(message):
    """Of the table to which a group's message links."""
    return next(b.url for b in buttons(message) if "startapp=" in (b.url or "")).split("=")[1]


def moves(world):
    """Of the only game in play, as in its record."""
    (table,) = world.core.tables.store.games
    return [str(move) for move in table.game.moves]


def clock(world, seat):
    (table,) = world.core.tables.store.games
    return table.seats[seat - 1].clock


async def telegram_goes_down(world):
    fault = world.telegram.fail(502)
    world.faulty = True
    world.telegram.push({})
    await world.telegram.until(lambda: fault.hits)
    return fault
