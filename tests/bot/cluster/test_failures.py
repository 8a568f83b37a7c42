"""Every part is killed or cut off in mid-game, each for longer than a turn."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from aiohttp import ClientError

from bot.commands.audit import faults_in
from tests.bot.cluster.machines import needs_nats, until
from tests.bot.test_kill import stored_moves

pytestmark = [needs_nats, pytest.mark.slow]

TURN_SECONDS, OUTAGE_SECONDS = 6, 8


class Player:
    """Has no chat. Like the page, it reconnects to any gateway, and repeats an unanswered move."""

    def __init__(self, cluster, gateways, name, token=None):
        self._cluster, self._gateways, self._rng = cluster, gateways, Random(name)
        self._init_data = cluster.telegram.init_data(cluster.person(name).user, token)
        self._ids, self._unanswered = count(1000), None
        self.answered = []
        """Each move as its table, its bout, and a card or "take" or "pass"."""

    async def connect(self, gateway):
        self.page = page = await self._cluster.connect_to(gateway, self._init_data)
        await page.until(lambda: page.frames or page.close_code)

    async def play(self):
        while True:
            await asyncio.sleep(0.1)
            with suppress(ClientError, ConnectionError):
                if self.page.close_code:
                    await self.connect(self._rng.choice(self._gateways))
                else:
                    await self._act(self.page)

    async def _act(self, page):
        if not self._unanswered and (move := page.idea()):
            self._unanswered = page.frames[-1], move
        if self._unanswered:
            frame, move = self._unanswered
            if answer := await self._ask("move", seq=frame["seq"], move=move):
                self._unanswered = None
                self.answered += [(frame["table"], frame["bout"], move.split()[-1])] * answer["ok"]
        elif page.frames[-1].get("over"):
            await self._ask("rematch")

    async def _ask(self, kind, **fields):
        page, number = self.page, next(self._ids)
        await page.send(kind, id=number, **fields)
        await page.until(lambda: number in page.answers or page.close_code)
        return page.answers.get(number)


async def deal(cluster, gateways):
    """A staked game whose two players are at different gateways."""
    host = Player(cluster, gateways, "North")
    await host.connect(gateways[0])
    assert not await host.page.request("open")
    await host.page.until(lambda: host.page["type"] == "lobby")
    guest = Player(cluster, gateways, "East", host.page["token"])
    await guest.connect(gateways[1])
    await host.page.until(lambda: len(host.page["players"]) == 2)
    assert not await host.page.request("start")
    for player in host, guest:
        await player.page.until(lambda player=player: player.page["type"] == "table")
    return host, guest


async def test_no_failure_loses_a_move_or_a_game(cluster):
    cluster.environment["TURN_SECONDS"] = str(TURN_SECONDS)
    owners_cable, gateways_cable = await cluster.cable(), await cluster.cable()
    gateways = [await cluster.gateway(), await cluster.gateway(NATS_URL=gateways_cable.url)]
    await cluster.start(NATS_URL=owners_cable.url)

    async def all_serve():
        for gateway in gateways:
            await until(gateway.serves)

    async def play_goes_on():
        """Each player has made more moves, so each has found a gateway."""
        goals = [len(player.answered) + 2 for player in players]

        async def reached():
            return all(len(p.answered) >= goal for p, goal in zip(players, goals, strict=True))

        await until(reached)

    async def kill_a_gateway():
        await gateways[0].kill()
        await play_goes_on()
        await cluster.until_metric("gateways", lambda joined: joined == 1)
        await gateways[0].launch()

    async def cut_a_gateway_off():
        gateways_cable.cut()
        await play_goes_on()
        assert not await gateways[1].serves()
        gateways_cable.mend()

    async def cut_the_owner_off():
        owners_cable.cut()
        await asyncio.sleep(OUTAGE_SECONDS)
        assert await cluster.health() != "ok"
        owners_cable.mend()

    async def kill_nats():
        await cluster.nats.kill()
        await asyncio.sleep(OUTAGE_SECONDS)
        assert await cluster.health() == "NATS cannot be reached"
        await cluster.nats.start()

    async def kill_the_owner():
        await cluster.kill()
        await asyncio.sleep(OUTAGE_SECONDS)
        cluster.bot = await cluster.launch(NATS_URL=owners_cable.url)

    await all_serve()
    players = [player for _ in range(3) for player in await deal(cluster, gateways)]
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(player.play()) for player in players]
        for fail in cut_a_gateway_off, kill_a_gateway, cut_the_owner_off, kill_nats, kill_the_owner:
            await play_goes_on()
            await fail()
            await all_serve()
        await play_goes_on()
        for task in playing:
            task.cancel()

    assert await cluster.health() == "ok"
    await cluster.kill()
    answered = {move for player in players for move in player.answered}
    assert answered <= await stored_moves(cluster.database_path, {move[0] for move in answered})
    assert not cluster.sql("SELECT * FROM moves WHERE move LIKE '%timeout%'")
    assert not cluster.sql("SELECT * FROM tables WHERE phase = 'stopped'")
    assert not await faults_in(cluster.database_path)


async def test_a_move_repeated_at_another_gateway_acts_once_and_a_hand_reaches_one_seat(cluster):
    gateways = [await cluster.gateway(), await cluster.gateway()]
    await cluster.start()
    for gateway in gateways:
        await until(gateway.serves)
    players = await deal(cluster, gateways)
    mover, other = sorted(players, key=lambda player: not player.page.idea())
    own, spare = gateways if mover is players[0] else gateways[::-1]
    request = {"seq": mover.page["seq"], "move": mover.page.idea()}
    assert not await mover.page.request("move", **request)
    await own.kill()
    await mover.connect(spare)
    assert not await mover.page.request("move", **request)
    assert len(cluster.sql("SELECT * FROM moves WHERE move LIKE '%attack%'")) == 1
    hidden = set(mover.page["hand"]) - {mover.page["trump"]}
    assert not any(f"'{card}'" in str(other.page.frames) for card in hidden)


async def test_with_no_gateway_left_a_game_waits_even_for_a_page_that_was_hidden(cluster):
    cluster.environment["TURN_SECONDS"] = str(TURN_SECONDS)
    gateway = await cluster.gateway()
    await cluster.start()
    await until(gateway.serves)
    players = await deal(cluster, [gateway, gateway])
    for player in players:
        await player.page.send("visible", visible=False)
    await cluster.until_metric("pages", lambda live: live == 0)
    gateway.process.terminate()
    await asyncio.sleep(OUTAGE_SECONDS + 2)
    assert cluster.sql("SELECT phase FROM tables") == [("playing",)]
