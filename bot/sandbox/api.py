"""Handles one call: the token, injected faults, flood waits, the method itself and the log."""

import math
from asyncio import sleep
from collections.abc import Callable

from bot.sandbox import limits
from bot.sandbox.errors import (
    ApiError,
    FloodWait,
    InjectedError,
    bad_request,
    conflict,
    too_many_requests,
)
from bot.sandbox.methods import METHODS
from bot.sandbox.model import Call, Json
from bot.sandbox.params import Params, decode, validate
from bot.sandbox.telegram import Telegram

# Telegram takes method names in any case.
NAMES = {name.lower(): name for name in (*METHODS, "getUpdates")}
# An edit has to take some time, or no two could ever overlap.
EDIT_SECONDS = 0.002


class Api:
    def __init__(self, telegram: Telegram) -> None:
        self.telegram = telegram
        self._newest_edits: dict[tuple[int | None, int], Call] = {}

    async def call(self, token: str, method: str, fields: Json) -> object:
        """The method's result, or `ApiError`. A call whose client left midway is not logged."""
        call = self._describe(NAMES.get(method.lower(), method), decode(fields))
        try:
            result = await self._perform(token, call)
        except ApiError as error:
            call.status, call.description = error.status, error.description
            call.injected = isinstance(error, InjectedError)
            self._log(call)
            await self._lag()
            raise
        if call.method != "getUpdates":
            self._log(call)
        await self._lag()
        return True if result is None else result

    async def _lag(self) -> None:
        if self.telegram.lag:
            await sleep(self.telegram.lag)

    def _describe(self, method: str, params: Json) -> Call:
        chat_id = params.get("chat_id")
        return Call(
            method,
            params,
            at=self.telegram.clock(),
            chat_id=chat_id if isinstance(chat_id, int) else None,
            user_id=self.telegram.taps.asker_id(str(params.get("callback_query_id"))),
        )

    def _log(self, call: Call) -> None:
        if self.telegram.keep_calls:
            self.telegram.calls.append(call)
        self.telegram.changes.notify()

    async def _perform(self, token: str, call: Call) -> object:
        telegram = self.telegram
        if token != telegram.token:
            raise ApiError(401)
        if call.method.lower() not in NAMES:
            raise ApiError(404)
        params = validate(call.params)
        if call.method.startswith("edit"):
            result = await self._edit(call, params)
        else:
            await telegram.faults.strike(call)
            run = self._poll if call.method == "getUpdates" else self._run
            result = await run(call, params)
        await telegram.faults.strike(call, after_success=True)
        return result

    async def _run(
        self, call: Call, params: Params, check: Callable[[], None] = lambda: None
    ) -> object:
        """Run the method, sleeping through short flood waits. `check` comes before each attempt."""
        patience = limits.SERVED_WAIT_SECONDS / self.telegram.speedup
        while True:
            check()
            try:
                return METHODS[call.method](self.telegram, params)
            except FloodWait as flood:
                wait = flood.seconds
            if call.waited + wait > patience:
                raise too_many_requests(math.ceil(wait))
            await sleep(wait)
            call.waited += wait

    async def _edit(self, call: Call, params: Params) -> object:
        """An edit takes a moment, and fails if a newer edit of its message arrives meanwhile."""
        key = (call.chat_id, params.message_id)

        def check_newest() -> None:
            if self._newest_edits.get(key) is not call:
                raise bad_request("canceled by new edit message request")

        self._newest_edits[key] = call
        try:
            await self.telegram.faults.strike(call)
            await sleep(EDIT_SECONDS)
            return await self._run(call, params, check_newest)
        finally:
            if self._newest_edits.get(key) is call:
                del self._newest_edits[key]

    async def _poll(self, call: Call, params: Params) -> list[Json]:
        updates, faults = self.telegram.updates, self.telegram.faults
        if self.telegram.webhook.target:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        if params.allowed_updates is not None:
            updates.allowed = params.allowed_updates
        updates.confirm(params.offset)
        timeout = updates.poll_timeout(params.offset, params.timeout)
        await updates.wait(timeout, interrupted=lambda: faults.any_match(call))
        await faults.strike(call)  # one may have begun while the poll was open
        return updates.take(params.limit)
