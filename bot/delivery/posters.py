"""Keeps each tournament's message current, in every chat that has opened it."""

from bot.delivery.budgets import Urgency
from bot.delivery.lanes import Lanes
from bot.delivery.line import Line
from bot.delivery.live import LiveMessages
from bot.screens.bracket import tournament_screen
from bot.services.services import Services
from storage.messages import Spot
from storage.model.people import Chat, Player

# Registrations and results come in bursts, and a tournament may have hundreds of readers.
GATHERS_SECONDS = 5


class Posters(LiveMessages):
    subject = "tournament"

    def __init__(self, lanes: Lanes, services: Services) -> None:
        super().__init__(lanes, services.receipts, services.pace)
        self._tournaments = services.tournaments
        self._players = services.players
        self._topics: dict[Spot, int | None] = {}

    async def start(self) -> None:
        await super().start()
        delay = self._pace.pause(GATHERS_SECONDS)
        self._tournaments.watch(lambda changed: self.redraw_subject(changed, Urgency.BULK, delay))

    def show(self, tournament_id: int, chat: Chat, topic: int | None, *, anew: bool) -> None:
        self._topics[spot := Spot(tournament_id, chat, self.subject)] = topic
        self.redraw(spot, Urgency.REPLY, anew=anew)

    async def _draw(self, line: Line, spot: Spot) -> None:
        poster, reader = await self._tournaments.poster(spot.subject_id), line.owner
        tournament = poster.tournament
        at_home = spot.chat == tournament.group_chat
        runs_it = (
            isinstance(reader, Player)
            and not tournament.group_id
            and self._players.is_moderator(reader)
        )
        screen = tournament_screen(line.locale, poster, reader, may_cancel=at_home or runs_it)
        topic = self._topics.get(spot, tournament.topic if at_home else None)
        await self._show(line, spot, screen, topic, last=not tournament.live)
        if not tournament.live:
            self._topics.pop(spot, None)
