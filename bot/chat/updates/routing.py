"""Which handler gets an update.

The filters are all async, because aiogram runs synchronous ones in a thread.
"""

from collections.abc import Awaitable, Callable
from inspect import get_annotations, iscoroutinefunction
from typing import Annotated, TypeVar, get_args

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.filters import Command
from aiogram.filters.base import Filter
from aiogram.types import Chat as TelegramChat
from aiogram.types import Message, TelegramObject

from bot.chat.ui.buttons import OpenPage, Page
from bot.chat.ui.refusals import ask_in_private
from bot.chat.ui.screen import page_link
from bot.chat.updates.caller import Caller, Toast


def command(name: str) -> Filter:
    return Command(name, ignore_case=True)


def link(prefix: str) -> Filter:
    """Matches /start from a deep link whose payload begins with `prefix`."""
    return Command("start", magic=F.args.startswith(prefix))


def has(*fields: str) -> Callable[[Message], Awaitable[bool]]:
    """Matches a service message with one of these fields."""

    async def matches(message: Message) -> bool:
        return any(getattr(message, field) for field in fields)

    return matches


async def in_private(_: TelegramObject, event_chat: TelegramChat) -> bool:
    """Matches private chats. A private screen's button data from a group would be forged."""
    return event_chat.type == ChatType.PRIVATE


T = TypeVar("T")
Private = Annotated[T, in_private]


def add_taps(router: Router, handlers: object) -> None:
    """Send each button to the first public method whose parameter `tap` has its type.

    `Private[…]` keeps a button from groups, and `Annotated[…, F.…]` asks more of its fields.
    """
    for name, method in vars(type(handlers)).items():
        is_handler = iscoroutinefunction(method) and not name.startswith("_")
        if is_handler and (tap := get_annotations(method).get("tap")):
            buttons, test = get_args(tap) if hasattr(tap, "__metadata__") else (tap, None)
            rule, where = (None, [test]) if test is in_private else (test, [])
            for button in get_args(buttons) or [buttons]:
                router.callback_query.register(getattr(handlers, name), button.filter(rule), *where)


def add_page(
    router: Router, page: Page, handler: Callable[..., Awaitable[None]], *, in_groups: bool = False
) -> None:
    """Register a page's button, link and command. In a group, a private page offers its link."""

    async def offer_link(caller: Caller) -> Toast | None:
        if caller.tapped:
            return Toast(link=page_link(page))
        caller.reply(ask_in_private(caller.locale, page))
        return None

    def add(target: Callable[..., Awaitable[object]], *where: Callable[..., object]) -> None:
        router.callback_query.register(target, OpenPage.filter(F.page == page), *where)
        router.message.register(target, link(page_link(page).start), *where)
        if page not in (Page.HOME, Page.PREMIUM):
            router.message.register(target, command(page), *where)

    if not in_groups:
        add(offer_link, _in_group)
    add(handler)


def add_group_page(router: Router, page: Page, handler: Callable[..., Awaitable[None]]) -> None:
    """Give groups their own version of a page. It must be added before the private one."""
    router.callback_query.register(handler, OpenPage.filter(F.page == page), _in_group)
    router.message.register(handler, command(page), _in_group)


async def _in_group(_: TelegramObject, event_chat: TelegramChat) -> bool:
    return event_chat.type != ChatType.PRIVATE
