"""Ignores the second half of a double tap, which may hit a button that a redraw has put there.

Telegram reports which button was tapped, but not where. So a quick second tap counts only if its
button has not moved since the first tap, which proves that the finger has.
"""

from collections.abc import Collection
from typing import NamedTuple

from aiogram.types import CallbackQuery, Message
from cachetools import TTLCache

from bot.chat.delivery.queues import ChatQueues
from bot.chat.ui.screen import Finger
from bot.core.chats import Chat
from bot.core.clocks import Clocks

# Nobody sees a new screen, reads it and taps it this soon after their last tap.
DOUBLE_TAP_SECONDS = 0.5
# How long a finger is taken to stay above the spot that it has tapped.
FINGER_SECONDS = 3


class _Place(NamedTuple):
    row: int
    column: int
    columns: int


class _Tap(NamedTuple):
    at: float
    data: str
    places: dict[str, list[_Place]]
    """Where each button of the tapped keyboard stands, by its data."""
    frame: object
    """If this changes, the whole keyboard may have moved."""


class DoubleTaps:
    def __init__(self, queues: ChatQueues, clocks: Clocks, repeatable: Collection[str]) -> None:
        """`repeatable` has the prefixes of the buttons for which a double tap means something."""
        self._queues = queues
        self._clocks = clocks
        self._repeatable = repeatable
        self._latest: TTLCache[tuple[Chat, int], _Tap] = TTLCache(
            10_000, FINGER_SECONDS, clocks.steady
        )

    def is_stray(self, query: CallbackQuery, chat: Chat, player_id: int) -> bool:
        """Whether to ignore the tap. If not, the next one is compared with it."""
        data, frame = query.data or "", self._frame(query, chat)
        tap = _Tap(self._clocks.steady(), data, _places(query), frame)
        last = self._latest.get((chat, player_id))
        is_quick = last and tap.at - last.at < self._clocks.scaled(DOUBLE_TAP_SECONDS)
        if last and is_quick and not self._is_meant(last, tap):
            return True
        self._latest[chat, player_id] = tap
        return False

    def finger(self, player_id: int) -> Finger | None:
        """What the player has just tapped in their private chat."""
        tap = self._latest.get((Chat.of_player(player_id), player_id))
        places = tap and tap.places.get(tap.data)
        return Finger(tap.data, places[0].row) if tap and places else None

    def _is_meant(self, first: _Tap, second: _Tap) -> bool:
        if second.data == first.data:
            return second.data.partition(":")[0] in self._repeatable
        # A tap comes with Telegram's latest keyboard, and the phone may have had an older one.
        if not {first.data, second.data} <= first.places.keys():
            return False
        was = first.places[second.data]
        return second.frame == first.frame and second.places.get(second.data, was) == was

    def _frame(self, query: CallbackQuery, chat: Chat) -> object:
        """What must stay the same for the keyboard to keep its position on the phone.

        A private chat's last message is anchored at the bottom. Any other moves if it is resized.
        """
        if not isinstance(message := query.message, Message):
            return None
        latest = self._queues.latest(chat)
        if not chat.in_group and (not latest or latest.message_id == message.message_id):
            return message.message_id
        rows = len(message.reply_markup.inline_keyboard) if message.reply_markup else 0
        return message.message_id, latest, message.text or message.caption, rows


def buttons_of(query: CallbackQuery) -> Collection[str]:
    """The data of all the buttons that the tapped message has."""
    return _places(query).keys()


def _places(query: CallbackQuery) -> dict[str, list[_Place]]:
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    places: dict[str, list[_Place]] = {}
    for up, row in enumerate(reversed(markup.inline_keyboard) if markup else ()):
        for column, button in enumerate(row):
            if button.callback_data:
                places.setdefault(button.callback_data, []).append(_Place(up, column, len(row)))
    return places
