"""What updates and Telegram tell about a group and its members."""

from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import Chat

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure, Upgraded
from bot.chat.updates.caller import Caller
from bot.core.people.groups import Groups
from bot.locales import is_spoken
from engine.table.people import Group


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


async def check_membership(caller: Caller, groups: Groups, group_id: int | None) -> bool:
    """False if the caller has left the group. Asks Telegram unless the update came from there."""
    player = caller.player
    if not group_id or not player.telegram_id or (caller.in_group and caller.group.id == group_id):
        return True
    group = await groups.get(group_id)
    status = await caller.client.member_status(group.telegram_id, player.telegram_id)
    # Those who comment on a channel's posts count as having left, and yet may play.
    if status and status != ChatMemberStatus.LEFT:
        await groups.set_expelled(group_id, player, expelled=status == ChatMemberStatus.KICKED)
    return status != ChatMemberStatus.LEFT
