"""The people on the page, and what their clients know."""

import logging
from collections import defaultdict
from pathlib import Path

from bot.sandbox import links
from bot.sandbox.model import Article, Chat, Json, User
from bot.sandbox.page.roster import MOST_PEOPLE, NAMES, Member, Roster
from bot.sandbox.telegram import Telegram

# The bot remembers its messages of earlier runs by id, so no id may be used again.
MESSAGES_IN_A_RUN = 10**6

log = logging.getLogger(__name__)


class Room:
    """One group with the bot in it. It begins with a roster's people; `admin` is the first."""

    def __init__(self, telegram: Telegram, roster: Roster | None = None) -> None:
        roster = roster or Roster()
        self.telegram = telegram
        self._runs = roster.runs + 1
        # The group takes its id before the others, so that a longer roster does not change it.
        self.admin = self._admit(roster.people[0])
        self.group = telegram.add_group("Card night", [], admins=[self.admin])
        self.group.members += map(self._admit, roster.people[1:])
        for chat in telegram.chats.values():
            chat.last_message_id = roster.runs * MESSAGES_IN_A_RUN
        self._last_read: dict[tuple[User, Chat], int] = defaultdict(int)
        self.offered: dict[User, list[Article]] = {}
        """The latest inline results of each person, until they pick one."""
        telegram.add_bot(self.group, by=self.admin)

    @property
    def people(self) -> list[User]:
        return self.group.members

    @property
    def roster(self) -> Roster:
        people = [
            {"name": person.name, "language": person.language, "started": person.chat.has_bot}
            for person in self.people
        ]
        return Roster.model_validate({"runs": self._runs, "people": people})

    async def keep_roster(self, file: Path) -> None:
        """Write it at every change, so that it also outlives a run that is killed."""
        kept = self.roster

        def changed() -> bool:
            return self.roster != kept

        while await self.telegram.changes.until(changed):
            kept = self.roster
            try:
                kept.write(file)
            except OSError as error:
                log.warning("cannot write %s: %s", file, error.strerror)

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

    def start_param(self, url: str) -> str | None:
        """What a link gives to the bot's Main Mini App. None if it does not open that."""
        if not self.telegram.main_web_app:
            return None
        return links.start_payload(url, self.telegram.username, "startapp")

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

    def _admit(self, member: Member) -> User:
        person = self.telegram.add_user(member.name, member.language)
        person.chat.bot_status = "member" if member.started else "left"
        return person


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
