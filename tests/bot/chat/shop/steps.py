"""Steps that the tests of moderation and payments share."""

import pytest

from tests.bot.story.people import from_bot

selling = pytest.mark.world(settings={"payments": True, "operator_contact": "@operator"})


def file_of(world, person):
    return f"/mod {world.player_id(person.user.id)}"


def dump(world):
    names = [name for (name,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return repr({name: world.sql(f"SELECT * FROM {name}") for name in names})


async def invoice(person):
    await person.browse("/shop", "Buy coins")
    assert "cannot be cashed out" in person.last
    await person.tap("I accept")
    await person.tap("100 🪙")
    return from_bot(person.chat)[-1]


async def pay(world, person):
    charge = await world.telegram.pay(person.user, await invoice(person))
    await world.settle()
    return charge
