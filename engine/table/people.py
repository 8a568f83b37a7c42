"""Players, groups, and the chats in which the bot meets them."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.ai import Level
from engine.table.setup import Setup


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


def forum_topic(topic: int | None) -> int | None:
    """A `topic` is a forum topic's id, or minus the id of the message that a thread replies to."""
    return topic if topic and topic > 0 else None


@dataclass(frozen=True, slots=True)
class Preferences:
    language: str | None = None
    """None means the language of the player's Telegram client."""
    by_rank: bool = False
    trumps_left: bool = False
    descending: bool = False
    two_taps: bool = False
    auto_pass: bool = True
    highlight: bool = False
    """Whether to buy the highlight perk at every deal."""
    news: bool = True
    own_ranks: bool = False
    """Whether court cards have the letters of the player's language, such as В Д К Т."""
    theme: str = "classic"
    frame: str = "plain"
    reactions: str = "everyday"
    talk: bool = True
    """Whether to be shown others' talk and reactions."""
    muted: tuple[int, ...] = ()
    """The players whose talk and reactions are never shown."""


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    telegram_id: int | None
    name: str
    client_language: str = ""
    reachable: bool = False
    preferences: Preferences = field(default_factory=Preferences)
    computer: Level | None = None
    rating: int = 0
    bonus_at: float = 0
    topped_up_at: float = 0
    premium_until: float | None = None
    premium: bool = False
    """Whether `premium_until` was still in the future when last checked."""
    status_at: tuple[int, int] = (0, 0)
    """The date and update id of the latest block or unblock. They can arrive out of order."""
    ban_reason: str | None = None
    banned_until: float = 0
    name_hidden: bool = False
    former_ids: tuple[int, ...] = ()
    """The same person's deleted accounts, so that bars and rating limits still apply."""

    @property
    def account_ids(self) -> tuple[int, ...]:
        """All the accounts that this person has had, the oldest first."""
        return (*self.former_ids, self.id)

    @property
    def appearance(self) -> object:
        """All that changes how other players see this one at a table."""
        looks = self.preferences.theme, self.preferences.frame
        return self.name, self.name_hidden, self.premium, looks

    def banned_at(self, now: float) -> bool:
        return self.banned_until > now

    def preferring(self, **changes: Any) -> "Player":
        return replace(self, preferences=replace(self.preferences, **changes))

    @property
    def deleted(self) -> bool:
        return not self.telegram_id and not self.computer

    @property
    def language(self) -> str:
        return self.preferences.language or self.client_language

    @property
    def chat(self) -> Chat:
        return Chat.of_player(self.id)


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    telegram_id: int
    title: str
    language: str
    former_id: int | None = None
    """Its Telegram id before it became a supergroup. Late updates still carry that."""
    present: bool = True
    """Whether the bot is a member."""
    greeted: bool = False
    admins_open: bool = False
    """Whether only admins may open a lobby."""
    pictures: bool = True
    topic: int | None = None
    """Where lobbies open; None is wherever they are asked for."""
    default_setup: Setup | None = None
    last_setup: Setup = field(default_factory=Setup)
    barred: frozenset[int] = frozenset()

    expelled: frozenset[int] = frozenset()
    """Players whom an admin has removed or banned from the chat itself."""
    status_at: tuple[int, int] = (0, 0)
    """The date and update id of the bot's latest joining or leaving."""

    def bars(self, player: Player) -> bool:
        return not self.barred.isdisjoint(player.account_ids)

    def barring(self, player_id: int, barred: bool) -> "Group":
        others = self.barred - {player_id}
        return replace(self, barred=others | {player_id} if barred else others)

    def has_expelled(self, player: Player) -> bool:
        return not self.expelled.isdisjoint(player.account_ids)

    def shuts_out(self, player: Player) -> bool:
        return self.bars(player) or self.has_expelled(player)

    @property
    def setup(self) -> Setup:
        return self.default_setup or self.last_setup

    @property
    def chat(self) -> Chat:
        return Chat.of_group(self.id)
