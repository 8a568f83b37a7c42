"""What every command and tap passes: the throttle, who is calling, and exactly one answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.enums import ChatType
from aiogram.types import CallbackQuery, Chat, Message, TelegramObject, User
from cachetools import TTLCache

from bot.delivery.failures import Failure
from bot.delivery.replies import Replies
from bot.delivery.wire import Wire
from bot.handlers.caller import Caller, Toast
from bot.locales import locale_for
from bot.pacing import Budget, Pace
from bot.screens.lobby import join_link, start_me_first
from bot.screens.refusals import explain, fault
from bot.screens.screen import Screen, lines
from bot.services.refusals import Reason, Refused, Unreachable
from bot.services.services import Services
from storage.messages import Sent
from storage.model.people import Group, Player

Next = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]

THROTTLE_SECONDS, THROTTLE_BURST = 0.2, 10
DOUBLE_TAP_SECONDS = 2
# A toast fades before more than this can be read.
LONGEST_TOAST = 60

log = logging.getLogger(__name__)


class Reception:
    def __init__(self, services: Services, wire: Wire, replies: Replies, pace: Pace) -> None:
        self._services = services
        self._wire = wire
        self._replies = replies
        self._pace = pace
        self._budgets: TTLCache[int, Budget] = TTLCache(50_000, ttl=60)
        self._just_done: TTLCache[int, str | None] = TTLCache(10_000, DOUBLE_TAP_SECONDS)

    async def tap(self, handler: Next, query: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(query, CallbackQuery)
        toast = await self._toast(handler, query, data) or Toast()
        alert = toast.alert or len(toast.text or "") > LONGEST_TOAST
        await self._wire.answer(query.id, toast.text, alert=alert, link=toast.link)

    async def message(self, handler: Next, message: TelegramObject, data: dict[str, Any]) -> None:
        """Runs only once a handler is found, so ordinary group talk leaves no trace."""
        assert isinstance(message, Message)
        if not message.from_user or not self._admits(message.sender_chat or message.from_user):
            return
        self._just_done.pop(message.from_user.id, None)
        caller = await self._writer(message, message.from_user)
        _ = caller.locale
        try:
            await handler(message, data | {"caller": caller})
        except Refused as refused:
            caller.reply(Screen(lines(explain(_, refused))))
        except Unreachable as unreachable:
            caller.reply(start_me_first(_, caller.player, unreachable.token))
        except Exception as error:
            _log_fault(error)
            caller.reply(Screen(lines(fault(_))))

    async def _toast(
        self, handler: Next, query: CallbackQuery, data: dict[str, Any]
    ) -> Toast | None:
        user = query.from_user
        _ = locale_for(user.language_code or "")
        if not self._admits(user):
            return Toast(explain(_, Refused(Reason.TOO_FAST)))
        caller = None
        try:
            caller = await self._tapper(query)
            _ = caller.own_locale
            toast: Toast | None = await handler(query, data | {"caller": caller})
            if toast is UNHANDLED:
                raise Refused(Reason.STALE)
        except Refused as refused:
            if caller and not caller.in_group:
                self._replies.catch_up(caller.player.chat)
            if self._just_done.get(user.id, "") == query.data:
                return None  # the second half of a double tap is no mistake
            self._just_done.pop(user.id, None)
            return Toast(explain(_, refused))
        except Unreachable as unreachable:
            return Toast(link=join_link(unreachable.token))
        except Exception as error:
            _log_fault(error)
            # No move asks Telegram anything, so its failures keep nobody from playing.
            if caller and not isinstance(error, Failure):
                self._services.receipts.hindered(caller.player.id)
            return Toast(fault(_))
        self._just_done[user.id] = query.data
        return toast

    def _admits(self, sender: User | Chat) -> bool:
        budget = self._budgets.get(sender.id)
        if not budget:
            budget = Budget(self._pace.pause(THROTTLE_SECONDS), THROTTLE_BURST)
            self._budgets[sender.id] = budget
        return budget.take()

    async def _tapper(self, query: CallbackQuery) -> Caller:
        if not (message := query.message):
            raise Refused(Reason.STALE)
        return Caller(
            wire=self._wire,
            replies=self._replies,
            person=await self._player(query.from_user, message.chat),
            in_group=await self._group(query.from_user, message.chat),
            topic=_topic(message) if isinstance(message, Message) else None,
            tapped=True,
            menu=_menu(query),
        )

    async def _writer(self, message: Message, user: User) -> Caller:
        sender_chat, reply = message.sender_chat, message.reply_to_message
        return Caller(
            wire=self._wire,
            replies=self._replies,
            person=None if sender_chat else await self._player(user, message.chat),
            in_group=await self._group(user, message.chat),
            topic=_topic(message),
            anonymous_admin=bool(sender_chat and sender_chat.id == message.chat.id),
            replied_to=reply.message_id if reply else None,
        )

    async def _player(self, user: User, chat: Chat) -> Player:
        return await self._services.players.meet(
            user.id, user.full_name, user.language_code or "", private=chat.type == ChatType.PRIVATE
        )

    async def _group(self, user: User, chat: Chat) -> Group | None:
        if chat.type == ChatType.PRIVATE:
            return None
        return await self._services.groups.meet(chat.id, chat.title or "", user.language_code or "")


def _menu(query: CallbackQuery) -> Sent | None:
    """The tapped message, if it has such a button: forged data must not overwrite a table."""
    message = query.message
    if not isinstance(message, Message) or not message.reply_markup:
        return None
    buttons = (button for row in message.reply_markup.inline_keyboard for button in row)
    kinds = {(button.callback_data or "").partition(":")[0] for button in buttons}
    if (query.data or "").partition(":")[0] not in kinds:
        return None
    return Sent(message.chat.id, message.message_id, photo=bool(message.photo))


def _topic(message: Message) -> int | None:
    # Plain replies carry a thread id too, and Telegram refuses it.
    return message.message_thread_id if message.is_topic_message else None


def _log_fault(error: Exception) -> None:
    if isinstance(error, Failure):
        log.warning("Telegram did not help with an update: %r", error)
    else:
        log.error("an update could not be handled", exc_info=error)
