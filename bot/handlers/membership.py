"""The bot is added, removed, blocked or unblocked; a group is upgraded, or reopens a topic."""

from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import ChatMemberUpdated, Message

from bot.delivery.posters import Posters
from bot.delivery.replies import Replies
from bot.delivery.spots import Spots
from bot.locales import locale_for
from bot.screens.guide import greeting
from bot.services.groups import Groups
from bot.services.players import Players

_GONE = (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)


async def status_changed(
    update: ChatMemberUpdated,
    players: Players,
    groups: Groups,
    spots: Spots,
    posters: Posters,
    replies: Replies,
) -> None:
    chat, present = update.chat, update.new_chat_member.status not in _GONE
    if chat.type == ChatType.PRIVATE:
        if player := await players.find(chat.id):
            await players.change(player.id, reachable=present)
            spots.redraw_chat(player.chat)
            posters.redraw_chat(player.chat)
    elif chat.type != ChatType.CHANNEL:
        group = await groups.meet(chat.id, chat.title or "", update.from_user.language_code or "")
        if not present:
            await groups.change(group.id, present=False, greeted=False)
            return
        if await groups.first_greeting(group.id):
            replies.send(group.chat, greeting(locale_for(group.language)))
        spots.redraw_chat(group.chat)
        posters.redraw_chat(group.chat)


async def is_upgrade(message: Message) -> bool:
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


async def upgraded(message: Message, groups: Groups, spots: Spots, posters: Posters) -> None:
    old_id = message.migrate_from_chat_id or message.chat.id
    if group := await groups.upgrade(old_id, message.migrate_to_chat_id or message.chat.id):
        spots.redraw_chat(group.chat)
        posters.redraw_chat(group.chat)


async def is_reopening(message: Message) -> bool:
    return bool(message.forum_topic_reopened)


async def reopened(message: Message, groups: Groups, spots: Spots, posters: Posters) -> None:
    if group := await groups.find(message.chat.id):
        spots.redraw_chat(group.chat)
        posters.redraw_chat(group.chat)
