"""What replies depend on, and which of them a change in the core has outdated."""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.core.core import Core
from bot.core.people import Player
from bot.core.tables.changes import Change
from engine.scoring.calendar import day_start
from engine.table import Event, Lobby

ONLINE_SECONDS = 10


class About(Enum):
    SELF = auto()
    """Anything of a player's own: settings, money, friends, games."""
    LOOKS = auto()
    """A player's name, badge or photo."""
    SEAT = auto()
    """Where a player sits."""
    TURNS = auto()
    """Whose move it is in a player's games over days."""
    GROUP = auto()
    """A group's settings and tables."""
    LOBBIES = auto()
    """The public ones."""
    EVENT = auto()
    EVENTS_OF = auto()
    """A group's, or with 0 those for everyone."""
    SCORES = auto()
    ONLINE = auto()
    DAY = auto()


# What changes all the time on a busy bot is pushed to one screen at most so many seconds apart.
PAUSES = {About.LOBBIES: 2, About.EVENT: 2, About.EVENTS_OF: 5, About.SCORES: 10}


class Topic(NamedTuple):
    about: About
    id: int = 0


Follower = Callable[[About], None]


class Topics:
    def __init__(self, core: Core) -> None:
        self._viewers, self._clocks = core.people.players.viewers, core.infra.clocks
        self._followers: defaultdict[Topic, dict[Follower, None]] = defaultdict(dict)
        self._today = day_start(self._clocks.now())
        self._online, self._counted_at = 0, 0.0
        core.people.players.watchers.add(self._player_changed)
        core.people.groups.watchers.add(lambda _, group: self.announce(About.GROUP, group.id))
        core.people.groups.member_watchers.add(self.announce_to)
        core.money.wallets.watchers.add(self.announce_to)
        core.friends.watchers.add(self.announce_to)
        core.infra.outbox.watchers.add(lambda player_id, _: self.announce_to(player_id))
        core.tables.snapshots.watchers.add(self._table_changed)
        core.puzzles.solving.watchers.add(self.announce_to)
        core.puzzles.solving.solved.add(self._puzzle_solved)
        core.puzzles.mornings.watchers.add(
            lambda chat: self.announce(About.GROUP if chat.in_group else About.SELF, chat.owner_id)
        )
        core.events.watchers.add(self._event_changed)

    @property
    def online(self) -> int:
        """How many people are online. Many screens show it, so a count stands for a while."""
        if self._clocks.steady() - self._counted_at >= self._clocks.scaled(ONLINE_SECONDS):
            self._counted_at = self._clocks.steady()
            before, self._online = self._online, self._viewers.online
            if self._online != before:
                self.announce(About.ONLINE)
        return self._online

    def follow(self, topic: Topic, follower: Follower) -> None:
        self._followers[topic][follower] = None

    def drop(self, topic: Topic, follower: Follower) -> None:
        self._followers[topic].pop(follower, None)
        if not self._followers[topic]:
            del self._followers[topic]

    def announce(self, about: About, subject_id: int = 0) -> None:
        for follower in self._followers.get(Topic(about, subject_id), ()):
            follower(about)

    def announce_to(self, *player_ids: int) -> None:
        for player_id in player_ids:
            self.announce(About.SELF, player_id)

    def notice_time(self) -> None:
        """Announce what changes with no change in the core."""
        if Topic(About.ONLINE) in self._followers:
            _ = self.online
        if self._today != (today := day_start(self._clocks.now())):
            self._today = today
            self.announce(About.DAY)

    def _player_changed(self, old: Player, new: Player) -> None:
        self.announce_to(new.id)
        if old.public != new.public:
            self.announce(About.LOOKS, new.id)

    def _puzzle_solved(self, group_ids: list[int], _day: object) -> None:
        for group_id in group_ids:
            self.announce(About.GROUP, group_id)

    def _event_changed(self, event: Event) -> None:
        self.announce(About.EVENT, event.id)
        self.announce(About.EVENTS_OF, event.group_id or 0)

    def _table_changed(self, change: Change) -> None:
        old, table = change.old, change.new
        if change.only_play and not table.over_days:
            return
        lobbies = [state for state in (old, table) if isinstance(state, Lobby)]
        if old and not lobbies and table.live and old.occupants == table.occupants:  # a move
            for player_id in table.people if table.over_days else ():
                self.announce(About.TURNS, player_id)
            return
        for player_id in {*table.people, *(old.people if old else ())}:
            self.announce(About.SEAT, player_id)
            self.announce_to(player_id)
        self.announce_to(*(player_id for lobby in lobbies for player_id in lobby.awaited))
        if table.group_id:
            self.announce(About.GROUP, table.group_id)
        if lobbies and table.among_strangers:
            self.announce(About.LOBBIES)
        if not (lobbies or table.live):
            self.announce(About.SCORES)
