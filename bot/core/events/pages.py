"""The queries about events. The viewer is a player, or a group if the page is for its chat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.core.events.attendance import Attendance
from bot.core.events.prizes import COINS, was_rewarded
from bot.core.events.store import EventStore
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused, existing
from bot.core.tables.store import TableStore
from engine.scoring.money import Money
from engine.table import Absence, Event, EventKind, Signup, Stage
from storage import events
from storage.database import Database

PAST_LISTED = 4


@dataclass(frozen=True, slots=True)
class ListedEvent:
    event: Event
    group: Group | None


@dataclass(frozen=True, slots=True, kw_only=True)
class EventPage(ListedEvent):
    viewer: Player | Group
    players: Mapping[int, Player]
    turn_seconds: float
    rewarded: bool
    """Whether a tournament's podium has been given coins and collectibles."""
    offers_cancel: bool
    """True for its own group, whose admins may, and for a moderator if it is for everyone."""
    signup: Signup | None
    """The viewer's own."""
    duty: Absence | None
    """What else the viewer is playing, if that would keep them from a night's next deal."""

    def prize_of(self, seed: int) -> Money:
        """What one of a finished tournament's podium has won."""
        return Money(
            self.event.prizes[seed], COINS[self.event.podium[seed]] if self.rewarded else 0
        )


@dataclass(frozen=True, slots=True)
class EventList:
    kind: EventKind
    in_group: bool
    live: tuple[ListedEvent, ...]
    past: tuple[Event, ...]
    """The latest tournaments that got as far as a match."""
    offers_draft: bool


@dataclass
class EventPages:
    _db: Database
    _store: EventStore
    _attendance: Attendance
    _tables: TableStore
    _people: PeopleServices
    _turn_seconds: float

    async def of(self, viewer: Player | Group, event_id: int) -> EventPage:
        """For redraws and notices. An id can be guessed, so a request must name the token."""
        return await self._page(viewer, await self._store.get(event_id))

    async def with_token(self, viewer: Player | Group, token: str) -> EventPage:
        event = await self._store.with_token(token)
        if event.stage is Stage.DRAFT:
            raise Refused(Reason.STALE)
        if event.kind is EventKind.NIGHT and not event.live:
            raise Refused(Reason.NIGHT_OVER)
        return await self._page(viewer, event)

    async def bracket(self, viewer: Player | Group, token: str) -> EventPage:
        if not (page := await self.with_token(viewer, token)).event.has_bracket:
            raise Refused(Reason.STALE)
        return page

    async def for_organiser(self, viewer: Player, token: str) -> EventPage:
        event = await self._store.with_token(token)
        await self.check_organiser(viewer, event)
        return await self._page(viewer, event)

    async def draft(self, viewer: Player, token: str) -> EventPage:
        if (page := await self.for_organiser(viewer, token)).event.stage is not Stage.DRAFT:
            raise Refused(Reason.STALE)
        return page

    async def listed(self, viewer: Player | Group, kind: EventKind) -> EventList:
        """A group's own events or those that a player is in, and then those for everyone."""
        db, in_group = self._db.reader, isinstance(viewer, Group)
        own = await (events.live_in if in_group else events.entered_by)(db, kind, viewer.id)
        live = {event.id: event for event in [*own, *await events.live_in(db, kind, None)]}
        group_of = self._people.groups.get_if_any
        listings = [ListedEvent(event, await group_of(event.group_id)) for event in live.values()]
        if kind is EventKind.NIGHT:
            return EventList(kind, in_group, tuple(listings), (), offers_draft=in_group)
        past = await (events.past_in if in_group else events.past_of)(db, viewer.id, PAST_LISTED)
        offers_draft = in_group or self._moderates(viewer)
        return EventList(kind, in_group, tuple(listings), tuple(past), offers_draft)

    async def ahead_of(self, viewer: Player, groups: Sequence[Group]) -> list[ListedEvent]:
        """Of both kinds, the soonest first: these groups', everyone's, and the viewer's own."""
        live = await events.live_for(self._db.reader, viewer.id, [group.id for group in groups])
        group_of = self._people.groups.get_if_any
        return [ListedEvent(event, await group_of(event.group_id)) for event in live]

    async def past_of(self, viewer: Player, groups: Sequence[Group]) -> list[ListedEvent]:
        """The latest tournaments that they have played in, or these groups have held."""
        past = await events.past_of(db := self._db.reader, viewer.id, PAST_LISTED)
        for group in groups:
            past += await events.past_in(db, group.id, PAST_LISTED)
        latest = sorted({e.id: e for e in past}.values(), key=lambda event: -event.starts_at)
        group_of = self._people.groups.get_if_any
        return [ListedEvent(event, await group_of(event.group_id)) for event in latest]

    async def organises(self, viewer: Player, group_id: int | None) -> bool:
        """Whether to offer them to announce a group's events or call them off; None is everyone."""
        if group_id:
            return await self._people.my_groups.administers(viewer, group_id)
        return self._moderates(viewer)

    async def table_of_match(self, viewer: Player, token: str, number: int) -> str:
        """The token with which to watch it, or to replay it once it is over."""
        table_id = existing((await self.bracket(viewer, token)).event.tables.get(number))
        return (await self._tables.get(table_id)).token

    async def instead_of_tables(self, group: Group) -> EventPage | None:
        """The group's running tournament, if it has no live table to show: matches are private."""
        live = await events.live_in(self._db.reader, EventKind.TOURNAMENT, group.id)
        running = next((event for event in live if event.stage is Stage.RUNNING), None)
        if not running or any(
            t.shown_in == group.id and not t.over_days for t in self._tables.live
        ):
            return None
        return await self._page(group, running)

    async def check_organiser(self, player: Player, event: Event) -> None:
        self._people.players.check_not_banned(player)
        if event.group_id:
            await self._people.rights.check_admin(player, event.group_id)
        else:
            self._people.players.check_moderator(player)

    async def _page(self, viewer: Player | Group, event: Event) -> EventPage:
        signup = event.signup_of(viewer.id) if isinstance(viewer, Player) else None
        expected = signup and event.takes_answers
        at_home = isinstance(viewer, Group) and viewer.id == event.group_id
        runs_it = at_home or (not event.group_id and self._moderates(viewer))
        return EventPage(
            event,
            await self._people.groups.get_if_any(event.group_id),
            viewer=viewer,
            players=await self._people.players.by_id(event.player_ids),
            turn_seconds=self._turn_seconds,
            rewarded=await was_rewarded(self._db.reader, event),
            offers_cancel=runs_it and event.may_be_called_off,
            signup=signup,
            duty=await self._attendance.other_duty(event, viewer.id) if expected else None,
        )

    def _moderates(self, viewer: Player | Group) -> bool:
        return isinstance(viewer, Player) and self._people.players.is_moderator(viewer)
