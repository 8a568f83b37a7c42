"""The date, checked against Telegram's. Seasons, bans and events must not follow a wrong clock."""

import logging
from dataclasses import replace

from bot.core.clocks import Clocks
from engine.scoring.calendar import DAY

TOLERANCE_SECONDS = 30
# Telegram tells whole seconds, and its servers need not agree exactly.
SLACK_SECONDS = 10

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
        self._heard = self._was_wrong = False

    @property
    def error(self) -> float:
        """By how many seconds the machine's clock is ahead. 0 if it is near enough."""
        return _if_large(self.machine.now() - self.machine.steady() - self._offset)

    def now(self) -> float:
        wall, told = self.machine.now(), self.machine.steady() + self._offset
        return told if _if_large(wall - told) else wall

    def go_on_from(self, last_known: float) -> None:
        """At the start, if Telegram has not told the time, believe no leap from the last run's."""
        if last_known and not self._heard and abs(self.now() - last_known) > DAY:
            self._offset = last_known - self.machine.steady()

    def clocks(self) -> Clocks:
        """The bot's clocks. Ask after Telegram's first answer, which sets the steady one."""
        shift = _if_large(self._offset)
        steady = (lambda: self.machine.steady() + shift) if shift else self.machine.steady
        return replace(self.machine, now=self.now, steady=steady)

    def hear(self, told: float, asked_at: float) -> None:
        """Telegram has told the time, in answer to a call made at `asked_at` (steady clock)."""
        # It was told at some moment of the call. A date that is behind does less harm.
        earliest, latest = told - self.machine.steady(), told - asked_at
        if not earliest <= self._offset <= latest + SLACK_SECONDS:
            self._offset = earliest
        self._heard = True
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
