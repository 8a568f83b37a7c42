"""Keeps each tournament's message current, in every chat that has opened it."""

from collections.abc import Collection

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import Lanes
from bot.chat.delivery.sender import Line
from bot.chat.tournaments.bracket_screens import tournament_screen
from bot.core.core import Services
from engine.table.people import Chat, Player
from storage.messages import Spot

# Registrations and results come in bursts, and a tournament may have hundreds of readers.
GATHERS_SECONDS = 5


class Posters(LiveMessages):
    subject = "tournament"

    def __init__(self, lanes: Lanes, services: Services) -> None:
        super().__init__(lanes, services.receipts, services.pace)
        self._tournaments = services.tournaments
        self._players = services.players
        self._topics: dict[Spot, int | None] = {}
        self._named: dict[int, Collection[int]] = {}

    async def start(self) -> None:
        await super().start()
        self._tournaments.watch(self._changed)
        self._players.watch_names(self._renamed)

    def show(self, tournament_id: int, chat: Chat, topic: int | None, *, anew: bool) -> None:
        self._topics[spot := Spot(tournament_id, chat, self.subject)] = topic
        self.redraw(spot, Urgency.REPLY, anew=anew)

    def _changed(self, tournament_id: int) -> None:
        self.redraw_subject(tournament_id, Urgency.BULK, self._pace.pause(GATHERS_SECONDS))

    def _renamed(self, player_id: int) -> None:
        for tournament_id, player_ids in self._named.items():
            if player_id in player_ids:
                self._changed(tournament_id)

    async def _draw(self, line: Line, spot: Spot) -> None:
        poster, reader = await self._tournaments.poster(spot.subject_id), line.owner
        tournament = poster.tournament
        self._named[tournament.id] = poster.players.keys()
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
            self._named.pop(tournament.id, None)
