"""Steps that tournament tests share."""

from tests.bot.story.people import from_bot, labels, plain, showing


async def announce(world, admin, *choices):
    await admin.say("/tournament", world.group)
    for label in ("New tournament", *choices, "Announce"):
        assert not await admin.tap(label, world.group)


async def open_cup(world, entrants, *choices):
    people = await world.gather(entrants)
    await announce(world, people[0], *choices)
    for person in people:
        assert "You are in" in await person.tap("Register", world.group)
    return people


async def start(world):
    await world.wait(world.sql("SELECT max(starts_at) FROM tournaments")[0][0] - world.pace.now())
    await call_matches(world)


async def call_matches(world):
    await world.wait(3, step=1)


async def play_round(world, people, early=True):
    """Of each pair, whoever comes later in `people` gives up, in the third bout unless `early`."""
    playing = [person for person in people if showing(person.chat, "More")]
    for table in world.core.tables.store.live:
        pair = [p for p in playing if world.player_id(p.user.id) in table.player_ids]
        if table.kind == "match":
            while not early and (await world.core.tables.store.get(table.id)).game.view().bout < 3:
                mover = next(person for person in pair if person.idea())
                await mover.play("Take" if "Take" in labels(mover.hand)[-1] else mover.idea())
            await pair[-1].surrender()
    await call_matches(world)
    return playing


async def play_through(world, people, early=True):
    while await play_round(world, people, early):
        pass


def bracket(world):
    return plain(next(m for m in from_bot(world.group) if "Prize pool" in m.text).text)


def credits(world, people):
    return [world.money(person)[0] for person in people]
