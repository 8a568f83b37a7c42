"""`durak check`, against the local server."""

import re

import pytest
from aiohttp import web

from bot.commands.check import report
from bot.commands.check.messages import pace_finding
from bot.miniapp.pages import STATIC
from bot.sandbox import Telegram, serve
from bot.sandbox.methods import METHODS, get_me
from bot.sandbox.server import listen
from bot.settings import Settings
from tests.bot.operations.test_operations import use_webhook
from tests.bot.story.people import from_bot
from tests.bot.story.scripts import PAIR


@pytest.fixture
def check(world, capsys):
    async def check(chat=None, **changes):
        """What it says of each subject."""
        settings = dict(world.core.infra.settings) | changes
        status = await report(Settings(_env_file=None, **settings), chat)
        out = capsys.readouterr().out
        assert status == ("FAIL" in out)
        assert world.telegram.token not in out
        found = re.findall(r"^((?:ok|note|FAIL) +([^:]+):.*(?:\n .*)?)", out, re.M)
        return {subject: " ".join(text.split()) for text, subject in found}

    return check


def switches(monkeypatch, **fields):
    monkeypatch.setitem(METHODS, "getMe", lambda *call: get_me(*call) | fields)


@pytest.mark.world(mini_app=True)
async def test_a_good_setup_passes_and_the_running_bot_notices_nothing(
    world, check, port, tmp_path, monkeypatch
):
    switches(monkeypatch, supports_inline_queries=True)
    north, east = await world.game(PAIR)
    await use_webhook(world, port, backup_folder=tmp_path / "backups", admin_ids={1})
    since = len(world.telegram.calls)
    said = await check()
    assert {"Token", "Updates", "WEBHOOK_URL", "APP_URL", "Key", "Backups"} <= set(said)
    assert [text for text in said.values() if not text.startswith("ok")] == []
    assert {call.method for call in world.telegram.calls[since:]} == {"getMe", "getWebhookInfo"}
    await north.play("6♠")
    assert "6♠ ← ?" in east.sees


async def test_a_clock_that_disagrees_with_telegram_fails(world, check):
    world.expects_errors = True
    await world.wait(3600)  # the check reads the real clock
    assert re.match(r"FAIL.*by -3\d\d\d s", (await check())["Clock"])


async def test_each_thing_left_to_do_is_named_with_its_remedy(world, check, port, monkeypatch):
    switches(monkeypatch, can_join_groups=False, supports_inline_queries=False)
    said = await check(app_url=f"http://127.0.0.1:{port}", scheduled_backups=False)
    assert re.match("FAIL.*/setjoingroups", said["Groups"])
    assert re.match("note.*/setinline", said["Inline mode"])
    assert f"@BotFather http://127.0.0.1:{port}/" in said["Main Mini App"]
    assert re.match("FAIL.*does not answer", said["APP_URL"])
    assert "SCHEDULED_BACKUPS" in said["Backups"]


async def test_a_token_that_does_not_work_hides_no_other_finding(world, check, port):
    world.expects_refusals = True
    for changes, words in [
        ({"bot_token": None}, "is not set"),
        ({"bot_token": "1:WRONG"}, "does not know"),
        ({"bot_api_test": True}, "test environment does not know"),
        ({"bot_api_url": f"http://127.0.0.1:{port}"}, "does not answer"),
    ]:
        said = await check(**changes)
        assert re.match(f"FAIL.*{words}", said["Token"])
        assert said["Database"].startswith("ok")


async def test_the_test_environment_has_its_own_path_and_allows_plain_http(check):
    async with serve(Telegram("7:TESTING"), test_environment=True) as url:
        said = await check(bot_api_url=url, bot_token="7:TESTING", bot_api_test=True)
    assert said["Token"] == "ok Token: @durak_bot on Telegram's test environment"
    assert Settings(_env_file=None, bot_api_test=True, app_url="http://example.org").app_url


async def test_a_proxy_that_passes_only_some_things_is_found_out(world, check, port):
    async def bad_gateway(_):
        return web.Response(status=502)

    async def page(_):
        return web.FileResponse(STATIC / "index.html")

    async def welcome(_):
        return web.Response(text="It works!")

    proxy = web.Application()
    proxy.add_routes([web.post("/", bad_gateway), web.get("/app/", page), web.get("/", welcome)])
    world.expects_errors = world.faulty = True
    async with listen(proxy, 0) as url:
        await world.restart(webhook_url=url, webhook_port=port)
        await world.person("North").say("/start")
        await world.telegram.until(lambda: world.telegram.webhook.last_error)
        said = await check(app_url=f"{url}/app")
        assert re.match("FAIL.*1 waiting.*502 Bad Gateway", said["Updates"])
        assert re.match(f"FAIL.*502.*127.0.0.1:{port}", said["WEBHOOK_URL"])
        assert re.match("FAIL.*WebSockets", said["APP_URL"])
        said = await check(app_url=url, webhook_url=None)
        assert re.match("FAIL.*200, which is not the bot's", said["APP_URL"])
        assert re.match("FAIL.*not WEBHOOK_URL", said["Updates"])


async def test_faults_of_the_data_are_found_and_nothing_is_created(world, check, tmp_path):
    (tmp_path / "junk.db").write_text("junk" * 100)
    (tmp_path / "durak-20200101-000000.db").touch()
    (tmp_path / "durak.db.key").write_text("another")
    before = set(tmp_path.iterdir())
    for changes, subject, words in [
        ({}, "Key", "FAIL.*not this database's.*will not start.*forget-key"),
        ({"database_path": tmp_path / "new.db"}, "Database", "note.*first start"),
        ({"database_path": tmp_path / "no/new.db"}, "Database", "FAIL.*no folder"),
        ({"database_path": tmp_path / "junk.db"}, "Database", "FAIL.*not a database"),
        ({"backup_folder": tmp_path}, "Backups", "FAIL.*overdue"),
        ({"backup_folder": tmp_path / "junk.db/in"}, "Backups", "FAIL.*not a folder"),
        ({"backup_folder": tmp_path / "later"}, "Backups", "note.*yet"),
    ]:
        assert re.match(words, (await check(**changes))[subject])
    assert set(tmp_path.iterdir()) == before


@pytest.mark.world(mini_app=True)
@pytest.mark.parametrize("in_group", [False, True])
async def test_in_a_chat_each_kind_of_message_is_tried_and_none_is_left(world, check, in_group):
    (north,) = await world.gather(1)
    chat = world.group if in_group else north.chat
    before, since = from_bot(chat), len(world.telegram.calls)
    world.expects_refusals = in_group  # its limit is met
    said = await check(chat.id, payments=True, operator_contact="@operator")
    for subject in ("Text with buttons", "Picture", "File", "Invoice", "Deleting"):
        assert said[subject].startswith("ok")
    assert "a minute" in said["Pace"]
    assert from_bot(chat) == before
    assert {call.method for call in world.calls_to(chat, since)} == {
        *("sendMessage", "sendPhoto", "sendDocument", "sendInvoice", "deleteMessage"),
        *("editMessageText", "editMessageMedia", "editMessageCaption"),
    }


async def test_a_refusal_in_the_chat_is_reported_and_the_rest_is_cleared_away(world, check):
    (north,) = await world.gather(1)
    world.expects_refusals, before = True, from_bot(north.chat)
    said = await check(404)
    assert re.match("FAIL.*chat not found.*Check the id", said["Text with buttons"])
    world.telegram.fail(400, "Bad Request: MEDIA_INVALID", method="editMessageMedia")
    said = await check(north.chat.id)
    assert re.match("FAIL.*sent, but not edited.*MEDIA_INVALID", said["Picture"])
    assert from_bot(north.chat) == before


@pytest.mark.parametrize(
    ("times", "wait", "chat", "words"),
    [
        ([0] * 4 + list(range(1, 33)), 0, 1, "ok.*no 429: about 60 a minute"),
        ([0] * 9 + list(range(2, 50, 2)), 0, 1, "(?s)note.*PRIVATE_MESSAGES_PER_MINUTE=30"),
        ([0] * 19 + [2], 58, -1, "ok.*20 sends and edits in 2.0 s, then told to wait 58 s"),
        ([0] * 10, 60, -1, "note.*about 10 a minute"),
    ],
)
def test_the_pace_is_what_lasts_beyond_a_burst(times, wait, chat, words):
    assert re.match(words, str(pace_finding(times, wait, chat, Settings(_env_file=None))))
