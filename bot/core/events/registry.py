"""The commands about events: setting one up, signing up for it, and calling it off."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from bot.core.clocks import Clocks
from bot.core.events.formats import Formats
from bot.core.events.pages import EventPage, EventPages
from bot.core.events.repeats import Repeats, periods
from bot.core.events.starts import check_start, usual_start
from bot.core.events.store import EventStore
from bot.core.people import Group, Player
from bot.core.people.wiring import PeopleServices
from bot.core.refusals import Reason, Refused
from engine.table import Event, EventKind, Stage
from storage import events, regulars
from storage.database import Database, Transaction

MOST_ANNOUNCED = 3


@dataclass
class Registry:
    _db: Database
    _store: EventStore
    _formats: Formats
    _pages: EventPages
    _repeats: Repeats
    _people: PeopleServices
    _clocks: Clocks

    async def draft(
        self, actor: Player, kind: EventKind, group: Group | None, topic: int | None = None
    ) -> EventPage:
        """Begin one for a group, or with None for everyone."""
        draft = await self._new_draft(actor, kind, group, topic)
        async with self._db.transaction() as tx:
            draft = await events.add(tx, draft)
        return await self._pages.of(actor, draft.id)

    async def choose(self, actor: Player, token: str, option: str, value: str) -> EventPage | None:
        """None if that was the choice already."""
        page = await self._pages.draft(actor, token)
        edited = await self._edit(page, lambda draft: self._chosen(draft, option, value))
        return None if edited == page else edited

    async def schedule(self, actor: Player, token: str, starts_at: int) -> EventPage:
        page = await self._pages.draft(actor, token)
        check_start(starts_at, self._clocks.now())
        return await self._edit(page, lambda draft: replace(draft, starts_at=starts_at))

    async def announce(self, actor: Player, token: str) -> Event:
        draft = (await self._pages.draft(actor, token)).event
        check_start(draft.starts_at, self._clocks.now())
        event = await self._repeats.begun(replace(draft, stage=Stage.OPEN), actor)
        async with self._store.unchanged(draft) as tx:
            await self._check_room(tx, draft)
            events.save(tx, event)
        return event

    async def announce_at_once(
        self,
        actor: Player,
        kind: EventKind,
        group: Group | None,
        starts_at: int,
        choices: Mapping[str, str],
    ) -> Event:
        """All the steps from `draft` to `announce`, for a form that is filled in first."""
        event = await self._new_draft(actor, kind, group, None)
        check_start(starts_at, self._clocks.now())
        for option, value in choices.items():
            event = self._chosen(event, option, value)
        event = replace(event, stage=Stage.OPEN, starts_at=starts_at)
        event = await self._repeats.begun(event, actor)
        async with self._db.transaction() as tx:
            await self._check_room(tx, event)
            event = await events.add(tx, event)
            return await self._store.to_change(tx, event.id)  # which tells the front ends

    async def cancel(self, actor: Player, token: str, *, for_good: bool = False) -> None:
        """One that repeats is only skipped, unless it is `for_good`."""
        seen = (await self._pages.for_organiser(actor, token)).event
        async with self._store.changing(seen) as (tx, event):
            if for_good:
                regulars.forget(tx, event.series)
            series = replace(event.series, skipped=True)
            event = replace(event, repeats=0 if for_good else event.repeats, series=series)
            await self._formats[event.kind].cancel(tx, event, actor)

    async def sign_up(self, actor: Player, token: str, *, here: bool = False) -> EventPage:
        """With `here` it also answers the roll call, if that has begun."""
        self._people.players.check_not_banned(actor)
        seen = await self._store.with_token(token)
        format_, here = self._formats[seen.kind], here and seen.takes_answers
        await self._people.rights.check_welcome(actor, seen.group_id)
        await format_.check_signup(seen, actor, here=here)
        async with self._store.changing(seen) as (tx, event):
            self._check_list_is_open(event, actor)
            if not event.signup_of(actor.id):
                if len(event.signups) >= event.most:
                    raise Refused(format_.refusals.full)
                await format_.admit(tx, event, actor)
            if here:
                events.mark_attendance(tx, event.id, actor.id, here_at=self._clocks.now())
        return await self._pages.of(actor, seen.id)

    async def withdraw(self, actor: Player, token: str) -> Event:
        async with self._store.changing(await self._store.with_token(token)) as (tx, event):
            self._check_list_is_open(event, actor)
            if not (signup := event.signup_of(actor.id)):
                raise Refused(self._formats[event.kind].refusals.not_listed)
            await self._formats[event.kind].release(tx, event, signup)
        return event

    async def _new_draft(
        self, actor: Player, kind: EventKind, group: Group | None, topic: int | None
    ) -> Event:
        blank = Event(
            kind=kind,
            token=secrets.token_urlsafe(12),
            group_id=group.id if group else None,
            topic=topic,
            organiser_id=actor.id,
            starts_at=usual_start(self._clocks.now()),
        )
        draft = self._formats[kind].draft(blank, group)
        await self._pages.check_organiser(actor, draft)
        return draft

    def _chosen(self, draft: Event, option: str, value: str) -> Event:
        if option != "repeats":
            return self._formats[draft.kind].choose(draft, option, value)
        if value not in map(str, (0, *periods(draft.group_id))):
            raise Refused(Reason.STALE)
        return replace(draft, repeats=int(value))

    async def _check_room(self, tx: Transaction, event: Event) -> None:
        if len(await events.live_in(tx, event.kind, event.group_id)) >= MOST_ANNOUNCED:
            raise Refused(self._formats[event.kind].refusals.too_many)

    def _check_list_is_open(self, event: Event, actor: Player) -> None:
        if not event.takes_signups:
            raise Refused(self._formats[event.kind].refusals.closed)
        if (signup := event.signup_of(actor.id)) and signup.table_id:
            raise Refused(Reason.DEALT_IN)

    async def _edit(self, page: EventPage, edit: Callable[[Event], Event]) -> EventPage:
        async with self._store.changing(page.event) as (tx, draft):
            if draft.stage is not Stage.DRAFT:
                raise Refused(Reason.STALE)
            events.save(tx, draft := edit(draft))
        return replace(page, event=draft)
