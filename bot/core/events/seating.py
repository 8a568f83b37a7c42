"""Deals a night's tables to those who are there, and tells everyone else why they have none."""

from dataclasses import dataclass, replace

from bot.core.events.attendance import Attendance
from bot.core.events.notices import AwaitsCompany, NotDealt
from bot.core.events.store import EventStore
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.tables.wiring import TableServices
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.table import Absence, Event, Kind, LobbySeat, Stage
from engine.table.event import seating
from storage import events
from storage.database import Transaction

LATE_SECONDS = 30 * 60
# An older answer no longer shows that its player is there. It must exceed the roll call's length.
ANSWER_SECONDS = 7 * 60
# Latecomers wait this long for each other, so that they do not all play in twos.
GATHER_SECONDS = 30


@dataclass
class Seating:
    _store: EventStore
    _attendance: Attendance
    _tables: TableServices
    _players: Players
    _outbox: Outbox

    async def seat_all(self, night: Event) -> None:
        """Deal the first tables, when the night starts."""
        absences = {s.player_id: await self._attendance.absence(night, s) for s in night.signups}
        await self._settle(night, absences, Stage.RUNNING)

    async def seat_latecomers(self, night: Event, now: float) -> None:
        answers = {s.player_id: s.here_at for s in night.signups if s.here_at}
        lapsed = [p for p, here_at in answers.items() if now - here_at > ANSWER_SECONDS]
        times, closing = sorted(answers.values()), now > night.starts_at + LATE_SECONDS
        gathered = len(times) >= MIN_PLAYERS and now - times[MIN_PLAYERS - 1] >= GATHER_SECONDS
        if lapsed:
            await self._settle(night, dict.fromkeys(lapsed, Absence.ALONE), Stage.RUNNING)
        elif gathered or closing:
            absences = {
                s.player_id: await self._attendance.absence(night, s) for s in night.waiting
            }
            await self._settle(night, absences, Stage.FINISHED if closing else night.stage)

    async def _settle(
        self, night: Event, absences: dict[int, Absence | None], stage: Stage
    ) -> None:
        """Deal to those with no absence. All of it is stored with the stage, or none of it."""
        present = await self._players.many(p for p in absences if not absences[p])
        by_id = {player.id: player for player in present}
        seated = seating({player.id: player.rating for player in present}, night.setup.capacity)
        tables = [[by_id[player_id] for player_id in table] for table in seated]
        for player in present if tables else ():
            await self._tables.lobbies.turn_out(player.id)
            await self._tables.lobbies.set_aside(player.id)
        async with self._store.unchanged(night) as tx:
            events.save(tx, replace(night, stage=stage))
            for players in tables:
                await self._deal(tx, night, players)
            for player in () if tables else present:
                if stage is Stage.FINISHED:
                    absences[player.id] = Absence.ALONE
                elif night.stage is Stage.CALLING:
                    await self._outbox.tell(tx, player.id, AwaitsCompany(event_id=night.id))
            for player_id, absence in absences.items():
                if absence:
                    events.mark_attendance(tx, night.id, player_id, absence=absence)
                    notice = NotDealt(event_id=night.id, absence=absence)
                    await self._outbox.tell(tx, player_id, notice)

    async def _deal(self, tx: Transaction, night: Event, players: list[Player]) -> None:
        # The group's next lobby copies this setup, and must not inherit the night's table size.
        setup = replace(night.setup, seats=MAX_PLAYERS)
        lobby = replace(
            self._tables.store.new_lobby(Kind.GROUP, setup, promised=True),
            group_id=night.group_id,
            topic=night.topic,
            seats=tuple(LobbySeat(player.id) for player in players),
        )
        table = await self._tables.dealer.deal(tx, lobby)
        for player in players:
            events.mark_attendance(tx, night.id, player.id, table_id=table.id)
