"""Making a report, and what moderators read: reports, suspects, bans, the log, players' files."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.clocks import Clocks
from bot.core.listing import Listing
from bot.core.moderation.notices import Reported
from bot.core.moderation.values import Action, LoggedAction, Report, Suspects, Why
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused, existing
from bot.core.standings.archive import Archive, History
from bot.core.tables.directory import public_game
from bot.core.tables.store import TableStore
from bot.core.tables.talk import REPORTABLE_MINUTES, Talk
from bot.core.token_bucket import TokenBuckets
from engine.scoring.money import Money
from engine.table import PublicTable, Table
from engine.table.talk import Remark
from storage import moderation, payments, places, players
from storage.database import Database, Transaction
from storage.rows import from_row

CAUSES = (Why.PASSING_CREDITS, Why.OFFENSIVE_NAME, Why.OFFENSIVE_TALK)
LISTED = 8
# Reports on people whom the reporter has not played with.
AN_HOUR = 5
LONGEST_NUMBER = 15


class Evidence(NamedTuple):
    """What a report's two sides said. It is deleted when the report is closed."""

    remarks: list[Remark]
    players: Mapping[int, Player]


class Case(NamedTuple):
    report: Report
    reporter: Player
    accused: Player
    table: PublicTable
    evidence: Evidence


class Purchase(NamedTuple):
    id: int
    at: float
    coins: int


class PlayerFile(NamedTuple):
    player: Player
    banned: bool
    money: Money
    history: History
    payments: list[Purchase]
    """The latest, less those that have been refunded."""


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

    def __post_init__(self) -> None:
        self._on_strangers = TokenBuckets(self._clocks.scaled(3600 / AN_HOUR), AN_HOUR)

    async def file(self, actor: Player, token: str, accused_id: int, cause: Why) -> None:
        """A player may report anyone whom they played with, once for each game and cause."""
        table = (await self._archive.with_token(actor, token)).table
        if not await self._add(actor, table, accused_id, cause):
            raise Refused(Reason.ALREADY_DONE)

    async def file_on_talk(self, actor: Player, table_id: int, accused_id: int) -> None:
        """Report talk from the table itself, and mute its speaker for the reporter."""
        table = await self._store.game(table_id)
        await self._add(actor, table, accused_id, Why.OFFENSIVE_TALK)
        await self._talk.mute(actor, table.id, accused_id, on=True)

    async def causes(self, viewer: Player, other: Player) -> tuple[Why, ...]:
        """What the viewer can report another for. Only a name can offend from afar."""
        if other.id == viewer.id or not other.telegram_id:
            return ()
        if await places.latest_game(self._db.reader, other.id, viewer.id):
            return CAUSES
        played = await places.latest_game(self._db.reader, other.id, other.id)
        return (Why.OFFENSIVE_NAME,) if played else ()

    async def file_from_card(self, actor: Player, handle: str, cause: Why) -> None:
        """The report names the two players' latest game, or else that of the accused."""
        accused = await self._players.with_handle(handle)
        if cause not in await self.causes(actor, accused):
            raise Refused(Reason.STALE)
        if not (table_id := await places.latest_game(self._db.reader, accused.id, actor.id)):
            self._players.check_not_banned(actor)
            if not self._on_strangers.take(actor.id):
                raise Refused(Reason.TOO_FAST)
            table_id = existing(await places.latest_game(self._db.reader, accused.id, accused.id))
        if not await self._store_report(actor, table_id, accused.id, cause):
            raise Refused(Reason.ALREADY_DONE)
        if cause is Why.OFFENSIVE_TALK:
            await self._talk.mute(actor, table_id, accused.id, on=True)

    async def evidence(self, viewer: Player, report_id: int) -> Evidence:
        self._players.check_moderator(viewer)
        said = await moderation.evidence(self._db.reader, report_id)
        return Evidence(said, await self._players.by_id(each.player_id for each in said))

    async def open_report(self, viewer: Player, number: int) -> Listing[Case]:
        """A page of the open reports, with one report to a page."""
        self._players.check_moderator(viewer)
        if not (found := await moderation.open_reports(self._db.reader, number, 2)):
            return Listing((), number)
        report = from_row(Report, found[0])
        reporter, accused = await self._players.many([report.reporter_id, report.accused_id])
        table = public_game(await self._store.game(report.table_id))
        case = Case(report, reporter, accused, table, await self.evidence(viewer, report.id))
        return Listing((case,), number, len(found) > 1)

    async def suspects(self, viewer: Player) -> Listing[Suspects]:
        self._players.check_moderator(viewer)
        found, get = await moderation.suspects(self._db.reader, 2 * LISTED), self._players.get
        pairs = [Suspects(await get(row[0]), await get(row[1]), *row[2:]) for row in found]
        return Listing(tuple(pairs))

    async def banned(self, viewer: Player, number: int) -> Listing[Player]:
        self._players.check_moderator(viewer)
        now = self._clocks.now()
        found = await moderation.banned(self._db.reader, now, number * LISTED, LISTED + 1)
        return Listing(tuple(await self._players.many(found[:LISTED])), number, len(found) > LISTED)

    async def acts(self, viewer: Player, number: int) -> Listing[LoggedAction]:
        self._players.check_moderator(viewer)
        found = await moderation.acts(self._db.reader, number * LISTED, LISTED + 1)
        logged = [
            LoggedAction(at, await self._players.get(who), Action(kind), subject_id, Why(why))
            for _, at, who, kind, subject_id, why in found[:LISTED]
        ]
        return Listing(tuple(logged), number, len(found) > LISTED)

    async def search(self, viewer: Player, text: str) -> list[Player]:
        """The player with this number, else those with such a name."""
        self._players.check_moderator(viewer)
        number = text.lstrip("№# ")
        if number.isdecimal() and len(number) <= LONGEST_NUMBER:
            with suppress(Refused):
                if not (player := await self._players.successor(int(number))).computer:
                    return [player]
        return await self._players.many(await players.named_like(self._db.reader, text, LISTED))

    async def player_file(self, viewer: Player, player_id: int, number: int) -> PlayerFile:
        self._players.check_moderator(viewer)
        player = await self._players.successor(player_id)
        paid = await payments.of_accounts(self._db.reader, player.account_ids, LISTED)
        return PlayerFile(
            player,
            self._players.is_banned(player),
            await self._wallets.of(player.id),
            await self._archive.games_of(player.account_ids, number),
            [Purchase(each.id, each.at, each.coins) for each in paid if not each.refunded],
        )

    async def _add(self, reporter: Player, table: Table, accused_id: int, cause: Why) -> bool:
        met = accused_id != reporter.id and {reporter.id, accused_id} <= set(table.people)
        if not met or cause not in CAUSES:
            raise Refused(Reason.STALE)
        return await self._store_report(reporter, table.id, accused_id, cause)

    async def _store_report(
        self, reporter: Player, table_id: int, accused_id: int, cause: Why
    ) -> bool:
        """Returns False for a repeat. Talk may be reported again once the accused has said more."""
        about_talk = cause is Why.OFFENSIVE_TALK
        said = self._talk.said_by(table_id, {reporter.id, accused_id}) if about_talk else []
        last_remark = max((each.id for each in said if each.player_id == accused_id), default=0)
        if about_talk and not last_remark:
            raise Refused(Reason.NO_EVIDENCE, minutes=REPORTABLE_MINUTES)
        key = reporter.id, accused_id, table_id, cause
        async with self._db.transaction() as tx:
            was_open = await moderation.is_open(tx, key)
            if not await moderation.add_report(tx, key, self._clocks.now(), last_remark):
                return False
            moderation.add_evidence(tx, key, said)
            if not was_open:
                await self._tell_moderators(tx)
        return True

    async def _tell_moderators(self, tx: Transaction) -> None:
        for telegram_id in self._players.moderators:
            if moderator := await self._players.find(telegram_id):
                await self._outbox.tell(tx, moderator.id, Reported())
