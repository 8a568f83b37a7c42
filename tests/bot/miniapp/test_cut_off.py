"""Players who have only the app, and lose it through our failure or by their own doing."""

import asyncio
from contextlib import suppress

import pytest
from aiohttp.test_utils import unused_port

from bot.miniapp.proxy import Echo
from tests.bot.miniapp.steps import open_apps, with_the_app
from tests.bot.story.scripts import PAIR

pytestmark = [with_the_app, pytest.mark.usefixtures("still")]


class Proxy:
    """Passes a port of its own on to the bot's."""

    def __init__(self, target):
        self.port, self._target, self._writers = unused_port(), target, []

    async def start(self):
        self._server = await asyncio.start_server(self._pass_on, "127.0.0.1", self.port)

    def refuse_new_sockets(self):
        self._server.close()

    def kill(self):
        self.refuse_new_sockets()
        self.cut_sockets()

    def cut_sockets(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _pass_on(self, reader, writer):
        bots_reader, bots_writer = await asyncio.open_connection("127.0.0.1", self._target)
        self._writers += writer, bots_writer
        await asyncio.gather(self._copy(reader, bots_writer), self._copy(bots_reader, writer))

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                writer.write(data)
        writer.close()


@pytest.fixture
async def proxy(world):
    proxy = Proxy(world.settings["app_port"])
    await proxy.start()
    world.expects_errors = True
    world.app_url = f"http://127.0.0.1:{proxy.port}/"
    await world.restart(app_url=world.app_url)
    yield proxy
    proxy.kill()


async def quick_game(world, other_has_a_chat=True):
    """For 100 credits. Returns one who has no chat and must move, and both pages."""
    people = [world.person("North"), world.person("East")]
    if other_has_a_chat:
        await people[1].say("/start")
    page, other = await open_apps(world, people)
    await page.do("quick")
    await other.do("quick")
    if other["duty"] == "lead":
        await other.play(other.idea())
    return people[0], page, other


def credits(world, person):
    return world.money(person)[0]


async def test_pulling_ones_own_plug_buys_nothing(world, proxy):
    north, page, other = await quick_game(world)
    await other.close()
    await page.pull_the_plug()
    await world.wait(90, step=15)
    assert not world.core.tables.store.games
    assert credits(world, north) == 900


async def test_stakes_return_if_the_proxy_stays_dead(world, proxy):
    north, page, _ = await quick_game(world)
    await world.wait(55, step=11)
    proxy.kill()
    await page.closed()
    await world.wait(9 * 60, step=30)
    assert world.core.tables.store.games
    await world.wait(2 * 60, step=30)
    assert credits(world, north) == 1000


async def test_a_proxy_that_dies_while_the_page_is_closed_costs_nothing_either(world, proxy):
    north, page, _ = await quick_game(world)
    await page.close()
    await world.wait(10)
    proxy.kill()
    await world.wait(12 * 60, step=30)
    assert credits(world, north) == 1000


async def test_the_unsent_end_of_an_earlier_game_does_not_count_as_reaching_a_player(world, proxy):
    north, page, other = await quick_game(world)
    await other.play("resign")
    before = credits(world, north)
    for each in (page, other):
        await each.do("quick")
    if other["duty"] == "lead":
        await other.play(other.idea())
    proxy.kill()
    await page.closed()
    await world.wait(2, step=0.5)
    await world.wait(12 * 60, step=30)
    assert credits(world, north) == before


async def test_the_clock_runs_again_once_the_page_is_back(world, proxy):
    north, page, _ = await quick_game(world)
    proxy.kill()
    await page.closed()
    await world.wait(90, step=30)
    await proxy.start()
    await world.wait(60, step=30)

    page = await world.reconnect(page.init_data)
    assert (page["paused"], page.clock["left"]) == (None, 60)
    await page.pull_the_plug()
    await world.wait(90, step=15)
    assert credits(world, north) == 900


async def test_a_dead_proxy_stops_no_clock_of_one_who_has_a_chat(world, proxy):
    north, page, _ = await quick_game(world)
    await north.say("/start")
    proxy.kill()
    await page.closed()
    await world.wait(90, step=15)
    assert credits(world, north) == 900


@pytest.mark.parametrize("comes_back", [False, True])
async def test_after_a_restart_the_clock_waits_until_the_page_is_back(world, comes_back):
    north, page, _ = await quick_game(world)
    await world.restart(after=5)
    await world.wait(2 * 60, step=30)
    assert world.core.tables.store.games
    if comes_back:
        await world.reconnect(page.init_data)
    await world.wait(9 * 60, step=30)
    assert credits(world, north) == (900 if comes_back else 1000)


async def test_after_a_restart_no_chat_is_rung_while_pages_are_still_coming_back(world):
    people = await world.gather(4)
    pages = await open_apps(world, people)
    await world.deal(people)
    await world.restart(after=2)
    last, since = people[-1], len(world.telegram.calls)
    expecting = world.app.chat._tables
    for page in pages[:-1]:
        world.core.people.players.viewers.page_live(1000 + page["seat"], 0)
        expecting._expected_until = 0
        await expecting.stop_expecting()
        assert expecting.in_app(world.player_id(last.user.id))
    await world.wait(2, step=1)
    assert world.calls_to(last.chat, since)


async def test_the_echo_tries_a_new_socket_when_its_old_one_has_ended(world, proxy):
    """As when one of several gateways stops."""
    echo = Echo(f"{world.app_url}echo/{world.app.mini_app.welcome['echo']}")
    assert await echo.answers(anew=True)
    proxy.cut_sockets()
    assert await echo.answers(anew=False)
    proxy.kill()
    assert not await echo.answers(anew=False)
    await echo.close()


@pytest.mark.parametrize(("pages_lost", "left"), [(1, 900), (2, 1000)])
async def test_where_the_bot_cannot_call_its_own_address_it_goes_by_the_pages(
    world, pages_lost, left
):
    await world.restart(app_url=f"http://127.0.0.1:{unused_port()}/")
    north, *pages = await quick_game(world, other_has_a_chat=False)
    for page in pages[:pages_lost]:
        await page.pull_the_plug()
    await world.wait(12 * 60, step=30)
    assert credits(world, north) == left


async def test_a_second_account_with_no_game_makes_no_dead_proxy(world):
    await world.restart(app_url=f"http://127.0.0.1:{unused_port()}/")
    north, page, other = await quick_game(world)
    await other.close()
    await (await world.open_app(world.person("Second"))).pull_the_plug()
    await page.pull_the_plug()
    await world.wait(12 * 60, step=30)
    assert credits(world, north) == 900


async def test_a_page_that_outlives_the_proxys_certificate_may_be_closed(world, proxy):
    north, page, other = await quick_game(world)
    await other.close()
    await page.do("reserve", seq=page["seq"])
    proxy.refuse_new_sockets()
    await world.wait(70, step=5)
    await page.close()
    await world.wait(12 * 60, step=30)
    assert credits(world, north) == 1000


async def test_after_a_long_wait_the_others_are_asked_whether_they_are_still_here(world):
    _, page, other = await quick_game(world)
    await other.close()
    await world.restart(after=5)
    await world.wait(9 * 60, step=30)
    page = await world.reconnect(page.init_data)
    assert [seat["away"] for seat in page["seats"] if seat["seat"] != page["seat"]] == [True]
    assert page["present"]


async def test_a_page_that_stops_reading_holds_no_clock(world):
    north, _ = await world.game(PAIR)
    page = await world.open_app(north)
    (connection,) = world.connections
    page.stop_reading()
    while not connection.is_clogged:
        world.skipped_seconds += 0.001
        for visible in (False, True):  # each time, the frames before need no `seen` any more
            await page.send("visible", visible=visible)
        await asyncio.sleep(0.005)
    await page.show(False)
    await page.show(True)
    await world.wait(25, step=5)
    assert world.player_id(north.user.id) not in world.core.people.players.viewers
    await world.wait(90, step=30)
    assert not world.core.tables.store.games


async def fail_one_poll(world):
    fault = world.telegram.fail(502, method="getUpdates", times=1)
    world.telegram.push({})
    await world.telegram.until(lambda: fault.hits)


async def restart_without_the_app(world):
    await world.restart(app_url=None)


@pytest.mark.parametrize("failure", [fail_one_poll, restart_without_the_app])
async def test_blocking_the_bot_buys_nothing_in_a_failure_that_took_no_page(world, failure):
    world.expects_refusals = True
    north, _ = await world.game(PAIR)
    world.telegram.block(north.user)
    await world.wait(45, step=15)
    await failure(world)
    await world.wait(12 * 60, step=30)
    assert credits(world, north) == 900


@pytest.mark.parametrize(("proxy_lives", "left"), [(False, 1), (True, 0)])
async def test_a_proxy_that_is_dead_from_a_start_costs_no_game_over_days(
    world, proxy, proxy_lives, left
):
    north, east = [await world.open_app(world.person(n), over_days=True) for n in ("North", "East")]
    await north.do("open", choices={"speed": "days", "seats": "2"})
    (lobby,) = (await east.look("tables", choices={"speed": "days"}))["rows"]
    await east.do("join", token=lobby["token"], terms=lobby["terms"])
    await world.wait(5)
    if not proxy_lives:
        proxy.kill()
    await world.restart()
    await world.wait(48 * 3600, step=3 * 3600)
    assert world.sql("SELECT count(*) FROM tables WHERE phase = 'playing'") == [(left,)]
