"""Lets a module name its handlers with decorators, and still serve a fresh router for each bot.

A handler gets the `Caller` first, and asks for the rest by name: `tap` (the button's data),
`words` (what follows a command), or any service. It may return a toast.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from aiogram import Router
from aiogram.dispatcher.event.handler import CallableObject
from aiogram.filters import Command, CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import TelegramObject

from bot.chat.ui.buttons import OpenPage, Page
from bot.chat.ui.refusals import in_private
from bot.chat.ui.screen import page_link
from bot.chat.updates.caller import Caller, Toast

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

    def page(
        self, page: Page, *, in_groups: bool = False, command: bool = True
    ) -> Callable[[Handler], Handler]:
        """A page's button, link and command. Asked in a group, a private one offers its link."""

        async def is_page(_: TelegramObject, callback_data: OpenPage) -> bool:
            return callback_data.page is page

        def register(handler: Handler) -> Handler:
            target = CallableObject(handler)

            async def open_page(caller: Caller, **data: Any) -> Toast | None:
                if in_groups or not caller.in_group:
                    return cast(Toast | None, await target.call(caller, **data))
                if caller.tapped:
                    return Toast(link=page_link(page))
                caller.reply(in_private(caller.locale, page))
                return None

            self._route("callback_query", OpenPage.filter(), is_page)(open_page)
            self.link(page_link(page).start)(open_page)
            if command:
                self.command(page)(open_page)
            return handler

        return register

    def private_tap(self, kind: type[CallbackData]) -> Callable[[Handler], Handler]:
        """A button of private chats. From a group it is forged, and so finds no handler."""

        async def in_private_chat(_: TelegramObject, caller: Caller) -> bool:
            return not caller.in_group

        return self._route("callback_query", kind.filter(), in_private_chat)

    def message(self, *filters: Callable[..., Any]) -> Callable[[Handler], Handler]:
        """The filters must be async: aiogram sends each plain one through a thread."""
        return self._route("message", *filters)

    def register(self, router: Router) -> None:
        for step in self._steps:
            step(router)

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
