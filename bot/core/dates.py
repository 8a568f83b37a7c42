"""The date, checked against Telegram's. Seasons, bans and events must not follow a wrong clock."""

import logging
from dataclasses import replace

from bot.core.clocks import Clocks

TOLERANCE_SECONDS = 30
# The answer to a slower call may have lain unread, and says little about the time now.
SLOWEST_CALL_SECONDS = 10

log = logging.getLogger(__name__)


class Dates:
    """Follows the machine's wall clock while Telegram agrees with it, and otherwise Telegram.

    Between two answers, Telegram's time is carried forward on the steady clock. So a jump of the
    wall clock is never believed, not even for a moment.
    """

    def __init__(self, machine: Clocks) -> None:
        self.machine = machine
        self._offset = machine.now() - machine.steady()
        """Telegram's time less the steady clock's."""
        self._was_wrong = False

    @property
    def error(self) -> float:
        """By how many seconds the machine's clock is ahead. 0 if it is near enough."""
        return _if_large(self.machine.now() - self.machine.steady() - self._offset)

    def now(self) -> float:
        wall, told = self.machine.now(), self.machine.steady() + self._offset
        return told if _if_large(wall - told) else wall

    def clocks(self) -> Clocks:
        """The bot's clocks. Ask after Telegram's first answer, which sets the steady one."""
        shift = _if_large(self._offset)
        return replace(self.machine, now=self.now, steady=lambda: self.machine.steady() + shift)

    def hear(self, told: float, asked_at: float) -> None:
        """Telegram has told the time, in answer to a call made at `asked_at` (steady clock)."""
        steady = self.machine.steady()
        if steady - asked_at > SLOWEST_CALL_SECONDS:
            return
        # An answer is always a little old, which is no reason to turn the date back.
        if not self._offset - SLOWEST_CALL_SECONDS - 1 < told - steady < self._offset:
            self._offset = told - steady
        self._report()

    def _report(self) -> None:
        error = self.error
        if error and not self._was_wrong:
            log.error("the machine's clock is wrong by %+.0f s; going by Telegram's", error)
        elif self._was_wrong and not error:
            log.info("the machine's clock agrees with Telegram's again")
        self._was_wrong = bool(error)


def _if_large(seconds: float) -> float:
    return seconds if abs(seconds) > TOLERANCE_SECONDS else 0
