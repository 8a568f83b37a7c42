"""Steps of a tournament on the bench."""

from engine.table import EventKind
from tests.bot.core.shortcuts import close_bout


async def announce(bench, admin, kind=EventKind.TOURNAMENT, **choices):
    bench.group = await bench.core.people.groups.meet(-1, "Cards", "en")
    bench.roles.admins.add(admin.id)
    registry = bench.core.events.registry
    token = (await registry.draft(admin, kind, bench.group)).event.token
    for option, value in choices.items():
        await registry.choose(admin, token, option, str(value))
    await registry.announce(admin, token)
    bench.token = token


async def register(bench, *people):
    for person in people:
        await bench.core.events.registry.sign_up(person, bench.token)


async def open_cup(bench, entrants, **choices):
    """The first entrant is the organiser."""
    people = await bench.people(entrants)
    await announce(bench, people[0], **choices)
    await register(bench, *people)
    return people


async def cup(bench):
    return (await bench.core.events.pages.with_token(bench.group, bench.token)).event


async def call_off(bench, admin):
    bench.roles.admins.add(admin.id)
    await bench.core.events.registry.cancel(admin, bench.token)


async def wait_for_start(bench, less=0):
    await bench.wait((await cup(bench)).starts_at - bench.now - less)


async def start(bench):
    await wait_for_start(bench)
    await call_matches(bench)


async def call_matches(bench):
    await bench.wait(0)
    await bench.wait(5)


def pairs(bench, people):
    """Those who now sit at a match, in the order of `people`."""
    matches = (table for table in bench.tables.store.games if table.kind == "match")
    return [[person for person in people if table.seat(person.id)] for table in matches]


async def show_up(bench, people):
    for person in people:
        await bench.tables.play.show_up(person, bench.tables.snapshots.seated_at(person.id))


async def take_twice(bench, pair):
    for _ in range(2):
        snapshots = {person: await bench.snapshot(person) for person in pair}
        attacker, defender = sorted(
            pair, key=lambda p: snapshots[p].view.seat == snapshots[p].view.defender
        )
        await bench.move(attacker, f"attack {min(snapshots[attacker].view.hand)}")
        await bench.move(defender, "take")
        await close_bout(bench, snapshots[attacker].table.id)


async def play_round(bench, people, early=True):
    """Of each pair, whoever comes later in `people` gives up, in the third bout unless `early`."""
    playing = pairs(bench, people)
    for pair in playing:
        await (show_up if early else take_twice)(bench, pair)
        await bench.move(pair[-1], "resign")
    await call_matches(bench)
    return playing


async def play_through(bench, people, early=True):
    while await play_round(bench, people, early):
        pass


def medals(bench):
    sql = "SELECT name FROM honours JOIN players ON players.id = player_id ORDER BY place"
    return [name for (name,) in bench.sql(sql)]
