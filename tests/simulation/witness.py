"""Watches every call, stored change and log line of a run, and notes what must never happen."""

import asyncio
import logging
import re
import time
from collections import Counter

from bot.core.chats import Chat
from engine.table.lobby import Lobby
from engine.table.table import Phase, Table
from tests.simulation import teams
from tests.simulation.absences import Absences
from tests.simulation.championships import Championships
from tests.simulation.dates import Dates
from tests.simulation.disk import DiskFull
from tests.simulation.endings import Endings
from tests.simulation.host import PROCESS
from tests.simulation.mishaps import WRITE_REFUSALS
from tests.simulation.restores import Secrets
from tests.simulation.secrecy import Secrecy
from tests.simulation.talk import Eavesdropping
from tests.simulation.timeouts import Timeouts

# Refusals that the mishaps bring about. Any other 400 is a call that the bot got wrong.
PROVOKED = re.compile(
    "not modified|message to (edit|delete) not found|query is too old|not enough rights"
    "|upgraded to a supergroup|TOPIC_CLOSED|message thread not found|ALREADY_REFUNDED"
    "|can't be deleted|CHAT_ADMIN_REQUIRED|" + "|".join(WRITE_REFUSALS)
)
UNREACHED = "Telegram cannot deliver to WEBHOOK_URL", "APP_URL has stopped answering"
WRONG_DATE = "the machine's clock is wrong"


class Witness(logging.Handler):
    def __init__(self, telegram, disk, host, ports, town):
        super().__init__()
        self.faults = []
        self.alarm = asyncio.Event()
        self.counts = Counter()
        self.log = []
        self.absences = Absences(self._person_of, self.counts)
        self.championships = Championships(telegram, disk, self.counts)
        self.timeouts = Timeouts(self._person_of, host, ports, self.counts)
        self._secrecy, self._secrets = Secrecy(self.counts), Secrets()
        self._dates = Dates(disk)
        self._host = host
        self._talk = Eavesdropping(disk, town.moderator, self.counts)
        self._tables = {}
        self._telegram = telegram
        self._disk = disk
        self._people = {person.user.id: person for person in town.people}
        self._readers, self._former_readers = {}, {}
        self._endings = Endings(disk, self._people, self.counts)

    def note(self, fault):
        self.faults.append(f"at {time.monotonic():.2f} s, {fault}")
        self.alarm.set()

    def check_endings(self):
        for fault in self._endings.faults():
            self.note(fault)

    def check_dates(self):
        for fault in self._dates.faults():
            self.note(fault)

    def players_for_a_stake(self):
        """Those who are still in one running game for a stake, if there is any."""
        games = (t for t in self._tables.values() if isinstance(t, Table) and t.live)
        table = next((table for table in games if table.setup.stake), None)
        return list(map(self._person_of, table.occupants)) if table else []

    def restored(self, backed_up_at):
        """The database has gone back to this moment, and will hand out later ids again."""
        self._tables.clear()
        self._readers.clear()
        self._former_readers.clear()
        self._dates.restored()
        self._secrecy.restored(backed_up_at)
        self._endings.restored(backed_up_at)

    def started(self, store):
        self.counts["starts"] += 1
        for table in store.live:
            known = self._tables.get(table.id)
            if isinstance(known, Table):
                moves = known.game.moves
                if not isinstance(table, Table) or table.game.moves[: len(moves)] != moves:
                    self.note(f"table {table.id} lost moves in a restart")
            self._changed(None, table, None)
        store.watchers.add(self._changed)

    def append(self, call):
        """The sandbox logs its calls here, as it would to a list."""
        self.counts["calls"] += 1
        self.counts["calls slowed by a flood wait"] += bool(call.waited)
        words = call.params.get("text") or call.params.get("caption") or ""
        to, message_id = call.chat_id or call.user_id, call.params.get("message_id", "")
        line = f"{call.at:.3f} {call.method} {to} {message_id} {call.description} {words!r}"
        self.log.append(line)
        self._endings.called(call)
        self.championships.called(call)
        self.timeouts.called(call)
        self._check_talk(words, to)
        if call.status == 400 and not PROVOKED.search(call.description):
            self.note(f"Telegram refused {line}")
        if call.chat_id and (leak := self._secrecy.leak(call, self._reader(to))):
            self.note(f"a hidden card was shown: {leak} in {line}")

    def frame_sent(self, user, frame, text, asked):
        """`asked` is the request that the frame answers, with the frame that its page showed."""
        if frame["type"] == "pong":
            return
        self.counts["frames"] += 1
        self.log.append(f"{time.monotonic():.3f} frame {user.id} {text} {asked and asked[0]}")
        self._check_talk(text, user.id)
        if asked and frame["ok"] and asked[0]["type"] == "move":
            self._check_stored(asked[0]["move"], asked[1])
        table_id = (asked[1] if asked else frame).get("table")
        if leak := self._secrecy.leak_in_frame(frame, text, table_id, self._reader(user.id)):
            self.note(f"a hidden card was sent: {leak} to {user} in {text}")

    def _check_talk(self, text, reader):
        if speakers := self._talk.overheard(text, reader):
            self.note(f"{reader} overheard {speakers} in {text}")

    def _check_stored(self, move, shown):
        self.counts["moves in the app"] += 1
        if move == "pass":
            return  # one that would close the bout may be stored as a short clock instead
        table_id, line = shown["table"], f"{shown['seat']} {move}"
        if not self._disk.sql(
            "SELECT 1 FROM moves WHERE (table_id, move) = (?, ?)", table_id, line
        ):
            self.note(f"the move {line} at table {table_id} was answered before it was stored")

    def emit(self, record):
        """Ignores a killed process's clean-up, which a real SIGKILL would never let run."""
        if (process := PROCESS.get()) and process.dead:
            return
        message = record.getMessage().replace(str(self._disk.path.parent), "FOLDER")
        self.log.append(f"{time.monotonic():.3f} log: {message}")
        error = record.exc_info and record.exc_info[1]
        misdated = self._host.clock_error and message.startswith(WRONG_DATE)
        provoked = isinstance(error, DiskFull) or message.startswith(UNREACHED) or misdated
        if record.levelno >= logging.ERROR and not provoked:
            self.note(f"an error was logged: {self.format(record)}")

    def _changed(self, old, table, by):
        self._tables[table.id] = table
        self._secrecy.changed(table)
        if not isinstance(table, Table):
            return
        if not isinstance(old, Table):
            # A person who has deleted their account comes back as another player.
            self._former_readers |= self._readers
            self._readers.clear()
            self._talk.dealt(table)
        if isinstance(old, Lobby) and (fault := teams.misdealt(old, table, by)):
            self.note(fault)
        for check in (self.absences, self.timeouts, self._secrets):
            if fault := check.changed(old, table):
                self.note(fault)
        if table.phase in (Phase.FINISHED, Phase.STOPPED):
            self._endings.ended(table)

    def _person_of(self, player_id):
        [(telegram_id,)] = self._disk.sql("SELECT telegram_id FROM players WHERE id = ?", player_id)
        return self._people[telegram_id]

    def _reader(self, telegram_id):
        """The chat by the bot's own id. The bot may not know of a group's upgrade yet."""
        if telegram_id not in self._readers:
            chat = self._telegram.chats[telegram_id]
            ids = [known_as for known_as, same in self._telegram.chats.items() if same is chat]
            rows = self._disk.sql(
                f"SELECT id FROM {'players' if chat.private else 'groups'} "
                "WHERE telegram_id IN (?, ?) ORDER BY id",
                ids[0],
                ids[-1],
            )
            if not rows:  # their own hand may be on its way as they delete their account
                return self._former_readers.get(telegram_id)
            self._readers[telegram_id] = Chat(not chat.private, rows[0][0])
        return self._readers[telegram_id]
