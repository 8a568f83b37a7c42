"""How much a bot may send, and how fast."""

import math
from collections import deque
from collections.abc import Callable

from bot.sandbox.errors import FloodWait
from bot.sandbox.model import Chat

Clock = Callable[[], float]

# In UTF-16 units, after the markup is parsed.
TEXT_LENGTH = 4096
CAPTION_LENGTH = 1024
TOAST_LENGTH = 200

CALLBACK_DATA_BYTES = 64
PHOTO_BYTES = 10 * 2**20
DOCUMENT_BYTES = 50 * 2**20

BUTTONS_IN_ROW = 8
BUTTONS_IN_ALL = 100
COMMANDS = 100
COMMAND_DESCRIPTION_LENGTH = 256
UPDATES_IN_BATCH = 100
TRANSACTIONS_IN_BATCH = 100
WEBHOOK_CONNECTIONS = 100

INLINE_QUERY_LENGTH = 256
INLINE_RESULTS = 50
INLINE_RESULT_ID_BYTES = 64

INVOICE_TITLE_LENGTH = 32
INVOICE_DESCRIPTION_LENGTH = 255
INVOICE_PAYLOAD_BYTES = 128

ANSWER_SECONDS = 10
TAP_KEPT_SECONDS = 150
UPDATE_KEPT_SECONDS = 24 * 3600
DELETE_SECONDS = 48 * 3600

GROUP_MESSAGES_A_MINUTE = 20
PRIVATE_BURST = 4
SERVED_WAIT_SECONDS = 8
REPEATED_POLL_SECONDS = 3
# A wait shorter than this is a rounding error, and sleeping it might not move the clock.
ROUNDING_SECONDS = 1e-6


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class Window:
    """At most `count` messages in any `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._times: deque[float] = deque(maxlen=count)

    def wait(self, now: float) -> float:
        full = len(self._times) == self._times.maxlen
        return self._times[0] + self._seconds - now if full else 0

    def spend(self, now: float) -> None:
        self._times.append(now)


class Bucket:
    """A burst of `size` messages, then one every `seconds`."""

    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._seconds = seconds
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return self._full_at - now - (self._size - 1) * self._seconds

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._seconds


class FloodControl:
    """The budget that sends and edits share. A refused call costs nothing."""

    def __init__(
        self,
        clock: Clock,
        speedup: float,
        overall_per_second: int | None,
        private_per_minute: int | None,
    ) -> None:
        self._clock = clock
        self._second = 1 / speedup
        self._private_per_minute = private_per_minute
        self._chats: dict[int, list[Bucket | Window]] = {}
        self._overall = [Window(overall_per_second, self._second)] if overall_per_second else []

    def spend(self, chat: Chat) -> None:
        now = self._clock()
        if chat.id not in self._chats:
            self._chats[chat.id] = self._new_budgets(chat)
        budgets = [*self._chats[chat.id], *self._overall]
        wait = max(budget.wait(now) for budget in budgets)
        if wait > ROUNDING_SECONDS:
            raise FloodWait(wait)
        for budget in budgets:
            budget.spend(now)

    def _new_budgets(self, chat: Chat) -> list[Bucket | Window]:
        minute = 60 * self._second
        if not chat.private:
            return [Window(GROUP_MESSAGES_A_MINUTE, minute)]
        budgets: list[Bucket | Window] = [Bucket(PRIVATE_BURST, self._second)]
        if self._private_per_minute:
            budgets.append(Window(self._private_per_minute, minute))
        return budgets
