"""Gateways and workers, as an operator and a player meet them."""

import asyncio
import json
import signal

import nats
import pytest

from bot.cluster.broker import VERSION, join_subject
from bot.cluster.channel import Channel
from bot.cluster.gateway import RemoteGateway
from bot.cluster.gateways import LONGEST_ROUND_TRIP_SECONDS
from bot.commands.check import cluster as check
from bot.errors import OperatorError
from bot.settings import Settings, load_settings
from tests.bot.cluster.machines import Nats, needs_nats, until
from tests.bot.story.process import _kill

pytestmark = [needs_nats, pytest.mark.slow]


def settings_of(cluster, **own):
    shared = {"bot_token": cluster.telegram.token, "nats_url": cluster.nats.url}
    return Settings(_env_file=None, **shared | own)


async def findings(settings):
    return [str(finding) async for finding in check.findings(settings)]


async def play_against_hard(page, moves):
    """Until it has answered so many."""
    while moves:
        await page.until(lambda: page["type"] != "table" or page["over"] or page.idea())
        seq = page["seq"]
        if page["type"] == "table" and not page["over"]:
            moves -= not await page.request("move", seq=seq, move=page.idea())
        else:
            assert not await page.request("solo", level="hard")
        await page.until(lambda seq=seq: page["seq"] > seq)


async def test_a_worker_takes_the_jobs_and_without_one_the_bot_does_them(cluster):
    gateway, worker = await cluster.gateway(), await cluster.launch("worker", BOT_TOKEN="")
    await cluster.start()
    await until(gateway.serves)

    async def all_are_there():
        return "ok    NATS: gateways: 1; workers: 1" in await findings(settings_of(cluster))

    await until(all_are_there)
    north, east = await cluster.gather(2)
    await cluster.seat([north, east])
    await north.tap("Start", cluster.group)
    await cluster.telegram.until(lambda: any(m.photo for m in cluster.group.messages.values()), 60)
    pictures = await cluster.metric("jobs_given")
    assert pictures

    page = await cluster.connect_to(gateway, cluster.telegram.init_data(cluster.person("S").user))
    await page.until(lambda: page.frames)
    assert not await page.request("show", queries={"p": {"name": "puzzle", "puzzle": "n00001"}})
    await page.until(lambda: page.replies)
    assert page.shown("p")["legal"]
    await play_against_hard(page, 4)
    assert await cluster.metric("jobs_given") > pictures + 1

    kept = await cluster.metric("jobs_kept")
    worker.send_signal(signal.SIGSTOP)  # so that it will die with a job in hand
    asyncio.get_running_loop().call_later(1, worker.kill)
    await play_against_hard(page, 4)
    assert await cluster.metric("jobs_kept") > kept
    await _kill(worker)


async def test_a_gateway_serves_files_and_says_when_it_has_no_bot(cluster):
    gateway = await cluster.gateway()
    await cluster.until_logged("no bot with this BOT_TOKEN answers")
    assert await cluster.get(gateway.url) == (503, "The bot cannot be reached.\n")
    await cluster.start()
    await until(gateway.serves)
    page = await cluster.connect_to(gateway, cluster.telegram.init_data(cluster.person("N").user))
    await page.until(lambda: page.frames)
    assert not await page.request("download")
    status, text = await cluster.get(gateway.url + page.answers[1]["result"])
    assert (status, json.loads(text)["player"][0]["name"]) == (200, "N")
    assert (await cluster.get(f"{gateway.url}files/guess/durak-data.json"))[0] == 404

    gateway.process.terminate()
    assert (await page.closed(), await gateway.process.wait()) == (1012, 0)
    assert await cluster.health() == "no gateway serves the Mini App"
    assert (
        "Start `durak gateway`" in (await findings(settings_of(cluster, app_url=gateway.url)))[-1]
    )


async def test_a_gateway_of_another_version_is_refused_in_a_sentence(cluster, monkeypatch, port):
    await cluster.start()
    monkeypatch.setattr("bot.cluster.gateway.VERSION", "0.9")
    with pytest.raises(OperatorError) as refused:
        await asyncio.wait_for(RemoteGateway(settings_of(cluster, app_port=port)).run(), 60)
    sentence = f"this gateway is version 0.9 and the bot is {VERSION}; install the same on both"
    assert str(refused.value) == sentence
    # Nonsense on the subject harms nothing.
    async with await nats.connect(cluster.nats.url) as client:
        await client.publish(join_subject(settings_of(cluster)), b"{")
    await until((await cluster.gateway()).serves)


async def test_a_gateway_that_has_fallen_far_behind_is_dropped(cluster):
    await cluster.start()
    await cluster.until_logged("connected to NATS")
    async with await nats.connect(cluster.nats.url) as client, Channel(client) as channel:
        asked = {"version": VERSION, "inbox": channel.inbox, "host": "slow"}
        answer = await client.request(
            join_subject(settings_of(cluster)), json.dumps(asked).encode(), 30
        )
        reply = json.loads(answer.data)
        channel.methods = {"beat": lambda *_: None}
        long_ago = reply["time"][0] - LONGEST_ROUND_TRIP_SECONDS
        await channel.run(reply["inbox"], lambda: channel.call("beat", long_ago))
    await cluster.until_logged("the gateway on 'slow' is gone, since its link is too slow")


async def test_the_check_tells_a_wrong_password_and_shows_none():
    async with Nats("--user", "durak", "--pass", "p@ss/word") as server:

        async def check_with(password):
            url = server.url.replace("//", f"//durak:{password}@")
            return await findings(Settings(_env_file=None, nats_url=url))

        assert (await check_with("p%40ss%2Fword"))[-1] == "ok    NATS: gateways: 0; workers: 0"
        [refusal] = await check_with("hunter2")
    assert refusal.startswith("FAIL")
    assert "Authorization" in refusal
    assert "hunter2" not in refusal


async def test_an_address_that_asks_for_tls_never_goes_without():
    async with Nats() as server:
        settings = Settings(_env_file=None, nats_url=server.url.replace("nats:", "tls:"))
        [refusal] = await findings(settings)
    assert refusal.startswith("FAIL")


def test_a_bad_address_is_refused_without_its_password():
    with pytest.raises(OperatorError, match=r"NATS_URL.*'nats' or 'tls'") as refused:
        load_settings(_env_file=None, nats_url="https://durak:hunter2@example.org")
    assert "hunter2" not in str(refused.value)
