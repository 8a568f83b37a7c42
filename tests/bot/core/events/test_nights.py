"""A game night deals once, to those who are there, and costs the others nothing."""

import json
from unittest.mock import patch

import pytest

from bot.core.people import Player
from bot.core.refusals import Reason
from engine.table import EventKind
from engine.table.event import seating, table_sizes
from tests.bot.chat.reading import notices
from tests.bot.core.events import steps as cups
from tests.bot.core.shortcuts import refused, set_money
from tests.bot.story.scripts import PAIR


async def announce(bench, count, **choices):
    """For an hour from now. Everyone signs up, and the first is the admin."""
    people = await bench.people(count)
    await cups.announce(bench, people[0], EventKind.NIGHT, **choices)
    await answer(bench, *people)
    return people


async def answer(bench, *people):
    for person in people:
        await bench.core.events.registry.sign_up(person, bench.token, here=True)


async def until(bench, minutes):
    """Wait until so many minutes after the start."""
    night = await cups.cup(bench)
    await bench.wait(night.starts_at + minutes * 60 - bench.now)


def tables(bench, people):
    games = bench.tables.store.games
    return [[person for person in people if game.seat(person.id)] for game in games]


def absences(bench, person):
    own = (n for chat, n in bench.notices if chat == person.chat)
    return [n.get("absence", n["kind"]) for n in own if n["kind"] in ("not-dealt", "shut-out")]


@pytest.mark.parametrize("most", range(2, 7))
def test_tables_are_even_and_leave_nobody_alone(most):
    assert table_sizes(1, most) == []
    for players in range(2, 61):
        sizes = table_sizes(players, most)
        assert sum(sizes) == players
        assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= max(3, most)
        assert (len(sizes) - 1) * most < players, "no fewer tables would do"


def test_like_sits_with_like():
    players = [Player(n, n, "", rating=r) for n, r in enumerate((5, 900, 0, 700, 30, 800, 600))]
    rating = {player.id: player.rating for player in players}
    ratings = [[rating[player_id] for player_id in table] for table in seating(rating, 4)]
    assert ratings == [[900, 800, 700, 600], [30, 5, 0]]


async def test_restarts_lose_and_repeat_nothing(bench):
    people = await announce(bench, 7, deck=24)
    for minutes in (-30, -5, 0):
        await until(bench, minutes)
        await bench.restart()
        if minutes == -5:
            await answer(bench, *people)
    assert tables(bench, people) == [people[:4], people[4:]]
    assert await bench.credits(*people) == [900] * 7
    assert bench.told(people[0]) == ["event-soon", "roll-call"]
    with refused(Reason.DEALT_IN):
        await answer(bench, people[0])
    with refused(Reason.ALREADY_DEALT):
        await bench.core.events.registry.cancel(people[0], bench.token)


async def test_whoever_cannot_play_is_told_why_and_loses_nothing(bench):
    people = await announce(bench, 7, stake=250)
    north, east, silent, busy, blocked, poor, barred = people
    await until(bench, -5)
    await answer(bench, north, east, busy, blocked, poor, barred)
    await bench.deal([busy, await bench.person("Other")], PAIR, "speed=slow stake=0")
    await bench.lobby([east])
    await bench.core.people.players.change(blocked.id, reachable=False)
    await set_money(bench, poor, 249)
    await bench.tables.hosting.bar(bench.group, barred.id, barred=True)
    await until(bench, 0)
    assert tables(bench, people) == [[busy], [north, east]]
    told = [absence for person in people for absence in absences(bench, person)]
    assert told == ["silent", "busy", "unreachable", "short", "shut-out"]
    assert await bench.credits(*people) == [750, 750, 1000, 1000, 1000, 249, 1000]
    assert "did not answer the roll call" in await notices(bench, silent)
    with refused(Reason.FINISH_FIRST):
        await answer(bench, busy)
    with refused(Reason.TOO_FEW_CREDITS):
        await answer(bench, poor)


async def test_calling_one_away_does_not_deal_their_lobby_to_another_who_is_due(bench):
    unready, ready = people = await announce(bench, 2)
    await until(bench, -5)
    await answer(bench, *people)
    await until(bench, -1)
    host = await bench.person("Host")
    lobby = await bench.lobby([host, ready])
    await bench.tables.lobbies.join(unready, lobby.token, terms=0)
    await bench.tables.lobbies.start(host, lobby.id)
    await until(bench, 0)
    assert tables(bench, [*people, host]) == [people]


async def test_nobody_is_dealt_away_from_a_tournament(bench):
    people = await announce(bench, 4)
    night = bench.token
    await bench.wait(10 * 60)
    await cups.announce(bench, people[0])
    await cups.register(bench, *people[:2])
    bench.token = night
    await until(bench, -5)
    await answer(bench, *people)
    await until(bench, 0)
    assert tables(bench, people) == [people[2:]]
    assert "tournament match ahead" in await notices(bench, people[0])


async def test_latecomers_gather_and_an_old_answer_lapses(bench):
    first, *late, last = people = await announce(bench, 5, speed="slow")
    await until(bench, -5)
    await answer(bench, first)
    await until(bench, 0)
    assert "Nobody else is here yet" in await notices(bench, first)
    await until(bench, 27)
    assert absences(bench, first) == ["alone"]
    for person in late:
        await answer(bench, person)
        await bench.wait(20)
    assert tables(bench, people) == [late]
    await answer(bench, last)
    await until(bench, 31)
    assert absences(bench, last) == ["silent", "alone"]
    with refused(Reason.NIGHT_OVER):
        await answer(bench, first)


@pytest.mark.parametrize(("stopped", "seconds"), [(-5, 290), (-5, 3600), (-20, 1500)])
async def test_an_outage_at_the_hour_calls_the_roll_anew(bench, stopped, seconds):
    people = await announce(bench, 3)
    await until(bench, stopped)
    await answer(bench, *people)
    await bench.restart(after=seconds)
    assert "the start has moved" in await notices(bench, people[2])
    assert not tables(bench, people)
    await answer(bench, *people[:2])
    await until(bench, 0)
    assert tables(bench, people) == [people[:2]]


async def test_a_night_that_the_bot_slept_through_is_called_off(bench):
    people = await announce(bench, 2)
    await bench.restart(after=4 * 3600)
    for reader in (*people, bench.group):
        assert bench.told(reader) == ["night-off"]
        assert "cut off at the hour" in await notices(bench, reader)


async def test_a_deal_that_fails_midway_leaves_nothing_and_is_tried_again(bench):
    people = await announce(bench, 4, seats=2)
    await until(bench, -5)
    await answer(bench, *people)
    deal = bench.tables.dealer.deal

    async def only_the_first(tx, lobby):
        if not lobby.seat(people[0].id):
            raise OSError("the disk is full")
        return await deal(tx, lobby)

    with (
        patch.object(bench.tables.dealer, "deal", only_the_first),
        patch("bot.core.events.store.log"),
    ):
        await until(bench, 0)
    assert await bench.credits(*people) == [1000] * 4
    await bench.wait(1)
    assert tables(bench, people) == [people[:2], people[2:]]
    assert (await bench.core.people.groups.get(bench.group.id)).setup.seats == 6


async def test_a_sign_up_and_a_time_zone_can_be_downloaded_and_go_with_the_account(bench):
    _, east = await announce(bench, 2)
    await bench.core.time_zones.report(east.id, "Asia/Almaty")
    stored = json.loads(await bench.core.moderation.accounts.everything(east))
    assert (len(stored["signups"]), stored["time_zones"][0]["zone"]) == (1, "Asia/Almaty")
    await bench.core.moderation.accounts.delete(east)
    await until(bench, -5)
    assert not bench.told(east)
    assert await bench.core.time_zones.of(east.id) is None


async def test_one_who_signs_up_after_the_reminder_gets_only_the_roll_call(bench):
    [early], late = await announce(bench, 1), await bench.person("Late")
    await until(bench, -20)
    await answer(bench, late)
    await until(bench, -10)
    await until(bench, -5)
    assert (bench.told(early), bench.told(late)) == (["event-soon", "roll-call"], ["roll-call"])
