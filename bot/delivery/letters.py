"""Sends the outbox."""

from bot.delivery.budgets import Urgency
from bot.delivery.failures import Rejected
from bot.delivery.lanes import Lanes, Parcel
from bot.delivery.line import Line
from bot.locales import Locale
from bot.screens.lobby import cannot_cover
from bot.screens.result import result_screen
from bot.screens.screen import Screen
from bot.screens.season import season_prize
from bot.screens.table import cannot_reach
from bot.services import notices
from bot.services.services import Services
from storage.messages import Letter
from storage.model.people import Group, Player


class Letters:
    def __init__(self, lanes: Lanes, services: Services) -> None:
        self._lanes = lanes
        self._services = services

    def send(self, letter: Letter) -> None:
        async def deliver(line: Line) -> None:
            screen = await self._screen(line.locale, notices.read(letter), line.owner)
            try:
                await line.send(screen, letter.topic)
            except Rejected:
                self._services.receipts.posted(letter.id)
                raise
            self._services.receipts.posted(letter.id)

        self._lanes.put(letter.chat, letter, Parcel(deliver, Urgency.REPLY))

    async def _screen(self, _: Locale, notice: notices.Notice, reader: Player | Group) -> Screen:
        services = self._services
        match notice:
            case notices.GameEnded(table_id=table_id):
                return result_screen(_, await services.archive.summary(table_id), reader)
            case notices.CannotReach(player_id=player_id):
                return cannot_reach(_, await services.players.get(player_id))
            case notices.CannotCover(table_id=table_id, stake=stake):
                return cannot_cover(_, await services.scenes.of(table_id), stake)
            case notices.SeasonPrize():
                return season_prize(_, notice)
