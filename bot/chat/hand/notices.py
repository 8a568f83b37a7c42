"""The wording of notices about a running game."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.hand.table_screens import to_my_hand
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import mention, spaced
from bot.core.people.players import Players
from bot.core.tables.notices import CannotReach, TimeIsShort
from bot.locales import Locale


def register(notices: NoticeSender, players: Players) -> None:
    @notices.words(CannotReach)
    async def cannot_reach(_: Locale, notice: CannotReach, reader: Reader) -> Screen:
        text = _(
            "{name}, I cannot send you your cards. Unblock me, or you may lose on time.",
            name=mention(_, await players.get(notice.player_id)),
        )
        return to_my_hand(_, text)

    @notices.words(TimeIsShort)
    async def time_is_short(_: Locale, notice: TimeIsShort, reader: Reader) -> Screen:
        name = mention(_, await players.get(notice.player_id))
        text = _("{name}, the table is waiting for you, and your time is running out.", name=name)
        return to_my_hand(_, spaced("⏰", text))
