import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientSession

from bot.sandbox import Telegram, api, serve
from bot.sandbox.page import Room, serve_page


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class BorrowedSession(AiohttpSession):
    """aiogram's own session is slow to set up TLS and to close, and loopback needs neither."""

    def __init__(self, http, url):
        super(AiohttpSession, self).__init__(api=TelegramAPIServer.from_base(url))
        self.http = http

    async def create_session(self):
        return self.http


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sleeps(clock, monkeypatch):
    """The server's waits move the clock and take no time. Lists their lengths."""
    sleeps = []

    async def sleep(seconds):
        sleeps.append(seconds)
        clock.now += seconds

    monkeypatch.setattr(api, "sleep", sleep)
    monkeypatch.setattr(api, "EDIT_SECONDS", 0)
    return sleeps


@pytest.fixture
def options():
    return {}


@pytest.fixture
def telegram(clock, options):
    return Telegram(clock=clock, **options)


@pytest.fixture
async def url(telegram):
    async with serve(telegram) as url:
        yield url


@pytest.fixture
async def http():
    async with ClientSession() as http:
        yield http


@pytest.fixture
def bot(telegram, http, url):
    return Bot(telegram.token, BorrowedSession(http, url), DefaultBotProperties(parse_mode="HTML"))


@pytest.fixture
def fetch(bot):
    """Fetch the pending updates, and confirm them."""

    async def fetch():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return fetch


@pytest.fixture
def ann(telegram):
    ann = telegram.add_user("Ann")
    telegram.say(ann, ann.chat, "/start")
    telegram.updates.clear()
    return ann


@pytest.fixture
def add_group(telegram, ann):
    def add_group(**kind):
        group = telegram.add_group("Club", [ann], admins=[ann], **kind)
        telegram.add_bot(group, by=ann)
        telegram.updates.clear()
        return group

    return add_group


@pytest.fixture
def group(add_group):
    return add_group()


@pytest.fixture
async def post(bot, group):
    """A message by the bot in the group."""
    sent = await bot.send_message(group.id, "table")
    return group.messages[sent.message_id]


@pytest.fixture
def room(telegram):
    """The page's people. Ann, the admin, has started the bot, and Boris has not."""
    room = Room(telegram)
    telegram.say(room.admin, room.admin.chat, "/start")
    telegram.updates.clear()
    return room


@pytest.fixture
async def address(room):
    async with serve_page(room) as address:
        yield address
