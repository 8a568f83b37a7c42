"""What a player sets for themselves."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused

LANGUAGES = {
    "en": "English",
    "ru": "Русский",
    "es": "Español",
    "uk": "Українська",
    "kk": "Қазақша",
    "de": "Deutsch",
    "pt-br": "Português",
    "uz": "O‘zbekcha",
}
MOST_MUTED = 200


class Switch(StrEnum):
    """The preferences that are on or off."""

    BY_RANK = "by_rank"
    TRUMPS_LEFT = "trumps_left"
    DESCENDING = "descending"
    TWO_TAPS = "two_taps"
    AUTO_PASS = "auto_pass"
    HIGHLIGHT = "highlight"
    OWN_RANKS = "own_ranks"
    NEWS = "news"
    TALK = "talk"
    FACE = "face"


@dataclass
class PlayerSettings:
    _players: Players

    async def switch(self, actor: Player, switch: Switch, on: bool) -> Player:
        return await self._players.prefer(actor.id, **{switch: on})

    async def mute(self, actor: Player, speaker_id: int, *, on: bool) -> None:
        """Hide a player's talk and reactions at every table, or show them again."""
        accounts = (await self._players.get(speaker_id)).account_ids

        def edit(player: Player) -> Player:
            others = [each for each in player.preferences.muted if each not in accounts]
            muted = [*others, speaker_id] if on else others
            return player.preferring(muted=tuple(muted[-MOST_MUTED:]))

        await self._players.edit(actor.id, edit)

    async def set_language(self, actor: Player, code: str | None) -> Player:
        """None means the language of their Telegram client."""
        if code and code not in LANGUAGES:
            raise Refused(Reason.STALE)
        return await self._players.prefer(actor.id, language=code)
