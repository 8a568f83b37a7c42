"""Sends the outbox."""

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.failures import Rejected
from bot.chat.delivery.queues import Lanes, Parcel
from bot.chat.delivery.sender import Line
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
from bot.chat.ui.screen import Screen
from bot.core import notices
from bot.core.core import Services
from bot.locales import Locale
from engine.table.people import Group, Player
from storage.messages import Letter


class Letters:
    def __init__(self, lanes: Lanes, services: Services) -> None:
        self._lanes = lanes
        self._services = services

    def send(self, letter: Letter) -> None:
        notice = notices.read(letter)

        async def deliver(line: Line) -> None:
            screen = await self._screen(line.locale, notice, line.owner)
            try:
                await line.send(screen, letter.topic)
            except Rejected:
                self._services.receipts.posted(letter.id)
                raise
            self._services.receipts.posted(letter.id)

        urgency = Urgency.BULK if isinstance(notice, notices.Bulk) else Urgency.REPLY
        self._lanes.put(letter.chat, letter, Parcel(deliver, urgency))

    async def _screen(self, _: Locale, notice: notices.Notice, reader: Player | Group) -> Screen:
        services = self._services
        player, scene, poster = (
            services.players.get,
            services.scenes.of,
            services.tournaments.poster,
        )
        match notice:
            case notices.GameEnded():
                return result.result_screen(
                    _, await services.archive.summary(notice.table_id), reader
                )
            case notices.CannotReach():
                return table.cannot_reach(_, await player(notice.player_id))
            case notices.CannotCover():
                return lobby.cannot_cover(_, await scene(notice.table_id), notice.stake)
            case notices.CannotWrite():
                return lobby.cannot_write(_, await services.groups.get(notice.group_id), lobby=True)
            case notices.ShutOut():
                return tournaments.shut_out(_, await poster(notice.tournament_id), notice)
            case notices.SeasonPrize():
                return season.season_prize(_, notice)
            case notices.TournamentSoon():
                return tournaments.reminder(_, await poster(notice.tournament_id))
            case notices.MatchWaits():
                return tournaments.match_waits(_)
            case notices.Forfeited():
                return tournaments.forfeited(_)
            case notices.TournamentEnded():
                return tournaments.ending(_, await poster(notice.tournament_id), notice)
            case notices.Befriended():
                return friends.befriended(_, await player(notice.player_id))
            case notices.Invited():
                return friends.invitation(
                    _, await player(notice.player_id), await scene(notice.table_id)
                )
            case notices.PremiumEnded():
                return shop.premium_ended(_)
            case notices.Paid():
                return payments.receipt(_, notice)
            case notices.Moderated():
                game = await scene(notice.table_id) if notice.table_id else None
                return reports.moderated(_, notice, game)
            case notices.Reported():
                return moderation.new_report(_)
            case notices.News():
                return reports.news_screen(_, await services.newsroom.text(notice.news_id))
