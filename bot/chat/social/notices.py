"""The wording of notices from friends."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.social import screens
from bot.chat.ui.screen import Screen
from bot.core.people.players import Players
from bot.core.social.notices import Befriended, Invited
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale


def register(notices: NoticeSender, players: Players, snapshots: Snapshots) -> None:
    @notices.words(Befriended)
    async def befriended(_: Locale, notice: Befriended, reader: Reader) -> Screen:
        return screens.befriended(_, await players.get(notice.player_id))

    @notices.words(Invited)
    async def invited(_: Locale, notice: Invited, reader: Reader) -> Screen:
        friend = await players.get(notice.player_id)
        return screens.invitation(_, friend, await snapshots.of(notice.table_id))
