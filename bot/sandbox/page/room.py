"""The people on the page, and what their clients know."""

from collections import defaultdict

from bot.sandbox import links
from bot.sandbox.model import Chat, Json, User
from bot.sandbox.telegram import Telegram

MOST_PEOPLE = 6
NAMES = ("Ann", "Boris", "Carmen", "Dima", "Elena", "Felix")
LANGUAGES = {"en": "English", "ru": "Русский", "es": "Español"}


class Room:
    """One group with the bot in it. It begins with two people, of whom `admin` is the first."""

    def __init__(self, telegram: Telegram) -> None:
        self.telegram = telegram
        self.admin = telegram.add_user(NAMES[0])
        friend = telegram.add_user(NAMES[1])
        self.group = telegram.add_group("Card night", [friend], admins=[self.admin])
        self._last_read: dict[tuple[User, Chat], int] = defaultdict(int)
        telegram.add_bot(self.group, by=self.admin)

    @property
    def people(self) -> list[User]:
        return self.group.members

    @property
    def next_name(self) -> str | None:
        """A name to offer for one more person, if there is room for one."""
        taken = {person.name for person in self.people}
        full = len(self.people) >= MOST_PEOPLE
        return None if full else next(name for name in NAMES if name not in taken)

    def number_of(self, person: User) -> int:
        return self.people.index(person) + 1

    def chats_of(self, person: User) -> dict[str, Chat]:
        """All that this person can read or write to, by the side of the page that shows it."""
        return {"group": self.group, "private": person.chat}

    def add_person(self, name: str, language: str) -> User:
        person = self.telegram.add_user(name, language)
        self.telegram.join(person, self.group)
        return person

    def set_language(self, person: User, language: str) -> None:
        person.language = language
        self.telegram.changes.notify()

    def follow(self, person: User, url: str) -> str | None:
        """Follow a deep link, and tell which side it led to. None if it is no link to the bot."""
        bot = self.telegram.username
        if links.start_payload(url, bot) is not None:
            self.telegram.open_link(person, url)
            return "private"
        if (payload := links.start_payload(url, bot, "startgroup")) is not None:
            self.telegram.say(person, self.group, f"/start@{bot} {payload}".rstrip())
            return "group"
        return None

    def mark_read(self, person: User, chat: Chat) -> None:
        self._last_read[person, chat] = chat.last_message_id
        self.telegram.changes.notify()

    def unread(self, person: User, chat: Chat) -> int:
        last_read = self._last_read[person, chat]
        messages = chat.messages.values()
        return sum(m.id > last_read and m.sender is not person and not m.service for m in messages)

    def commands(self, person: User, chat: Chat) -> list[Json]:
        """The menu of the narrowest scope that has one, in the person's language if it can be."""
        menus = (
            self.telegram.commands.get((scope, language))
            for scope in _scopes(person, chat)
            for language in (person.language, "")
        )
        return next(filter(None, menus), [])


def _scopes(person: User, chat: Chat) -> list[str]:
    if chat.private:
        return [f"chat {chat.id}", "all_private_chats", "default"]
    scopes = [
        f"chat_member {chat.id} {person.id}",
        f"chat_administrators {chat.id}",
        f"chat {chat.id}",
        "all_chat_administrators",
        "all_group_chats",
        "default",
    ]
    return [scope for scope in scopes if person.id in chat.admins or "administrators" not in scope]
