"""Throttles commands and taps, identifies the caller, and answers each tap exactly once."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiogram import Router
from aiogram.enums import ChatType
from aiogram.types import CallbackQuery, Chat, Message, TelegramObject, User
from cachetools import TTLCache

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure
from bot.chat.delivery.replies import Replies
from bot.chat.delivery.tables import TableMessages
from bot.chat.ui.refusals import admins_only, start_me_first
from bot.chat.ui.screen import join_link
from bot.chat.updates.caller import Caller, HandPlaced, Toast
from bot.chat.updates.double_taps import DoubleTaps, buttons_of
from bot.chat.updates.groups import meet_group
from bot.chat.updates.roles import TelegramRoles
from bot.core.core import Core
from bot.core.messages import SentMessage
from bot.core.people import Group, Player
from bot.core.refusals import Reason, Refused, Unreachable
from bot.core.token_bucket import TokenBuckets
from bot.locales import locale_for
from bot.wording.refusals import explain, fault

Next = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]

THROTTLE_SECONDS, THROTTLE_BURST = 0.2, 10
REPEAT_SECONDS = 2
# A longer toast would fade before it is read, so it is shown as an alert.
LONGEST_TOAST, LONGEST_ALERT = 60, 200

log = logging.getLogger(__name__)


class CallerMiddleware:
    """Handlers get the `Caller` in place of the update, and may ask for `tap` (the button's data)
    or `words` (what follows a command). A tap's handler may return a `Toast`.
    """

    def __init__(
        self,
        core: Core,
        client: TelegramClient,
        replies: Replies,
        table_messages: TableMessages,
        roles: TelegramRoles,
        double_taps: DoubleTaps,
    ) -> None:
        self._people, self._tables, self._clocks = core.people, core.tables, core.infra.clocks
        self._client = client
        self._replies = replies
        self._table_messages = table_messages
        self._roles = roles
        self._double_taps = double_taps
        self._new_caller = partial(Caller, client=client, replies=replies, roles=roles)
        self._throttle = TokenBuckets(self._clocks.scaled(THROTTLE_SECONDS), THROTTLE_BURST)
        self._just_done: TTLCache[int, str | None] = TTLCache(
            10_000, REPEAT_SECONDS, self._clocks.steady
        )

    def register(self, router: Router) -> None:
        router.callback_query.outer_middleware(self.tap)
        router.callback_query.middleware(_as_caller)
        router.message.middleware(self.message)

    async def tap(self, handler: Next, query: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(query, CallbackQuery)
        toast = await self._toast(handler, query, data) or Toast()
        alert = len(toast.text or "") > LONGEST_TOAST
        in_group = bool(query.message and query.message.chat.type != ChatType.PRIVATE)
        text = toast.text and self._client.addressed(toast.text, in_group=in_group)[:LONGEST_ALERT]
        await self._client.answer(query.id, text, alert=alert, link=toast.link)

    async def message(self, handler: Next, message: TelegramObject, data: dict[str, Any]) -> None:
        """Runs only once a handler is found, so ordinary group talk leaves no trace."""
        assert isinstance(message, Message)
        user = message.from_user
        if not user or not self._throttle.take((message.sender_chat or user).id):
            return
        self._just_done.pop(user.id, None)
        caller = await self._message_caller(message, user)
        _ = caller.locale
        try:
            outcome = await _as_caller(handler, message, data | {"caller": caller})
            if isinstance(outcome, HandPlaced):
                return
        except Refused as refused:
            caller.say(explain(_, refused))
        except Unreachable as unreachable:
            caller.reply(start_me_first(_, caller.player, unreachable.token))
        except Exception as error:
            _log_fault(error)
            caller.say(fault(_))
        table = None if caller.in_group else self._tables.directory.game_of(caller.player.id)
        if table:  # the answer has pushed their hand out of sight
            self._table_messages.bring_down(table.id, caller.player.id)

    async def _toast(
        self, handler: Next, query: CallbackQuery, data: dict[str, Any]
    ) -> Toast | None:
        user = query.from_user
        _ = locale_for(user.language_code or "")
        if not self._throttle.take(user.id):
            return Toast(explain(_, Refused(Reason.TOO_FAST)))
        caller = None
        try:
            caller = await self._tap_caller(query)
            _ = caller.own_locale
            if self._double_taps.is_stray(query, caller.chat, caller.player.id):
                return None
            toast: Toast | None = await handler(query, data | {"caller": caller})
        except Refused as refused:
            if caller and not caller.in_group:
                self._replies.catch_up(caller.player.chat)
            if self._just_done.get(user.id, "") == query.data:
                return None  # a repeat of a tap that has just worked gets no error
            self._just_done.pop(user.id, None)
            if caller and caller.in_group and refused.reason is Reason.ADMINS_ONLY:
                return Toast(admins_only(_, self._roles.code_for(caller.group, caller.player)))
            return Toast(explain(_, refused))
        except Unreachable as unreachable:
            return Toast(link=join_link(unreachable.token))
        except Exception as error:
            _log_fault(error)
            # Our own error pauses the clock. A failed Bot API call does not: moves need none.
            if caller and not isinstance(error, Failure):
                self._tables.contacts.hindered(caller.player.id)
            return Toast(fault(_))
        finally:
            if caller and not caller.in_group:
                self._table_messages.catch_up(caller.player.id)
        self._just_done[user.id] = query.data
        return toast

    async def _tap_caller(self, query: CallbackQuery) -> Caller:
        if not (message := query.message):
            raise Refused(Reason.STALE)
        person = await self._player(query.from_user, message.chat, self._clocks.steady())
        return self._new_caller(
            person=person,
            in_group=await self._group(message.chat, person),
            topic=_topic(message) if isinstance(message, Message) else None,
            tapped=True,
            menu=_menu(query),
        )

    async def _message_caller(self, message: Message, user: User) -> Caller:
        sender_chat = message.sender_chat
        # Unlike a tap, a message may be hours old, so it does not prove that its sender is here.
        sent_at = self._tables.watermark.earliest_sending
        known = await self._people.players.find(user.id)
        person = None if sender_chat else await self._player(user, message.chat, sent_at)
        return self._new_caller(
            person=person,
            in_group=await self._group(message.chat, person),
            topic=_topic(message),
            anonymous_admin=bool(sender_chat and sender_chat.id == message.chat.id),
            newcomer=bool(person and person.reachable and not (known and known.reachable)),
            replied_to=_replied_to(message),
        )

    async def _player(self, user: User, chat: Chat, heard_at: float) -> Player:
        player = await self._people.players.meet(
            user.id, user.full_name, user.language_code or "", private=chat.type == ChatType.PRIVATE
        )
        self._people.players.hear(player.id, heard_at)
        return player

    async def _group(self, chat: Chat, person: Player | None) -> Group | None:
        if chat.type == ChatType.PRIVATE:
            return None
        groups, language = self._people.groups, person.language if person else ""
        group = await meet_group(groups, self._client, chat, language)
        if person:
            await groups.note_member(group.id, person, inside=True)
        return await groups.change(group.id, present=True)


async def _as_caller(
    handler: Callable[[Any, dict[str, Any]], Awaitable[Any]],
    _update: TelegramObject,
    data: dict[str, Any],
) -> Any:
    arguments = (data["command"].args or "") if "command" in data else ""
    extra = {"tap": data.get("callback_data"), "words": arguments.split()}
    caller: Caller = data.pop("caller")
    with caller.roles.writing_in(caller.in_group, caller.person):
        return await handler(caller, data | extra)


def _menu(query: CallbackQuery) -> SentMessage | None:
    """The tapped message, if it has such a button: forged data must not edit other messages."""
    message, kinds = query.message, {data.partition(":")[0] for data in buttons_of(query)}
    if not isinstance(message, Message) or (query.data or "").partition(":")[0] not in kinds:
        return None
    return SentMessage(message.chat.id, message.message_id, photo=bool(message.photo))


def _replied_to(message: Message) -> int | None:
    """Only replies to the bot count, since in a topic every message replies to its first one."""
    reply, bot = message.reply_to_message, message.bot
    is_own = reply and reply.from_user and bot and reply.from_user.id == bot.id
    return reply.message_id if reply and is_own else None


def _topic(message: Message) -> int | None:
    """The message's topic (see `forum_topic`). In a forum, other threads are part of General."""
    thread = message.message_thread_id
    if message.is_topic_message:
        return thread
    return -thread if thread and not message.chat.is_forum else None


def _log_fault(error: Exception) -> None:
    if isinstance(error, Failure):
        log.warning("Telegram did not help with an update: %r", error)
    else:
        log.error("an update could not be handled", exc_info=error)
