"""The bot is added, removed, blocked or unblocked; a group is upgraded, or reopens a topic."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from aiogram import Router
from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import ChatMemberUpdated, Message, Update

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.replies import Replies
from bot.chat.help.screens import greeting
from bot.chat.updates.groups import meet_group
from bot.chat.updates.routing import has
from bot.core.people import Group, Player
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.social.subscriptions import Subscriptions
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.notices import Dismissal
from bot.locales import locale_for

_GONE = (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)


@dataclass
class MembershipHandlers:
    """These updates bypass `CallerMiddleware`, so they have no `Caller` and are not throttled."""

    client: TelegramClient
    replies: Replies
    players: Players
    groups: Groups
    lobbies: Lobbies
    subscriptions: Subscriptions
    live: Sequence[LiveMessages]

    def register(self, router: Router) -> None:
        router.my_chat_member.register(self.status_changed)
        router.message.register(self.upgraded, has("migrate_to_chat_id", "migrate_from_chat_id"))
        router.message.register(self.reopened, has("forum_topic_reopened"))
        router.message.register(self.members_changed, has("left_chat_member", "new_chat_members"))

    async def status_changed(self, update: ChatMemberUpdated, event_update: Update) -> None:
        chat, present = update.chat, update.new_chat_member.status not in _GONE
        at = int(update.date.timestamp()), event_update.update_id

        def edit_player(player: Player) -> Player:
            if at <= player.status_at:
                return player
            return replace(player, reachable=present, status_at=at)

        def edit_group(group: Group) -> Group:
            if at <= group.status_at:
                return group
            return replace(group, present=present, greeted=group.greeted and present, status_at=at)

        if chat.type == ChatType.PRIVATE:
            if player := await self.players.find(chat.id):
                await self.players.edit(player.id, edit_player)
        elif chat.type != ChatType.CHANNEL:
            language = update.from_user.language_code or ""
            group = await meet_group(self.groups, self.client, chat, language)
            group = await self.groups.edit(group.id, edit_group)
            if group.present and (adder := await self.players.find(update.from_user.id)):
                await self.groups.note_member(group.id, adder, inside=True)
            if group.present and await self.groups.first_greeting(group.id):
                self.replies.send(group.chat, None, greeting(locale_for(group.language)))

    async def members_changed(self, message: Message) -> None:
        left = message.left_chat_member
        by_another = bool(left and message.from_user and message.from_user.id != left.id)
        if group := await self.groups.find(message.chat.id):
            for user in filter(None, [left, *(message.new_chat_members or ())]):
                if player := await self.players.find(user.id):
                    await self.groups.note_member(group.id, player, inside=user is not left)
                    await self.groups.set_expelled(group.id, player, expelled=by_another)
                    if user is left:
                        await self.subscriptions.stop(player, group.id)
                    if by_another:
                        await self.lobbies.turn_out(player.id, group.id, Dismissal.REMOVED)

    async def upgraded(self, message: Message) -> None:
        old_id = message.migrate_from_chat_id or message.chat.id
        await self.groups.upgrade(old_id, message.migrate_to_chat_id or message.chat.id)

    async def reopened(self, message: Message) -> None:
        if group := await self.groups.find(message.chat.id):
            for messages in self.live:
                messages.redraw_chat(group.chat)
