"""What the socket does with bad input, floods and slow readers."""

import asyncio
from urllib.parse import parse_qsl, urlencode

import pytest
from aiohttp import WSMsgType, WSServerHandshakeError

from bot.core.load import SlowLane
from bot.miniapp import screens
from bot.miniapp.gateway.socket import FRAME_BURST, FRAMES_A_SECOND, LARGEST_FRAME
from bot.miniapp.sessions import MOST_SOCKETS
from bot.sandbox.mini_apps import sign
from engine.scoring.calendar import DAY
from tests.bot.cluster.machines import until
from tests.bot.miniapp.steps import moves, open_apps, with_the_app
from tests.bot.story.scripts import PAIR

pytestmark = with_the_app

DEEP = "[" * 4000 + "]" * 4000


async def refusal(page):
    """The close code of a socket that has been told nothing."""
    code = await page.closed()
    assert not page.frames
    assert not page.answers
    return code


async def clog(connection):
    """Fill the network's buffers, as minutes of unread frames would."""
    await connection.send({"type": "pong", "filler": " " * 2_000_000})


async def test_a_hello_that_is_unsigned_altered_or_expired_gets_nothing(world):
    north, east = await world.game(PAIR)
    telegram, now = world.telegram, world.clocks.now()
    fields = dict(parse_qsl(telegram.init_data(north.user)))
    unsigned = {name: value for name, value in fields.items() if name != "hash"}
    other = dict(parse_qsl(telegram.init_data(east.user)))["user"]
    launches = {
        "empty": "",
        "no query": "%%%&&==",
        "unsigned": urlencode(unsigned),
        "another bot's": sign(unsigned, "1:another"),
        "another user": urlencode(fields | {"user": other}),
        "a second user": f"{urlencode(fields)}&{urlencode({'user': other})}",
        "another date": urlencode(fields | {"auth_date": int(now) + 60}),
        "an added link": urlencode(fields | {"start_param": "x"}),
        "a hash that is not ASCII": urlencode(fields | {"hash": "é"}),
        "no user": sign({"auth_date": fields["auth_date"]}, telegram.token),
        "no date": sign({"user": fields["user"]}, telegram.token),
        "expired": telegram.init_data(north.user, auth_date=now - DAY - 1),
        "from the future": telegram.init_data(north.user, auth_date=now + 3600),
    }
    codes = {name: await refusal(await world.connect(data)) for name, data in launches.items()}
    assert codes == dict.fromkeys(launches, 4401)
    page = await world.reconnect(telegram.init_data(north.user, auth_date=now - DAY + 600))
    assert page["seat"] == 1


async def test_signed_text_that_is_cut_into_other_fields_names_nobody_else(world):
    north, _ = await world.game(PAIR)
    user = dict(parse_qsl(world.telegram.init_data(north.user)))["user"]
    signed = dict(parse_qsl(world.telegram.init_data(world.person("a=b").user, f"x\nuser={user}")))
    name, _, value = f"user={signed['user']}".rpartition("=")
    recut = urlencode(signed | {"start_param": "x", "user": user, name: value})
    page = await world.reconnect(recut)
    assert not page.frames
    assert page.close_code == 4401


async def test_anything_but_a_hello_in_time_closes_the_socket(world, monkeypatch):
    firsts = ["", "hello", DEEP, '{"type": "hello", "init_data": 1}', '{"type": "ping"}', b"\xff"]
    for first in firsts:
        page = await world.connect()
        await (page.socket.send_str if isinstance(first, str) else page.socket.send_bytes)(first)
        assert await refusal(page) == 4401
    monkeypatch.setattr("bot.miniapp.gateway.socket.HELLO_SECONDS", 0.05)
    assert await refusal(await world.connect()) == 4401


async def test_sockets_that_say_nothing_are_limited_and_stop_no_game(world, monkeypatch):
    north, _ = await open_apps(world, await world.game(PAIR))
    monkeypatch.setattr("bot.miniapp.gateway.socket.MOST_AWAITING_HELLO", 2)
    monkeypatch.setattr("bot.miniapp.gateway.socket.HELLO_SECONDS", 60)
    mute = [await world.connect() for _ in range(2)]
    with pytest.raises(WSServerHandshakeError, match="503"):
        await world.connect()
    assert not await north.request("move", seq=north["seq"], move="attack 6S")
    for page in mute:
        await page.close()
    assert (await world.reconnect(north.init_data)).table == [("6S", None)]


async def test_an_oversized_frame_closes_the_socket_before_and_after_the_hello(world):
    (page,) = await open_apps(world, await world.gather(1))
    assert await refusal(await world.connect(page.init_data + "x" * LARGEST_FRAME)) == 1009
    await page.socket.send_str('{"type": "refresh", "id": 0}'.ljust(LARGEST_FRAME))
    await page.until(lambda: page.answers or page.close_code)
    assert page.answers[0]["ok"]
    await page.socket.send_str(" " * (LARGEST_FRAME + 1))
    assert await page.closed() == 1009


async def test_bad_requests_are_refused_and_change_nothing(world):
    north, east = await open_apps(world, await world.game(PAIR))
    seq, huge = north["seq"], 10**30
    for text in ("", "null", "{", DEEP, '{"id": 1e999}', '{"id": %s}' % ("9" * 5000), b"\xff"):
        await (north.socket.send_str if isinstance(text, str) else north.socket.send_bytes)(text)
        await north.until(lambda: north.answers)
        assert not north.answers.pop(None)["ok"]
    texts = ["", "attack", "attack 1X", "attack 7S", "attack 6S 6S", "2 take", "timeout", "undo"]
    requests = [
        *(("move", {"seq": seq, "move": text}) for text in [*texts, "attack \0", "attack ²S", 6]),
        *(("move", {"seq": n, "move": "attack 6S"}) for n in (seq + 99, -1, huge, str(seq), None)),
        ("hello", {"init_data": east.init_data}),
        ("unknown", {}),
        ("perk", {"seq": seq, "perk": "x-ray"}),
        ("react", {"index": -1}),
        ("resume", {"table": huge}),
        ("solo", {"level": "easy", "choices": {"seats": "7"}}),
        ("join", {"token": "\0", "terms": 0}),
        ("side", {"side": huge}),
        ("rules", {"choices": {"teams": "on"}}),
        ("vote", {"agrees": True}),
        *((kind, {}) for kind in ("rematch", "start", "leave", "shuffle", "quick", "open")),
    ]
    assert [each for each in requests if not await north.ask(each[0], **each[1])] == []
    assert await east.ask("move", seq=seq, move="attack 6S", seat=1)
    assert (moves(world), north["seq"]) == ([], seq)
    await north.play("attack 6S")


async def test_requests_from_the_home_screen_that_need_a_table_are_refused(world):
    page = await world.open_app(world.person("North"))
    fields = {"seq": page["seq"], "move": "take", "perk": "undo", "index": 0, "agrees": True}
    fields |= {"side": 1, "name": "pairs", "terms": 0, "level": "easy"}
    kinds = "move perk react vote side preset ready computer here rematch shuffle start leave"
    assert [kind for kind in kinds.split() if not await page.ask(kind, **fields)] == []


async def test_a_flood_of_any_kind_closes_its_own_socket_alone(world, monkeypatch):
    north, _ = await open_apps(world, await world.game(PAIR))
    # So slow that only the burst counts, however busy the machine is.
    monkeypatch.setattr("bot.miniapp.gateway.socket.FRAMES_A_SECOND", FRAMES_A_SECOND / 1e9)
    floods = [
        lambda page: page.send("refresh", id=1),
        lambda page: page.send("seen", seq=1),
        lambda page: page.socket.send_str("{"),
        lambda page: page.socket.ping(),
        lambda page: page.socket.pong(),
    ]
    for flood in floods:
        page = await world.connect(world.telegram.init_data(world.person("Flooder").user))
        await page.until(lambda page=page: page.frames)
        for _ in range(FRAME_BURST - 2):
            await flood(page)
        await page.catch_up()
        assert not page.close_code
        await flood(page)
        assert await page.closed() == 1008
        assert await refusal(await world.connect(page.init_data)) == 1008
    await north.play("attack 6S")


async def test_one_socket_too_many_closes_the_oldest(world):
    north, _ = await world.game(PAIR)
    oldest, *others = await open_apps(world, [north] * (MOST_SOCKETS + 1))
    assert await oldest.closed() == 4409
    answers = await asyncio.gather(*(page.move("attack 6S") for page in others))
    assert answers.count(None) == 1
    assert all(page.table == [("6S", None)] for page in others)


async def test_a_slow_reader_delays_nobody_and_skips_to_the_newest_frame(world):
    people = await world.game(PAIR)
    north, east = await open_apps(world, people)
    east.stop_reading()
    await clog(slow := world.connections[1])
    had = len(east.frames)
    for n in range(20):
        assert not await north.request("react", index=n % 2)
    await north.play("attack 6S")
    assert slow.has_unsent
    east.read_on()
    await east.until(lambda: east.table)
    assert len(east.frames) - had <= 3
    assert east.events[-1] == {"kind": "attack", "seat": 1, "cards": ["6S"]}


async def test_a_reader_who_never_catches_up_is_cut_off_whatever_it_sends(world):
    page = await world.open_app(world.person("North"))
    page.stop_reading()
    await clog(*world.connections)
    for _ in range(8):
        await page.send("refresh", id=1)
        await page.send("seen", seq=page["seq"] + 1)
        await world.wait(4)
    world.skipped_seconds += 10
    await until(lambda: asyncio.sleep(0, not world.connections))
    page.read_on()
    assert await page.closed() == 1006


async def test_a_reader_who_is_behind_and_says_goodbye_keeps_no_socket_open(world):
    page = await world.open_app(world.person("North"))
    (connection,) = world.connections
    page.stop_reading()
    await clog(connection)
    await page.socket.send_frame(b"", WSMsgType.CLOSE)
    await until(lambda: asyncio.sleep(0, not world.connections))
    assert not connection.is_clogged
    page.read_on()
    await page.closed()


async def test_names_arrive_as_text(world):
    people = await world.gather(["<b>&amp;", '"}\\ \u202eN'])
    await world.deal(people, PAIR)
    page = await world.open_app(people[0])
    assert [seat["name"] for seat in page["seats"]] == ["<b>&amp;", '"}\\ N']


async def test_the_fixture_catches_a_hidden_card_or_the_secret_in_a_frame(world, monkeypatch):
    north, _ = await open_apps(world, await world.game(PAIR))
    (table,), honest = world.core.tables.store.games, screens.game_of
    talon = table.game.deal.deck[12]
    for planted in ("7S", "beat 6S 7S", "7♠", str(talon), table.proof.secret):
        assert not world.secrecy.leaks
        leak = {"notes": [{"note": planted}]}
        monkeypatch.setattr(screens, "game_of", lambda *a, leak=leak: honest(*a) | leak)
        await north.do("refresh")
        assert [frame["notes"] for frame in world.secrecy.leaks] == [leak["notes"]]
        world.secrecy.leaks.clear()


async def test_a_page_that_gives_up_in_the_queue_is_no_error(world, monkeypatch, caplog):
    queued, served = asyncio.Event(), asyncio.Event()

    async def enter(_lane):
        queued.set()
        await served.wait()

    monkeypatch.setattr(SlowLane, "enter", enter)
    connecting = asyncio.create_task(world.connect())
    await queued.wait()
    connecting.cancel()
    await asyncio.sleep(0.05)
    served.set()
    assert (await world.open_app(world.person("North")))["type"] == "home"
    assert "ERROR" not in caplog.text
