"""The second half of a double tap must not act on a button that the first half brought up."""

from typing import NamedTuple

from aiogram.types import CallbackQuery, Message
from cachetools import TTLCache

from bot.core.pacing import Pace

# Nobody sees a new screen, reads it and taps it this soon after their last tap.
DOUBLE_TAP_SECONDS = 0.5


class _Tap(NamedTuple):
    at: float
    chat_id: int
    buttons: set[str]


class DoubleTaps:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._latest: TTLCache[int, _Tap] = TTLCache(10_000, ttl=60)

    def is_stray(self, query: CallbackQuery) -> bool:
        """Whether the tap came too soon, on a button that the last tapped keyboard lacked."""
        if not query.message:
            return False
        tap = _Tap(self._pace.steady(), query.message.chat.id, buttons_of(query))
        last = self._latest.get(query.from_user.id)
        if (
            last
            and last.chat_id == tap.chat_id
            and tap.at - last.at < self._pace.pause(DOUBLE_TAP_SECONDS)
            and query.data not in last.buttons
        ):
            return True
        self._latest[query.from_user.id] = tap._replace(buttons={*tap.buttons, query.data or ""})
        return False


def buttons_of(query: CallbackQuery) -> set[str]:
    """The data of all the buttons that the tapped message has."""
    markup = query.message.reply_markup if isinstance(query.message, Message) else None
    rows = markup.inline_keyboard if markup else []
    return {button.callback_data for row in rows for button in row if button.callback_data}
