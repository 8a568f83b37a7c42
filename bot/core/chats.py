"""The chats in which the bot meets players and groups."""

from typing import NamedTuple


class Chat(NamedTuple):
    """A group's chat or a player's private one, named by our own id of its owner."""

    in_group: bool
    owner_id: int

    @staticmethod
    def of_player(player_id: int) -> "Chat":
        return Chat(False, player_id)

    @staticmethod
    def of_group(group_id: int) -> "Chat":
        return Chat(True, group_id)

    @property
    def group_id(self) -> int | None:
        return self.owner_id if self.in_group else None


def forum_topic(topic: int | None) -> int | None:
    """A `topic` is a forum topic's id, or minus the id of the message that a thread replies to."""
    return topic if topic and topic > 0 else None
