import aiohttp
import pytest

from bot.chat.updates.webhook import SECRET_HEADER
from bot.cli import main
from tests.bot.story.scripts import PAIR

SECRET = "s" * 20


async def fetch(method, port, path, **options):
    async with aiohttp.request(method, f"http://127.0.0.1:{port}{path}", **options) as response:
        return response.status, await response.text()


async def use_webhook(world, port, **settings):
    await world.restart(webhook_url=f"http://127.0.0.1:{port}/hook", webhook_port=port, **settings)


async def look_at_queue(world):
    """Wait for a whole look at the webhook's queue that began after now."""
    calls, since = world.telegram.calls, len(world.telegram.calls)
    await world.telegram.until(lambda: sum(c.method == "getWebhookInfo" for c in calls[since:]) > 2)


async def test_a_game_goes_on_from_polling_to_a_webhook_and_back(world, port):
    north, east = await world.game(PAIR)
    await use_webhook(world, port)
    await north.play("6♠")
    await world.restart(webhook_url=None)
    await east.play("7♠")
    assert "6♠ ← 7♠" in world.shows


@pytest.mark.parametrize("secret", [None, SECRET])
async def test_a_webhook_always_checks_its_secret(world, port, secret):
    await use_webhook(world, port, webhook_secret=secret)
    for headers in ({}, {SECRET_HEADER: ""}, {SECRET_HEADER: "wrong"}, {SECRET_HEADER: "ключ"}):
        status, _ = await fetch("POST", port, "/hook", json={"update_id": 1}, headers=headers)
        assert status == 401


async def test_a_webhook_refuses_what_is_no_update(world, port):
    await use_webhook(world, port, webhook_secret=SECRET)
    for body in (b"\xff", b"[]", b'{"update_id": []}', b"[" * 100_000):
        status, _ = await fetch("POST", port, "/hook", data=body, headers={SECRET_HEADER: SECRET})
        assert status == 400


async def test_by_webhook_too_silence_times_out_only_once_it_is_proven(world, port):
    await world.game(PAIR)
    await use_webhook(world, port)
    await world.wait(41)
    await look_at_queue(world)
    outage = world.telegram.fail(502, method="getWebhookInfo")
    await world.telegram.until(lambda: outage.hits)
    await world.wait(120, step=40)
    assert "fool" not in world.last
    outage.heal()
    for _ in range(4):
        await look_at_queue(world)
        await world.settle()
        await world.wait(21)
    assert "Ran out of time" in world.last


async def test_health_and_metrics_are_served_only_when_asked_for(world, port):
    with pytest.raises(aiohttp.ClientConnectionError):
        await fetch("GET", port, "/healthz")
    await world.restart(metrics_port=port)
    north, _ = await world.game(PAIR)
    await north.play("6♠")
    assert await fetch("GET", port, "/healthz") == (200, "ok\n")
    _, metrics = await fetch("GET", port, "/metrics")
    assert 'durak_tables{phase="playing"} 1.0' in metrics
    assert "durak_moves_total 1.0" in metrics
    assert 'durak_api_call_seconds_count{method="editMessageText",outcome="ok"}' in metrics

    outage = world.telegram.fail(502, method="getUpdates")
    world.telegram.push({})
    await world.telegram.until(lambda: outage.hits)
    world.skipped_seconds += 61
    assert await fetch("GET", port, "/healthz") == (503, "no word from Telegram\n")


@pytest.mark.parametrize(
    ("database", "target", "complaint"),
    [
        ("durak.db", "durak.db", "exists already"),
        ("durak.db", "missing/copy.db", "No such file"),
        ("missing.db", "copy.db", "unable to open"),
    ],
)
async def test_a_backup_that_fails_says_why_and_leaves_nothing(
    world, tmp_path, monkeypatch, capsys, database, target, complaint
):
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / database))
    before = set(tmp_path.iterdir())
    assert main(["backup", str(tmp_path / target)]) == 1
    assert complaint in capsys.readouterr().err
    assert set(tmp_path.iterdir()) == before
