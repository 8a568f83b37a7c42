"""Puts the bot together, runs it, and takes it apart in the right order."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from random import Random, SystemRandom

from aiogram import Bot
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import User

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.menus import register_menus
from bot.chat.delivery.painter import Painter
from bot.chat.delivery.session import Session
from bot.chat.for_the_app import ChatLinks, Photos
from bot.chat.frontend import ChatFrontend
from bot.chat.shop.reconciliation import Reconciliation
from bot.chat.updates.intake import Intake
from bot.chat.updates.polling import Polling, introduce
from bot.chat.updates.roles import TelegramRoles
from bot.chat.updates.webhook import Webhook
from bot.cluster.broker import Broker
from bot.cluster.gateways import Gateways
from bot.cluster.jobs import RemoteWorkers
from bot.core.clocks import Clocks
from bot.core.core import Core
from bot.core.dates import Dates
from bot.core.load import SAMPLE_SECONDS
from bot.core.tables.thinking import ThinkingPool
from bot.core.workers import Elsewhere
from bot.errors import OperatorError
from bot.miniapp.frontend import MiniApp
from bot.operations.backups import Backups
from bot.operations.damage import DamageWatch
from bot.operations.health import Health
from bot.operations.jobs import Job, Jobs
from bot.operations.monitoring import Monitor
from bot.operations.process import background, run_service
from bot.operations.summary import summary
from bot.settings import Settings
from storage import meta
from storage.database import Database, StorageFailed, open_database
from storage.key import WrongKey, load_key
from storage.schema import UnusableDatabase

SWEEP_SECONDS = 0.1
CALL_SECONDS = 15
LAST_MESSAGES_SECONDS = 3

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class App:
    core: Core
    chat: ChatFrontend
    mini_app: MiniApp | None
    intake: Intake
    receiving: asyncio.Task[None]
    """The task that receives updates. It ends only on an error that the operator must fix."""


def run(settings: Settings) -> None:
    run_service(settings, serve(settings))


async def serve(settings: Settings) -> None:
    async with running(settings, Clocks(speedup=settings.speedup), SystemRandom()) as app:
        await app.receiving


@asynccontextmanager
async def running(settings: Settings, machine: Clocks, rng: Random) -> AsyncIterator[App]:
    """Run the bot. Its parts stop in the reverse order of their start. Raises OperatorError."""
    dates, health = Dates(machine), Health(needs_a_gateway=settings.needs_a_gateway)
    broker = Broker(settings, "bot") if settings.nats_url else None
    elsewhere = RemoteWorkers(broker, health) if broker else None
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(new_bot(settings, dates))
        me = await introduce(bot, machine)
        client = await stack.enter_async_context(new_client(bot, me, settings, elsewhere))
        db = await stack.enter_async_context(_database(settings))
        dates.go_on_from(await meta.alive_at(db.quick_reader))
        clocks = dates.clocks()
        roles = TelegramRoles(client, clocks)

        pool = ThinkingPool(settings.computer_workers, elsewhere=elsewhere)
        await stack.enter_async_context(pool)
        core = Core(db, settings, _key(settings), roles, pool, clocks, rng)
        await _start_core(stack, core)

        chat = ChatFrontend(core, client, roles)
        stack.push_async_callback(chat.queues.close, clocks.scaled(LAST_MESSAGES_SECONDS))
        intake = Intake(bot, await chat.start(), core.tables.watermark, clocks)
        if port := settings.metrics_port:
            monitor = Monitor(bot, core, pool, lambda: chat.queues.waiting, health, dates)
            await stack.enter_async_context(monitor.serving(settings.metrics_host, port))

        mini_app = await _start_play(stack, core, chat, client, health)
        if broker:
            await _start_cluster(stack, broker, core, mini_app, health)
        receiving = await _start_receiving(stack, core, bot, intake, health)
        log.info("@%s is running; %s", me.username, summary(settings, len(core.tables.store.live)))
        yield App(core, chat, mini_app, intake, receiving)


async def _start_core(stack: AsyncExitStack, core: Core) -> None:
    """Load the tables. On exit, store the clocks and whatever else waits for a commit."""
    await core.start()
    stack.push_async_callback(core.infra.batch.flush)
    stack.push_async_callback(core.tables.timekeeper.flush)


async def _start_play(
    stack: AsyncExitStack, core: Core, chat: ChatFrontend, client: TelegramClient, health: Health
) -> MiniApp | None:
    """Start the Mini App, if it is on, and the jobs. On exit, moves under way are finished."""
    stack.push_async_callback(core.tables.computers.finish)
    stack.push_async_callback(core.coach.reviews.close)
    pulse, mini_app = _pulse(core), None
    if url := core.infra.settings.app_url:
        mini_app = MiniApp(core, url, ChatLinks(client), health)
        stack.push_async_callback(mini_app.finish)
        if not core.infra.settings.needs_a_gateway:
            await stack.enter_async_context(mini_app.serving())
        second, photos = max(0.1, core.infra.clocks.scaled(1)), Photos(client, core.people.faces)
        pulse |= {chat.stop_expecting: second, photos.fetch: second, **mini_app.jobs}
    await stack.enter_async_context(Jobs(pulse, _calendar(core, client, health)))
    return mini_app


async def _start_cluster(
    stack: AsyncExitStack, broker: Broker, core: Core, mini_app: MiniApp | None, health: Health
) -> None:
    """The bot waits for none of it: without NATS the chat plays on, and computers think here."""
    gateways = Gateways(broker, core.infra.settings, mini_app, core.infra.clocks)
    health.nats_failing, health.gateways = lambda: not broker.client.is_connected, gateways
    await stack.enter_async_context(background(broker.stay_connected()))
    stack.push_async_callback(gateways.close)


async def _start_receiving(
    stack: AsyncExitStack, core: Core, bot: Bot, intake: Intake, health: Health
) -> asyncio.Task[None]:
    settings, clocks, watermark = core.infra.settings, core.infra.clocks, core.tables.watermark
    source: Webhook | Polling = (
        Webhook(bot, intake, watermark, settings, clocks, health)
        if settings.webhook_url
        else Polling(bot, intake, watermark, clocks)
    )
    await stack.enter_async_context(source)
    await stack.enter_async_context(background(register_menus(bot, _app_url(settings))))
    return await stack.enter_async_context(background(source.run()))


def _pulse(core: Core) -> dict[Job, float]:
    """The jobs that drive games, with the seconds between two runs of each."""
    sweep = max(0.01, core.infra.clocks.scaled(SWEEP_SECONDS))
    second = max(0.1, core.infra.clocks.scaled(1))
    return {
        core.infra.load.sample: SAMPLE_SECONDS,
        core.tables.deadlines.sweep: sweep,
        core.tables.deadlines.sweep_dormant: sweep,
        core.infra.batch.flush: sweep,
        core.tables.watermark.store: second,
        core.tables.absences.sweep: second,
        core.tables.matchmaking.sweep: second,
        core.events.timetable.sweep: second,
        core.moderation.news.spread: second,
    }


def _calendar(core: Core, client: TelegramClient, health: Health) -> dict[Job, float]:
    settings, clocks = core.infra.settings, core.infra.clocks
    return {
        core.standings.seasons.close_due: 10,
        core.championships.closing.close_due: 10,
        core.championships.standings.warm_up: 2,
        core.money.shop.follow_premiums: 10,
        core.events.tournaments.call_off_misdated: 60,
        core.standings.boards.prune: 2,
        core.puzzles.mornings.sweep: 5,
        core.tables.talk.forget_old: 10,
        Reconciliation(client, core.money.payments, core.people.players, clocks).reconcile: 60,
        DamageWatch(core.infra.db, settings.database_path, clocks).look: 60,
        Backups(settings, clocks, health).keep_up: 60,
    }


@asynccontextmanager
async def _database(settings: Settings) -> AsyncIterator[Database]:
    try:
        async with open_database(settings.database_path) as db:
            yield db
    except (UnusableDatabase, StorageFailed) as error:
        raise OperatorError(f"cannot use the database {settings.database_path}: {error}") from None
    except WrongKey as error:
        raise OperatorError(str(error)) from None


def _key(settings: Settings) -> bytes:
    try:
        return load_key(settings.database_path)
    except OSError as error:
        raise OperatorError(f"cannot use {error.filename}: {error.strerror}") from None


def new_bot(settings: Settings, dates: Dates) -> Bot:
    server = TelegramAPIServer.from_base(str(settings.bot_api_url))
    if settings.bot_api_test:
        base = server.base.replace("{method}", "test/{method}")
        server = replace(server, base=base, file=server.file.replace("{path}", "test/{path}"))
    return Bot(
        settings.require_token(),
        # Without a limit on connections, stalled chats cannot hold up the others.
        Session(dates, api=server, limit=0, timeout=CALL_SECONDS),
    )


@asynccontextmanager
async def new_client(
    bot: Bot, me: User, settings: Settings, elsewhere: Elsewhere | None = None
) -> AsyncIterator[TelegramClient]:
    painter = Painter(elsewhere)
    try:
        yield TelegramClient(bot, me, _app_url(settings), painter)
    finally:
        await painter.close()


def _app_url(settings: Settings) -> str | None:
    return str(settings.app_url) if settings.app_url else None
