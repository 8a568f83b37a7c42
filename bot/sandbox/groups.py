"""What happens to a group: its members, its bots, its topics and its channel."""

from collections.abc import Iterable

from bot.sandbox import formatting, wire
from bot.sandbox.model import Chat, Content, Json, Message, Topic, User
from bot.sandbox.state import State

SUPERGROUP_IDS = -(10**12)
TOPIC_BLUE = 0x6FB9F0
# Telegram's own account is the nominal sender of a channel's post.
SERVICE_ACCOUNT = User(777000, "Telegram", language="")
OTHER_BOT = User(654321, "Other bot", language="", is_bot=True)


class Groups(State):
    def add_group(
        self,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
    ) -> Chat:
        """A group that the bot is not in yet. The first admin is its creator."""
        admins = list(admins)
        everyone = list(dict.fromkeys([*admins, *members]))
        group = Chat(-next(self._ids), "group", title, everyone, {admin.id for admin in admins})
        group.creator_id = admins[0].id if admins else None
        if supergroup or forum:
            group.id += SUPERGROUP_IDS
            group.type = "supergroup"
        if forum:
            group.forum = True
            group.last_message_id = 1  # id 1 is the General topic's
        self._register(group)
        return group

    def join(self, user: User, group: Chat) -> None:
        """This also lifts a ban."""
        group.banned.discard(user.id)
        if user not in group.members:
            group.members.append(user)
        self._announce(group, user, {"new_chat_members": [wire.user(user)]})

    def leave(self, user: User, group: Chat, silently: bool = False) -> None:
        self._remove(user, group, user, silently)

    def ban(self, user: User, group: Chat, silently: bool = False) -> None:
        group.banned.add(user.id)
        by = next((member for member in group.members if member is not user), user)
        self._remove(user, group, by, silently)

    def add_bot(self, group: Chat, by: User) -> None:
        self._set_status(group, by, "member")
        self._announce(group, by, {"new_chat_members": [self.me]})

    def remove_bot(self, group: Chat, by: User) -> None:
        self._announce(group, by, {"left_chat_member": self.me})
        self._set_status(group, by, "kicked")

    def mute_bot(self, group: Chat, muted: bool = True, error: str | None = None) -> None:
        """With an `error`, sends and edits are refused in those words, and no update tells why."""
        group.write_error = error if muted else None
        if not group.write_error:
            self._set_status(group, group.members[0], "restricted" if muted else "member")

    def upgrade(self, group: Chat, join_first: bool = False) -> None:
        """Make it a supergroup: a new id, and messages numbered afresh.

        With `join_first`, the bot hears that it joined the new id before it hears of the upgrade.
        """
        by = group.members[0]
        old_id, new_id = group.id, SUPERGROUP_IDS - next(self._ids)
        last_in_old_group = group.post(by, Content(), service={"migrate_to_chat_id": new_id})
        group.id, group.type, group.last_message_id = new_id, "supergroup", 0
        group.messages.clear()
        self._register(group)
        if join_first and group.has_bot:
            self.updates.emit("my_chat_member", wire.status_change(group, by, "left", self.me))
        self._deliver(last_in_old_group)
        self._announce(group, by, {"migrate_from_chat_id": old_id})

    def add_topic(self, group: Chat, name: str) -> int:
        if not group.forum:
            raise ValueError(f"{group.title} is not a forum")
        service = {"forum_topic_created": {"name": name, "icon_color": TOPIC_BLUE}}
        opening = group.post(group.members[0], Content(), service=service)
        opening.topic = opening.id
        group.topics[opening.id] = Topic(opening)
        self._deliver(opening)
        return opening.id

    def close_topic(self, group: Chat, topic_id: int, closed: bool = True) -> None:
        group.topics[topic_id].closed = closed
        event = "forum_topic_closed" if closed else "forum_topic_reopened"
        self._announce(group, group.members[0], {event: {}}, topic_id)

    def delete_topic(self, group: Chat, topic_id: int) -> None:
        """Its messages go with it, and no update tells the bot."""
        del group.topics[topic_id]
        for message in list(group.messages.values()):
            if message.topic == topic_id:
                del group.messages[message.id]
        self.changes.notify()

    def channel_post(self, group: Chat) -> Message:
        """A post forwarded from the group's channel. Replies to it are its comments."""
        if group.forum or group.type != "supergroup":
            raise ValueError(f"{group.title} cannot hold a channel's comments")
        post = group.post(SERVICE_ACCOUNT, formatting.typed("News"), from_channel=True)
        self._deliver(post)
        return post

    def other_bot_posts(self, group: Chat) -> Message:
        """Bots do not hear each other. In privacy mode, bare commands now go to that one."""
        post = group.post(OTHER_BOT, formatting.typed("Hello"))
        self.changes.notify()
        return post

    def _remove(self, user: User, group: Chat, by: User, silently: bool) -> None:
        if user in group.members:
            group.members.remove(user)
            group.admins.discard(user.id)
            group.hidden_admins.discard(user.id)
            if not silently:
                self._announce(group, by, {"left_chat_member": wire.user(user)})
        self.changes.notify()

    def _announce(self, group: Chat, by: User, service: Json, topic: int | None = None) -> None:
        self._deliver(group.post(by, Content(), service=service, topic=topic))
