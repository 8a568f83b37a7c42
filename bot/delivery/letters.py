"""Sends the outbox."""

from bot.delivery.budgets import Urgency
from bot.delivery.failures import Rejected
from bot.delivery.lanes import Lanes, Parcel
from bot.delivery.line import Line
from bot.locales import Locale
from bot.screens.result import result_screen
from bot.screens.screen import Screen
from bot.screens.table import cannot_reach
from bot.services import notices
from bot.services.services import Services
from storage.messages import Letter


class Letters:
    def __init__(self, lanes: Lanes, services: Services) -> None:
        self._lanes = lanes
        self._services = services

    def send(self, letter: Letter) -> None:
        async def deliver(line: Line) -> None:
            screen = await self._screen(line.locale, notices.read(letter))
            try:
                await line.send(screen, letter.topic)
            except Rejected:
                self._services.receipts.posted(letter.id)
                raise
            self._services.receipts.posted(letter.id)

        self._lanes.put(letter.chat, letter, Parcel(deliver, Urgency.REPLY))

    async def _screen(self, _: Locale, notice: notices.Notice) -> Screen:
        services = self._services
        match notice:
            case notices.GameEnded(table_id=table_id):
                scene = await services.scenes.of(table_id)
                return result_screen(_, scene, await services.settlement.summary(table_id))
            case notices.CannotReach(player_id=player_id):
                return cannot_reach(_, await services.players.get(player_id))
