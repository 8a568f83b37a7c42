"""A player, as a value."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from bot.core.chats import Chat
from engine.ai import Character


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
    face: bool = True
    """Whether others may see the player's profile photo."""


class PublicPlayer(NamedTuple):
    """What anyone may know of a player."""

    id: int
    name: str
    """Empty if it is hidden."""
    name_hidden: bool
    deleted: bool
    computer: Character | None
    rating: int
    premium: bool
    frame: str
    handle: str
    face: str


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    telegram_id: int | None
    name: str
    client_language: str = ""
    reachable: bool = False
    preferences: Preferences = field(default_factory=Preferences)
    computer: Character | None = None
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
    handle: str = ""
    """Unguessable; whoever has been shown it may look at the player's card."""
    face: str = ""
    """The version of their stored photo. Empty if there is none."""

    @property
    def account_ids(self) -> tuple[int, ...]:
        """All the accounts that this person has had, the oldest first."""
        return (*self.former_ids, self.id)

    @property
    def appearance(self) -> object:
        """All that changes how other players see this one at a table."""
        looks = self.preferences.theme, self.preferences.frame
        return self.name, self.name_hidden, self.premium, looks

    @property
    def public(self) -> PublicPlayer:
        name = "" if self.name_hidden else self.name
        identity = self.id, name, self.name_hidden, self.deleted, self.computer
        return PublicPlayer(
            *identity, self.rating, self.premium, self.frame, self.handle, self.face
        )

    @property
    def frame(self) -> str:
        return self.preferences.frame

    @property
    def shows_face(self) -> bool:
        return bool(self.telegram_id) and self.preferences.face and not self.name_hidden

    def banned_at(self, now: float) -> bool:
        return self.banned_until > now

    def has_muted(self, speaker: "Player") -> bool:
        return any(account in self.preferences.muted for account in speaker.account_ids)

    def hears(self, speaker: "Player") -> bool:
        return self.id == speaker.id or (self.preferences.talk and not self.has_muted(speaker))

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
