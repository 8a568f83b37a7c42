"""Keeps a group's message of the daily puzzle current, and words the morning's notice."""

from datetime import date

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.puzzles.screens import group_screen, reminder
from bot.chat.ui.screen import Screen
from bot.core.chats import Chat
from bot.core.core import Core
from bot.core.messages import MessageKey, SentMessage
from bot.core.people import Group
from bot.core.puzzles.mornings import PuzzleIsReady
from bot.core.puzzles.solving import Solving
from bot.locales import Locale

GATHERS_SECONDS = 5


class GroupPuzzles(LiveMessages):
    """A subject's id is its day's ordinal."""

    subject = "daily"

    def __init__(self, queues: ChatQueues, core: Core, notices: NoticeSender) -> None:
        super().__init__(queues, core)
        self._solving = core.puzzles.solving
        self._solving.solved.add(self._solved)
        core.puzzles.mornings.watchers.add(self.redraw_chat)
        notices.after_sending(PuzzleIsReady, self._posted)

    def _solved(self, group_ids: list[int], day: date) -> None:
        for group_id in group_ids:
            if self.has(key := MessageKey(day.toordinal(), Chat.of_group(group_id), self.subject)):
                self.redraw(key, Urgency.BULK, delay=self._clocks.scaled(GATHERS_SECONDS))

    def _posted(self, notice: PuzzleIsReady, chat: Chat, sent: SentMessage) -> None:
        if chat.in_group:
            self.adopt(notice.day.toordinal(), chat, sent, redraw=False)
            self._close_earlier(chat, notice.day.toordinal())

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        assert isinstance(sender.owner, Group)
        page = await self._solving.of_group(sender.owner, date.fromordinal(key.subject_id))
        screen, is_past = group_screen(sender.locale, page), not page.is_todays
        topic = self._asked_in.get(key, page.posted.topic if page.posted else None)
        await self.show(sender, key, screen, topic, last=is_past)
        self._close_earlier(key.chat, key.subject_id)

    def _close_earlier(self, chat: Chat, day: int) -> None:
        for key in [key for key in self._messages if key.chat == chat and key.subject_id < day]:
            self.redraw(key, Urgency.BULK)


def word_notices(notices: NoticeSender, solving: Solving) -> None:
    @notices.words(PuzzleIsReady)
    async def is_ready(_: Locale, notice: PuzzleIsReady, reader: Reader) -> Screen:
        if isinstance(reader, Group):
            return group_screen(_, await solving.of_group(reader, notice.day))
        return reminder(_, await solving.today(reader))
