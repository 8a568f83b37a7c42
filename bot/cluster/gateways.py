"""The owner's side of its gateways: lets each one join, and notices when it is gone."""

import asyncio
import logging

import orjson
from nats.aio.client import Client
from nats.aio.msg import Msg

from bot.cluster.broker import VERSION, Broker, join_subject
from bot.cluster.channel import Channel, methods_of
from bot.core.clocks import Clocks
from bot.miniapp.frontend import MiniApp
from bot.miniapp.link import Gateway, Owner
from bot.miniapp.reception import Reception
from bot.settings import Settings

# Its pages are then better off at another gateway.
LONGEST_ROUND_TRIP_SECONDS = 10

log = logging.getLogger(__name__)


class Gateways:
    def __init__(
        self, broker: Broker, settings: Settings, mini_app: MiniApp | None, clocks: Clocks
    ) -> None:
        self._broker, self._mini_app, self._clocks = broker, mini_app, clocks
        self._subject = join_subject(settings)
        self._serving: set[asyncio.Task[None]] = set()
        self._is_closed = False
        broker.subscribers.append(self._subscribe)

    def __len__(self) -> int:
        return len(self._serving)

    async def close(self) -> None:
        self._is_closed = True
        for task in self._serving:
            task.cancel()
        await asyncio.gather(*self._serving, return_exceptions=True)

    async def _subscribe(self, client: Client) -> None:
        await client.subscribe(self._subject, cb=self._join)

    async def _join(self, message: Msg) -> None:
        """Every version must understand this request's `version`, and the reply's `refusal`."""
        asked = orjson.loads(message.data)
        if asked["version"] != VERSION:
            refusal = (
                f"this gateway is version {asked['version']} and the bot is {VERSION}; "
                "install the same on both"
            )
            log.warning("a gateway of version %r was refused", asked["version"])
            await message.respond(orjson.dumps({"refusal": refusal}))
        elif not self._mini_app:
            await message.respond(orjson.dumps({"refusal": "the bot has no APP_URL; set it there"}))
        elif not self._is_closed:
            serving = self._serve(self._mini_app, message, asked["inbox"], asked["host"])
            self._serving.add(task := asyncio.create_task(serving))
            task.add_done_callback(self._serving.discard)

    async def _serve(self, mini_app: MiniApp, request: Msg, inbox: str, host: str) -> None:
        clocks = self._clocks
        heard_at = clocks.steady()

        def hear_beat(our_last_beat: float) -> None:
            nonlocal heard_at
            heard_at = our_last_beat
            if clocks.steady() - heard_at > LONGEST_ROUND_TRIP_SECONDS:
                channel.hang_up("its link is too slow")

        async with Channel(self._broker.client) as channel:
            reception = Reception(mini_app.receptions, channel.other_end(Gateway))
            channel.methods = {**methods_of(Owner, reception), "beat": hear_beat}
            reply = {"inbox": channel.inbox, "welcome": mini_app.welcome}
            await request.respond(orjson.dumps(reply | {"time": (clocks.steady(), clocks.now())}))
            log.info("a gateway on %r has joined", host)
            try:
                why = await channel.run(
                    inbox, lambda: channel.call("beat", clocks.steady(), clocks.now())
                )
                log.warning("the gateway on %r is gone, since %s", host, why)
            finally:
                reception.lose(since=heard_at)
