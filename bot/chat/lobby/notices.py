"""The wording of notices about lobbies: why a wait has ended, and what to tap next."""

from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.lobby.buttons import Resume
from bot.chat.lobby.play_screens import other_games
from bot.chat.lobby.screens import join_button, start_button
from bot.chat.ui.refusals import cannot_write
from bot.chat.ui.screen import Button, Row, Screen, invite_link
from bot.chat.ui.text import lines
from bot.core.people.groups import Groups
from bot.core.people.players import Players
from bot.core.tables import notices as kinds
from bot.core.tables.snapshots import Snapshots
from bot.locales import Locale
from bot.wording.money import CREDIT, amount
from bot.wording.waiting import in_brief
from engine.table import AnyPublicTable, Kind, Lobby


def register(notices: NoticeSender, snapshots: Snapshots, groups: Groups, players: Players) -> None:
    @notices.words(kinds.SeatLost)
    async def seat_lost(_: Locale, notice: kinds.SeatLost, reader: Reader) -> Screen:
        table, text = (
            (await snapshots.of(notice.table_id)).table,
            await in_brief(_, notice, players),
        )
        return Screen(lines(text), _after_dismissal(_, notice.why, table), can_wait=table.over_days)

    @notices.words(kinds.NotComing)
    async def not_coming(_: Locale, notice: kinds.NotComing, reader: Reader) -> Screen:
        table, text = (
            (await snapshots.of(notice.table_id)).table,
            await in_brief(_, notice, players),
        )
        return Screen(lines(text), _after_excuse(_, notice, table), can_wait=table.over_days)

    @notices.words(kinds.CannotCover)
    async def cannot_cover(_: Locale, notice: kinds.CannotCover, reader: Reader) -> Screen:
        text = _(
            "You cannot cover the stake of {stake}, so you have left the lobby. "
            "/bonus gives credits every day, and the host can play without a stake.",
            stake=amount(_, notice.stake, CREDIT),
        )
        table = (await snapshots.of(notice.table_id)).table
        return Screen(
            lines(text), [[join_button(_("Join again"), table)]], can_wait=table.over_days
        )

    @notices.words(kinds.DealKnown)
    async def deal_known(_: Locale, notice: kinds.DealKnown, reader: Reader) -> Screen:
        text = _(
            "I had to go back to a backup, sorry. The cards of your game may be known already, "
            "so I have stopped it. Nobody loses anything."
        )
        return Screen(lines(text))

    @notices.words(kinds.CannotWrite)
    async def closed(_: Locale, notice: kinds.CannotWrite, reader: Reader) -> Screen:
        return cannot_write(_, await groups.get(notice.group_id), lobby=True)


def _after_dismissal(_: Locale, why: kinds.Dismissal, table: AnyPublicTable) -> list[Row]:
    may_return = isinstance(table, Lobby) and table.live and table.kind is not Kind.QUICK
    if why is kinds.Dismissal.NOT_READY and may_return:
        return [[join_button(_("Join again"), table)]]
    if why is kinds.Dismissal.CALLED_AWAY:
        return []
    return other_games(_, teams=table.setup.rules.teams)


def _after_excuse(_: Locale, notice: kinds.NotComing, table: AnyPublicTable) -> list[Row]:
    if notice.closed:
        return other_games(_, teams=table.setup.rules.teams)
    if not (isinstance(table, Lobby) and table.live):
        return []
    return [
        [start_button(_, table)] if table.waits_for_start else [],
        [Button("💌 " + _("Invite friends"), invite_link(table.id))],
        [Button("🃏 " + _("Back to my table"), Resume(table=table.id))],
    ]
