"""Each player hears how their game ended, and is not left with a hand that seems to go on."""

import re
import time

from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import page_link
from bot.wording.coach import COACH
from engine.table import Kind
from tests.simulation.hands import is_hand

RESULT_OR_HAND = re.compile(r"(verify|hm):([^:]+)")
PLAY = page_link(Page.PLAY).start
HANDS = """
    SELECT players.telegram_id, message_id FROM seats JOIN players ON players.id = player_id
    LEFT JOIN screens
        ON (subject, subject_id, in_group, owner_id) = ('table', table_id, FALSE, player_id)
    WHERE table_id = ? AND players.telegram_id
"""


class Endings:
    def __init__(self, disk, people, counts):
        self._counts = counts
        self._disk = disk
        self._people = people
        self._owed = []
        self._sent_at = {}

    def called(self, call):
        if call.method != "sendMessage" or call.status != 200:
            return
        for row in call.params.get("reply_markup", {}).get("inline_keyboard", []):
            for button in row:
                if found := RESULT_OR_HAND.match(button.get("callback_data", "")):
                    self._sent_at[call.chat_id, found[2]] = time.time()
                elif button.get("url", "").endswith(PLAY) and COACH in call.params["text"]:
                    self._lesson_reported(call.chat_id)

    def _lesson_reported(self, telegram_id):
        """A lesson's end names no table, so it counts for the last one that is not yet reported."""
        for table, pupil, _ in reversed(self._owed):
            key = telegram_id, table.token
            if table.kind is Kind.LESSON and pupil == telegram_id and key not in self._sent_at:
                self._sent_at[key] = time.time()
                return

    def ended(self, table):
        self._owed += [(table, *hand) for hand in self._disk.sql(HANDS, table.id)]

    def restored(self, backed_up_at):
        """A game that ended after the backup has to end, and be reported, again."""
        lost = {table.token for table, *_ in self._owed if table.touched_at > backed_up_at}
        self._owed = [owed for owed in self._owed if owed[0].token not in lost]
        self._sent_at = {key: at for key, at in self._sent_at.items() if key[1] not in lost}

    def faults(self):
        accounts = self._disk.sql("SELECT id, telegram_id FROM players")
        for table, telegram_id, message_id in self._owed:
            person = self._people[telegram_id]
            has_account = any((player_id, telegram_id) in accounts for player_id in table.people)
            if person.blocked_until > table.opened_at or person.has_no_chat or not has_account:
                continue
            self._counts["endings checked"] += 1
            if (telegram_id, table.token) not in self._sent_at:
                yield f"{person.user} never heard the result of table {table.id}"
            hand = person.user.chat.messages.get(message_id)
            # A hand that was sent anew may stay behind, since deleting is tried only once.
            if hand and is_hand(hand) and self._sent_at[telegram_id, str(table.id)] < hand.date + 1:
                yield f"{person.user} still holds cards at table {table.id}"
