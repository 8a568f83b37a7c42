"""Steps that tests of tables share. Each acts on the bench's latest table."""

import pytest

from bot.core.refusals import Refused
from engine import Card, Ending, Rules
from engine.ai import Level, quick_move
from engine.table.clock import Duty

HOUR = 3600
LONGEST_PAUSE = 3
"""Before an automatic pass or a computer's move."""


async def refusal(attempt):
    with pytest.raises(Refused) as refused:
        await attempt
    return refused.value.reason


async def table(bench):
    """A lobby or a game, as a spectator sees it."""
    return (await bench.snapshot()).table


async def view(bench, person=None):
    return (await bench.snapshot(person)).view


async def seat(bench, person):
    return (await bench.snapshot(person)).seat


async def clock(bench, person):
    return (await seat(bench, person)).clock


async def holds(bench, person, card):
    return Card.parse(card) in (await view(bench, person)).hand


async def on_the_table(bench):
    """Like "6S/7S 6H"."""
    pairs = (await view(bench)).table
    return " ".join(f"{p.attack}/{p.cover}" if p.cover else str(p.attack) for p in pairs)


async def timed_out(bench):
    """The player who has run out of time, if anyone has."""
    snapshot = await bench.snapshot()
    if not (result := snapshot.view.result):
        return None
    assert result.ending is Ending.TIMED_OUT
    return snapshot.players[snapshot.table.player_at(result.fool)].name


async def coins(bench, person):
    return (await bench.core.money.wallets.of(person.id)).coins


def spend_coins(bench, person, count):
    row = (f"spent:{person.id}", f"player:{person.id}", count)
    bench.sql("INSERT INTO transfers VALUES (NULL, ?, 0, 'coins', ?, 'house', ?)", *row)


def hear(bench, person):
    """A front end reports each thing that a person does."""
    bench.core.people.players.hear(person.id, bench.now)


async def join(bench, person):
    hear(bench, person)
    lobby = await table(bench)
    await bench.tables.lobbies.join(person, lobby.token, lobby.setup.fingerprint)
    await bench.wait(0)


async def start(bench, person):
    hear(bench, person)
    await bench.tables.lobbies.start(person, bench.table_id)
    await bench.wait(0)


async def rematch(bench, *people):
    """The first calls it, and the others follow."""
    previous = bench.table_id
    for person in people:
        hear(bench, person)
        bench.table_id = (await bench.tables.rematches.call(person, previous)).id
        await bench.wait(0)


async def use(bench, person, perk):
    await bench.tables.perks.use(person, bench.table_id, (await view(bench)).bout, perk)
    await bench.wait(0)


async def show_up(bench, *people):
    for person in people:
        hear(bench, person)
        await bench.tables.play.show_up(person, bench.tables.snapshots.seated_at(person.id))
    await bench.wait(0)


async def bout(bench, attacker, defender, pairs):
    """Like "6S/7S 7H/take"."""
    for attack, answer in (pair.split("/") for pair in pairs.split()):
        await bench.move(attacker, f"attack {attack}")
        await bench.move(defender, "take" if answer == "take" else f"beat {attack} {answer}")


async def against_computers(bench, person, level=Level.NORMAL, count=1, **rules):
    hear(bench, person)
    matchmaking = bench.tables.matchmaking
    game = await matchmaking.against_computers(person, level, count, Rules(**rules), at_once=True)
    bench.table_id = game.id
    await bench.wait(0)


async def deal_with_computers(bench, people, levels, hands, options=""):
    """The computers sit after the people."""
    await bench.lobby(people, f"lead=first {options}")
    for level in levels:
        await bench.tables.hosting.add_computer(people[0], bench.table_id, level)
    for guest in people[1:]:
        await join(bench, guest)
    bench._hands = hands
    await start(bench, people[0])


async def play_out(bench, person):
    """Against computers."""
    while (snapshot := await bench.snapshot(person)).table.live:
        if snapshot.seat.clock and snapshot.seat.clock.duty in (Duty.LEAD, Duty.DEFEND, Duty.PASS):
            await bench.move(person, str(quick_move(snapshot.view)).partition(" ")[2])
        else:
            await bench.wait(LONGEST_PAUSE)


NORTH_GOES_OUT = (
    "9S 9H 9D 10S 10H 10D | 10C | JS | JH",
    "deck=24 first-five=off throw-in=neighbours",
)
"""The hands and options for `north_goes_out`."""


async def north_goes_out(bench, north, east):
    await bench.move(north, "attack 9S 9H 9D")
    await bench.move(east, "beat 9S 10C", "take")
    await bench.move(north, "attack 10S 10H 10D")
