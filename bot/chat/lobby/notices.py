"""The wording of notices about lobbies."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.lobby import screens
from bot.chat.ui.refusals import cannot_write
from bot.chat.ui.screen import Screen
from bot.core.people.groups import Groups
from bot.core.tables.notices import CannotCover, CannotWrite
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale


def register(notices: NoticeSender, snapshots: Snapshots, groups: Groups) -> None:
    @notices.words(CannotCover)
    async def cannot_cover(_: Locale, notice: CannotCover, reader: Reader) -> Screen:
        return screens.cannot_cover(_, (await snapshots.of(notice.table_id)).table, notice.stake)

    @notices.words(CannotWrite)
    async def closed(_: Locale, notice: CannotWrite, reader: Reader) -> Screen:
        return cannot_write(_, await groups.get(notice.group_id), lobby=True)
