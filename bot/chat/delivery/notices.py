"""Sends the outbox."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import Rejected
from bot.chat.delivery.queues import ChatQueues, SendJob
from bot.chat.delivery.sender import ChatSender
from bot.chat.hand import table_screens as table
from bot.chat.lobby import screens as lobby
from bot.chat.moderation import report_screens as reports
from bot.chat.moderation import screens as moderation
from bot.chat.shop import payment_screens as payments
from bot.chat.shop import screens as shop
from bot.chat.social import screens as friends
from bot.chat.standings import result_screens as result
from bot.chat.standings import season_screens as season
from bot.chat.tournaments import screens as tournaments
from bot.chat.ui.refusals import cannot_write
from bot.chat.ui.screen import Screen
from bot.core import notices
from bot.core.core import Core
from bot.locales import Locale
from engine.table.people import Group, Player
from storage.messages import OutboxEntry


class NoticeSender:
    def __init__(self, queues: ChatQueues, services: Core) -> None:
        self._queues = queues
        self._services = services

    def send(self, entry: OutboxEntry) -> None:
        notice = notices.read(entry)

        async def deliver(sender: ChatSender) -> None:
            screen = await self._screen(sender.locale, notice, sender.owner)
            try:
                await sender.send(screen, entry.topic)
            except Rejected:
                self._services.prompts.posted(entry.id)
                raise
            self._services.prompts.posted(entry.id)

        urgency = Urgency.BULK if isinstance(notice, notices.Bulk) else Urgency.REPLY
        self._queues.put(entry.chat, entry, SendJob(deliver, urgency))

    async def _screen(self, _: Locale, notice: notices.Notice, reader: Player | Group) -> Screen:
        services = self._services
        player, snapshot, tournament = (
            services.players.get,
            services.snapshots.of,
            services.tournaments.snapshot,
        )
        match notice:
            case notices.GameEnded():
                return result.result_screen(
                    _, await services.archive.summary(notice.table_id), reader
                )
            case notices.CannotReach():
                return table.cannot_reach(_, await player(notice.player_id))
            case notices.CannotCover():
                return lobby.cannot_cover(_, await snapshot(notice.table_id), notice.stake)
            case notices.CannotWrite():
                return cannot_write(_, await services.groups.get(notice.group_id), lobby=True)
            case notices.ShutOut():
                return tournaments.shut_out(_, await tournament(notice.tournament_id), notice)
            case notices.SeasonPrize():
                return season.season_prize(_, notice)
            case notices.TournamentSoon():
                return tournaments.reminder(_, await tournament(notice.tournament_id))
            case notices.MatchWaits():
                return tournaments.match_waits(_)
            case notices.Forfeited():
                return tournaments.forfeited(_)
            case notices.TournamentEnded():
                return tournaments.ending(_, await tournament(notice.tournament_id), notice)
            case notices.Befriended():
                return friends.befriended(_, await player(notice.player_id))
            case notices.Invited():
                return friends.invitation(
                    _, await player(notice.player_id), await snapshot(notice.table_id)
                )
            case notices.PremiumEnded():
                return shop.premium_ended(_)
            case notices.Paid():
                return payments.receipt(_, notice)
            case notices.Moderated():
                game = await snapshot(notice.table_id) if notice.table_id else None
                return reports.moderated(_, notice, game)
            case notices.Reported():
                return moderation.new_report(_)
            case notices.News():
                return reports.news_screen(_, await services.news_feed.text(notice.news_id))
