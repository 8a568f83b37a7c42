"""Finds the group that an update came from."""

from aiogram.enums import ChatType
from aiogram.types import Chat

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure, Upgraded
from bot.core.people import Group
from bot.core.people.groups import Groups
from bot.locales import is_spoken


async def meet_group(groups: Groups, client: TelegramClient, chat: Chat, language: str) -> Group:
    """Find or register an update's group. It adopts the first supported language used in it."""
    if chat.type == ChatType.SUPERGROUP and not await groups.find(chat.id):
        # This may be a known group whose upgrade Telegram has not reported yet.
        for old_id in await groups.basic_ids(chat.title or ""):
            try:
                await client.admins(old_id)
            except Upgraded as upgrade:
                await groups.upgrade(old_id, upgrade.new_id)
            except Failure:
                continue
    group = await groups.meet(chat.id, chat.title or "", language)
    if is_spoken(language) and not is_spoken(group.language):
        return await groups.change(group.id, language=language)
    return group
