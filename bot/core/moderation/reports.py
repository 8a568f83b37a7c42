"""What moderators read: reports, suspects, bans, their own log, and a player's file."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.core.clocks import Clocks
from bot.core.moderation.notices import Reported
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.standings.archive import Archive, History
from bot.core.tables.store import TableStore
from bot.core.tables.talk import REPORTABLE_MINUTES, Talk
from engine.scoring.money import Money
from engine.table import Table
from engine.table.talk import Remark
from storage import moderation, payments, players
from storage.database import Database, Transaction
from storage.moderation import LoggedAction, Report, Suspects, Why
from storage.payments import Payment

T = TypeVar("T")

CAUSES = (Why.PASSING_CREDITS, Why.OFFENSIVE_NAME, Why.OFFENSIVE_TALK)
LISTED = 8
LONGEST_NUMBER = 15


@dataclass(frozen=True, slots=True)
class Listing(Generic[T]):
    rows: list[T]
    more: bool
    players: Mapping[int, Player]


@dataclass(frozen=True, slots=True)
class PlayerFile:
    player: Player
    banned: bool
    money: Money
    history: History
    payments: list[Payment]


@dataclass
class Reports:
    _db: Database
    _players: Players
    _wallets: Wallets
    _archive: Archive
    _store: TableStore
    _talk: Talk
    _outbox: Outbox
    _clocks: Clocks

    async def file(self, reporter: Player, table: Table, accused_id: int, cause: Why) -> None:
        """A player may report anyone whom they played with, once for each game and cause."""
        if not await self._add(reporter, table, accused_id, cause):
            raise Refused(Reason.ALREADY_DONE)

    async def file_on_talk(self, reporter: Player, table_id: int, accused_id: int) -> None:
        """Report from the table itself. Whoever does so has read enough, so it mutes too."""
        table = await self._store.game(table_id)
        await self._add(reporter, table, accused_id, Why.OFFENSIVE_TALK)
        await self._talk.mute(reporter, table.id, accused_id, on=True)

    async def evidence(self, moderator: Player, report_id: int) -> Listing[Remark]:
        """What the two sides said. It is deleted when the report is closed."""
        self._players.check_moderator(moderator)
        said = await moderation.evidence(self._db.reader, report_id)
        return Listing(said, False, await self._players.by_id(each.player_id for each in said))

    async def open_report(self, moderator: Player, number: int) -> Listing[Report]:
        """A page of the open reports, with one report to a page."""
        self._players.check_moderator(moderator)
        found = await moderation.open_reports(self._db.reader, number, 2)
        named = (p for report in found for p in (report.reporter_id, report.accused_id))
        return Listing(found[:1], len(found) > 1, await self._players.by_id(named))

    async def suspects(self, moderator: Player) -> Listing[Suspects]:
        self._players.check_moderator(moderator)
        pairs = await moderation.suspects(self._db.reader, 2 * LISTED)
        return Listing(
            pairs, False, await self._players.by_id(p for pair in pairs for p in pair[:2])
        )

    async def banned(self, moderator: Player, number: int) -> Listing[int]:
        self._players.check_moderator(moderator)
        found = await moderation.banned(
            self._db.reader, self._clocks.now(), number * LISTED, LISTED + 1
        )
        return Listing(found[:LISTED], len(found) > LISTED, await self._players.by_id(found))

    async def acts(self, moderator: Player, number: int) -> Listing[LoggedAction]:
        self._players.check_moderator(moderator)
        found = await moderation.acts(self._db.reader, number * LISTED, LISTED + 1)
        named = await self._players.by_id(act.moderator_id for act in found)
        return Listing(found[:LISTED], len(found) > LISTED, named)

    async def search(self, moderator: Player, text: str) -> list[Player]:
        """The player with this number, else those with such a name."""
        self._players.check_moderator(moderator)
        number = text.lstrip("№# ")
        if number.isdecimal() and len(number) <= LONGEST_NUMBER:
            with suppress(Refused):
                if not (player := await self._players.successor(int(number))).computer:
                    return [player]
        return await self._players.many(await players.named_like(self._db.reader, text, LISTED))

    async def player_file(self, moderator: Player, player_id: int, number: int) -> PlayerFile:
        self._players.check_moderator(moderator)
        player = await self._players.successor(player_id)
        return PlayerFile(
            player,
            player.banned_at(self._clocks.now()),
            await self._wallets.of(player.id),
            await self._archive.history(player.account_ids, number),
            await payments.of_accounts(self._db.reader, player.account_ids, LISTED),
        )

    async def _add(self, reporter: Player, table: Table, accused_id: int, cause: Why) -> bool:
        """Returns False for a repeat. Talk may be reported again once the accused has said more."""
        met = accused_id != reporter.id and {reporter.id, accused_id} <= set(table.people)
        if not met or cause not in CAUSES:
            raise Refused(Reason.STALE)
        about_talk = cause is Why.OFFENSIVE_TALK
        said = self._talk.said_by(table.id, {reporter.id, accused_id}) if about_talk else []
        last_remark = max((each.id for each in said if each.player_id == accused_id), default=0)
        if about_talk and not last_remark:
            raise Refused(Reason.NO_EVIDENCE, minutes=REPORTABLE_MINUTES)
        report = Report(0, reporter.id, accused_id, table.id, cause, self._clocks.now())
        async with self._db.transaction() as tx:
            was_open = await moderation.is_open(tx, report)
            if not await moderation.add_report(tx, report, last_remark):
                return False
            moderation.add_evidence(tx, report, said)
            if not was_open:
                await self._tell_moderators(tx)
        return True

    async def _tell_moderators(self, tx: Transaction) -> None:
        for telegram_id in self._players.moderators:
            if moderator := await self._players.find(telegram_id):
                await self._outbox.tell(tx, moderator.id, Reported())
