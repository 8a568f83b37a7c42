"""Lets a module name its handlers with decorators, and still build a fresh router for each bot.

A handler gets the `Caller` first, and asks for the rest by name: `tap` (the button's data),
`words` (what follows a command), or any service. It may return a toast.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from aiogram import Router
from aiogram.dispatcher.event.handler import CallableObject
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import TelegramObject

from bot.handlers.caller import Caller, Toast

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Toast | None]])


class Routes:
    def __init__(self) -> None:
        self._steps: list[Callable[[Router], object]] = []

    def tap(self, kind: type[CallbackData]) -> Callable[[Handler], Handler]:
        return self._route("callback_query", kind.filter())

    def command(self, *names: str) -> Callable[[Handler], Handler]:
        return self._route("message", Command(*names, ignore_case=True))

    def link(self, prefix: str) -> Callable[[Handler], Handler]:
        """/start by a link whose payload begins with `prefix`."""

        async def matches(_: TelegramObject, command: CommandObject) -> bool:
            return (command.args or "").startswith(prefix)

        return self._route("message", Command("start"), matches)

    def message(self, *filters: Callable[..., Any]) -> Callable[[Handler], Handler]:
        """The filters must be async: aiogram sends each plain one through a thread."""
        return self._route("message", *filters)

    def router(self) -> Router:
        router = Router()
        for step in self._steps:
            step(router)
        return router

    def _route(self, event: str, *filters: Callable[..., Any]) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            target = CallableObject(handler)

            async def call(_: TelegramObject, caller: Caller, **data: Any) -> Any:
                command = data.get("command")
                words = (command.args or "").split() if command else []
                return await target.call(caller, tap=data.get("callback_data"), words=words, **data)

            self._steps.append(lambda router: router.observers[event].register(call, *filters))
            return handler

        return register
