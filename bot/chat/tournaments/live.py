"""Keeps each tournament's message current, in every chat that has opened it, and groups' lists."""

from collections.abc import Collection

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.lists import GroupLists
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.tournaments.bracket_screens import tournament_screen
from bot.chat.tournaments.screens import NewTournament, list_screen
from bot.chat.ui.screen import Screen
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.people import Group, Player
from bot.locales import Locale
from engine.table import Tournament

# Registrations and results come in bursts, and a tournament may have hundreds of readers.
GATHERS_SECONDS = 5
# A tournament for everyone is on every group's list.
GATHERS_FOR_ALL_SECONDS = 60


class TournamentMessages(LiveMessages):
    subject = "tournament"

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        super().__init__(queues, core.infra, core.people)
        self._tournaments = core.tournaments.registry
        self._players = core.people.players
        self._named: dict[int, Collection[int]] = {}
        self._tournaments.watchers.add(lambda tournament: self._changed(tournament.id))
        self._players.watchers.add(self._player_changed)

    def _changed(self, tournament_id: int) -> None:
        self.redraw_subject(tournament_id, Urgency.BULK, self._clocks.scaled(GATHERS_SECONDS))

    def _player_changed(self, old: Player, new: Player) -> None:
        for tournament_id, player_ids in self._named.items():
            if new.id in player_ids and old.appearance != new.appearance:
                self._changed(tournament_id)

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        snapshot, reader = await self._tournaments.snapshot(key.subject_id), sender.owner
        tournament = snapshot.tournament
        self._named[tournament.id] = snapshot.players.keys()
        at_home = key.chat.in_group and key.chat.owner_id == tournament.group_id
        runs_it = (
            isinstance(reader, Player)
            and not tournament.group_id
            and self._players.is_moderator(reader)
        )
        screen = tournament_screen(sender.locale, snapshot, reader, may_cancel=at_home or runs_it)
        topic = self._asked_in.get(key, tournament.topic if at_home else None)
        await self.show(sender, key, screen, topic, last=not tournament.live)
        if not tournament.live:
            self._named.pop(tournament.id, None)


class TournamentLists(GroupLists):
    subject, mark = "tournaments", NewTournament

    def __init__(self, queues: ChatQueues, core: Core) -> None:
        super().__init__(queues, core.infra, core.people)
        self._tournaments = core.tournaments.registry
        self._tournaments.watchers.add(self._changed)

    def _changed(self, tournament: Tournament) -> None:
        group_id = tournament.group_id
        self.refresh(group_id, GATHERS_SECONDS if group_id else GATHERS_FOR_ALL_SECONDS)

    async def _listing(self, _: Locale, group: Group) -> tuple[Screen, bool]:
        listed = await self._tournaments.listed(None, group.id)
        past = await self._tournaments.past(None, group.id)
        return list_screen(_, listed, past, in_group=True, may_organise=True), bool(listed)
