"""The bot is added, removed, blocked or unblocked; a group is upgraded, or reopens a topic."""

from dataclasses import replace

from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import Chat, ChatMemberUpdated, Message, Update

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure, Upgraded
from bot.chat.delivery.replies import Replies
from bot.chat.hand.messages import TableMessages
from bot.chat.help.screens import greeting
from bot.chat.tournaments.messages import TournamentMessages
from bot.chat.updates.caller import Caller
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.tables import Tables
from bot.locales import is_spoken, locale_for
from engine.table.people import Group

_GONE = (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)


async def status_changed(
    update: ChatMemberUpdated,
    event_update: Update,
    client: TelegramClient,
    players: Players,
    groups: Groups,
    table_messages: TableMessages,
    tournament_messages: TournamentMessages,
    replies: Replies,
) -> None:
    chat, present = update.chat, update.new_chat_member.status not in _GONE
    at = int(update.date.timestamp()), event_update.update_id
    if chat.type == ChatType.PRIVATE:
        if player := await players.find(chat.id):
            await players.edit(
                player.id,
                lambda p: replace(p, reachable=present, status_at=at) if at > p.status_at else p,
            )
            table_messages.redraw_chat(player.chat)
            tournament_messages.redraw_chat(player.chat)
    elif chat.type != ChatType.CHANNEL:

        def edit(group: Group) -> Group:
            if at <= group.status_at:
                return group
            return replace(group, present=present, greeted=group.greeted and present, status_at=at)

        group = await meet_group(groups, client, chat, update.from_user.language_code or "")
        group = await groups.edit(group.id, edit)
        if group.present and await groups.first_greeting(group.id):
            replies.send(group.chat, None, greeting(locale_for(group.language)))
        table_messages.redraw_chat(group.chat)
        tournament_messages.redraw_chat(group.chat)


async def meet_group(groups: Groups, client: TelegramClient, chat: Chat, language: str) -> Group:
    """The group that an update came from. It speaks the first language of ours that it hears."""
    if chat.type == ChatType.SUPERGROUP and not await groups.find(chat.id):
        # It may be a group of ours whose upgrade we are told of only later.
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


async def is_about_members(message: Message) -> bool:
    return bool(message.left_chat_member or message.new_chat_members)


async def members_changed(
    message: Message, players: Players, groups: Groups, tables: Tables, lobbies: Lobbies
) -> None:
    left = message.left_chat_member
    if group := await groups.find(message.chat.id):
        for user in filter(None, [left, *(message.new_chat_members or ())]):
            if player := await players.find(user.id):
                by_another = bool(left and message.from_user and message.from_user.id != left.id)
                await groups.set_expelled(group.id, player, expelled=by_another)
                table = tables.of_player(player.id)
                if by_another and table and table.group_id == group.id:
                    await lobbies.turn_out(player.id)


async def check_membership(caller: Caller, groups: Groups, group_id: int | None) -> bool:
    """False if the caller is known not to be in the group. From outside, only Telegram can tell."""
    player = caller.player
    if not group_id or not player.telegram_id or (caller.in_group and caller.group.id == group_id):
        return True
    group = await groups.get(group_id)
    status = await caller.client.member_status(group.telegram_id, player.telegram_id)
    # Those who comment on a channel's posts count as having left, and yet may play.
    if status and status != ChatMemberStatus.LEFT:
        await groups.set_expelled(group_id, player, expelled=status == ChatMemberStatus.KICKED)
    return status != ChatMemberStatus.LEFT


async def is_upgrade(message: Message) -> bool:
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


async def upgraded(
    message: Message,
    groups: Groups,
    table_messages: TableMessages,
    tournament_messages: TournamentMessages,
) -> None:
    old_id = message.migrate_from_chat_id or message.chat.id
    if group := await groups.upgrade(old_id, message.migrate_to_chat_id or message.chat.id):
        table_messages.redraw_chat(group.chat)
        tournament_messages.redraw_chat(group.chat)


async def is_reopening(message: Message) -> bool:
    return bool(message.forum_topic_reopened)


async def reopened(
    message: Message,
    groups: Groups,
    table_messages: TableMessages,
    tournament_messages: TournamentMessages,
) -> None:
    if group := await groups.find(message.chat.id):
        table_messages.redraw_chat(group.chat)
        tournament_messages.redraw_chat(group.chat)
