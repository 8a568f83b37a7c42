"""The wording of notices about a running game."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.hand import table_screens
from bot.chat.ui.screen import Screen
from bot.core.people.players import Players
from bot.core.tables.notices import CannotReach, TimeIsShort
from bot.locales import Locale


def register(notices: NoticeSender, players: Players) -> None:
    @notices.words(CannotReach)
    async def cannot_reach(_: Locale, notice: CannotReach, reader: Reader) -> Screen:
        return table_screens.cannot_reach(_, await players.get(notice.player_id))

    @notices.words(TimeIsShort)
    async def time_is_short(_: Locale, notice: TimeIsShort, reader: Reader) -> Screen:
        return table_screens.time_is_short(_, await players.get(notice.player_id))
