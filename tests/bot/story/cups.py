"""Steps that tournament tests share."""

from tests.bot.story.people import find_button, from_bot, labels, plain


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
    await world.wait(world.sql("SELECT max(starts_at) FROM events")[0][0] - world.clocks.now())
    await call_matches(world)


async def call_matches(world):
    await world.wait(3, step=1)


def pairs(world, people):
    """Those who now sit at a match, in the order of `people`."""
    tables = dict(
        world.sql(
            """SELECT player_id, id FROM seats JOIN tables ON id = table_id
               WHERE kind = 'match' AND phase = 'playing'"""
        )
    )
    return [
        [person for person in people if tables.get(world.player_id(person.user.id)) == table]
        for table in sorted(set(tables.values()))
    ]


async def show_up(people):
    for person in people:
        if find_button(person.hand, "I am here"):
            await person.play("I am here")


async def take_twice(pair):
    takes = 0
    while takes < 2 or not any("lead a card" in person.sees for person in pair):
        mover = next(person for person in pair if person.idea())
        defending = "Take" in labels(mover.hand)[-1]
        await mover.play("Take" if defending else mover.idea())
        takes += defending


async def play_round(world, people, early=True):
    """Of each pair, whoever comes later in `people` gives up, in the third bout unless `early`."""
    playing = pairs(world, people)
    for pair in playing:
        await (show_up(pair) if early else take_twice(pair))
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
