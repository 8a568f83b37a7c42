"""Answers to commands, and their menus. They are easy to ask for again, so none is stored."""

from cachetools import TTLCache

from bot.delivery.budgets import Urgency
from bot.delivery.lanes import Lanes, Parcel
from bot.delivery.line import Line
from bot.pacing import Budget, Pace
from bot.screens.screen import Screen
from storage.messages import Sent
from storage.model.people import Chat

LONGEST_BACKLOG = 8
COOL_DOWN_SECONDS = 10


class Replies:
    def __init__(self, lanes: Lanes, pace: Pace) -> None:
        self._lanes = lanes
        self._pause = pace.pause(COOL_DOWN_SECONDS)
        self._said: TTLCache[tuple[Chat, object], None] = TTLCache(10_000, ttl=self._pause)
        self._shown: TTLCache[Sent, Screen] = TTLCache(1000, ttl=60)
        self._askers: TTLCache[tuple[Chat, int], Budget] = TTLCache(10_000, ttl=4 * self._pause)

    def may_post(self, chat: Chat, asker_id: int, what: object) -> bool:
        """The cool-down: a group hears nothing twice in a row, and little for one person."""
        if not chat.in_group:
            return True
        budget = self._askers.get((chat, asker_id)) or Budget(self._pause, burst=4)
        self._askers[chat, asker_id] = budget
        if (chat, what) in self._said or not budget.take():
            return False
        self._said[chat, what] = None
        return True

    def send(self, chat: Chat, screen: Screen, topic: int | None = None) -> None:
        async def deliver(line: Line) -> None:
            await line.send(screen, topic)

        if self._lanes.backlog(chat) < LONGEST_BACKLOG:
            self._lanes.put(
                chat, (topic, screen.text, screen.invoice), Parcel(deliver, Urgency.REPLY)
            )

    def edit(self, chat: Chat, sent: Sent, screen: Screen) -> None:
        async def deliver(line: Line) -> None:
            # A double tap asks for the same screen twice.
            if self._shown.get(sent) == screen:
                return
            self._shown.pop(sent, None)
            if sent.photo == bool(screen.photo):
                await line.edit(sent, screen)
            else:
                await line.send(screen)
                await line.delete(sent)
            self._shown[sent] = screen

        self._lanes.put(chat, sent, Parcel(deliver, Urgency.REPLY))

    def catch_up(self, chat: Chat) -> None:
        """The best answer to a tap on an outdated screen is the present one."""
        self._lanes.hurry(chat)

    def delete(self, chat: Chat, sent: Sent) -> None:
        self._lanes.put(chat, sent, Parcel(lambda line: line.delete(sent), Urgency.REPLY))
