"""The wording of notices about lobbies."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.lobby import screens, waiting_screens
from bot.chat.ui.refusals import cannot_write
from bot.chat.ui.screen import Screen
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.tables.notices import CannotCover, CannotWrite, DealKnown, NotComing, SeatLost
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale


def register(notices: NoticeSender, snapshots: Snapshots, groups: Groups, players: Players) -> None:
    @notices.words(SeatLost)
    async def seat_lost(_: Locale, notice: SeatLost, reader: Reader) -> Screen:
        return waiting_screens.seat_lost(_, notice.why, (await snapshots.of(notice.table_id)).table)

    @notices.words(NotComing)
    async def not_coming(_: Locale, notice: NotComing, reader: Reader) -> Screen:
        table = (await snapshots.of(notice.table_id)).table
        return waiting_screens.not_coming(_, notice, await players.get(notice.player_id), table)

    @notices.words(CannotCover)
    async def cannot_cover(_: Locale, notice: CannotCover, reader: Reader) -> Screen:
        return screens.cannot_cover(_, (await snapshots.of(notice.table_id)).table, notice.stake)

    @notices.words(DealKnown)
    async def deal_known(_: Locale, notice: DealKnown, reader: Reader) -> Screen:
        return waiting_screens.deal_known(_)

    @notices.words(CannotWrite)
    async def closed(_: Locale, notice: CannotWrite, reader: Reader) -> Screen:
        return cannot_write(_, await groups.get(notice.group_id), lobby=True)
