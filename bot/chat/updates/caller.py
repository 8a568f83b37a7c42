"""Who is asking, where, and the ways to answer them."""

from dataclasses import dataclass

from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.replies import Replies
from bot.chat.ui.screen import Link, Screen
from bot.chat.ui.text import lines
from bot.chat.updates.roles import TelegramRoles
from bot.core.chats import Chat
from bot.core.messages import SentMessage
from bot.core.people import Group, Player
from bot.core.people.rights import Actor, Anonymous
from bot.core.refusals import Reason, Refused
from bot.core.tables.nearby import Place
from bot.locales import Locale, locale_of


@dataclass(frozen=True, slots=True)
class Toast:
    text: str | None = None
    link: Link | None = None


class HandPlaced:
    """A message's handler returns this when it has left the hand at the bottom of the chat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    client: TelegramClient
    replies: Replies
    roles: TelegramRoles
    person: Player | None
    """None for a channel or an anonymous admin."""
    in_group: Group | None
    topic: int | None = None
    anonymous_admin: bool = False
    newcomer: bool = False
    """Whether the bot could not write to them in private before this message."""
    tapped: bool = False
    menu: SentMessage | None = None
    """The message whose button was tapped."""
    replied_to: int | None = None
    """The id of the bot's message to which the command is a reply."""

    @property
    def player(self) -> Player:
        if not self.person:
            raise Refused(Reason.ANONYMOUS)
        return self.person

    @property
    def actor(self) -> Actor:
        return self.person or Anonymous(self.group.id if self.anonymous_admin else None)

    @property
    def group(self) -> Group:
        if not self.in_group:
            raise Refused(Reason.GROUPS_ONLY)
        return self.in_group

    @property
    def chat(self) -> Chat:
        return (self.in_group or self.player).chat

    @property
    def locale(self) -> Locale:
        """The language of messages that the whole chat sees."""
        return locale_of(self.in_group or self.player)

    @property
    def own_locale(self) -> Locale:
        """The caller's own language, for toasts."""
        return locale_of(self.player)

    def is_in(self, group_id: int | None) -> bool:
        return bool(self.in_group and self.in_group.id == group_id)

    async def place(self, tables: LiveMessages) -> Place:
        group_id = self.in_group.id if self.in_group else None
        table_id = self.replied_to and await tables.subject_at(self.chat, self.replied_to)
        return Place(group_id, self.topic, bool(self.replied_to), table_id)

    def bring_down(self, messages: LiveMessages, subject_id: int) -> None:
        """Resend a live message at the bottom of this chat, within the caller's rate limit."""

        async def deliver(_sender: object) -> None:
            messages.ask_for(subject_id, self.chat, self.topic, anew=True)

        self.replies.post(self.chat, self.person, (messages.subject, subject_id), deliver)

    def reply(self, screen: Screen) -> None:
        self.replies.send(self.chat, self.person, screen, self.topic)

    def say(self, text: str) -> None:
        """Reply with a message that has no buttons."""
        self.reply(Screen(lines(text)))

    def show(self, screen: Screen) -> None:
        """Show a screen in place of the menu that was tapped, or else as a reply.

        Raises Refused if the tapped menu is gone, so call it last in a handler.
        """
        if self.menu:
            self.replies.edit(self.chat, self.player, self.menu, screen)
        elif self.tapped:
            raise Refused(Reason.STALE)
        else:
            self.reply(screen)

    def dismiss(self) -> None:
        if self.menu:
            self.replies.delete(self.chat, self.menu)
