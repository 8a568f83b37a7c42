"""The log, on standard error."""

import logging
from collections import Counter

from cachetools import TTLCache

REPEAT_SECONDS = 60


class _OnceAMinute(logging.Filter):
    """Drops repeats, so that a lasting fault such as a full disk does not flood the log."""

    def __init__(self) -> None:
        super().__init__()
        self._said: TTLCache[tuple[str, int], None] = TTLCache(1000, REPEAT_SECONDS)
        self._left_out: Counter[tuple[str, int]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        place = record.pathname, record.lineno
        if place in self._said:
            self._left_out[place] += 1
            return False
        self._said[place] = None
        if count := self._left_out.pop(place, 0):
            record.msg = f"{record.msg} (and {count} more like it)"
        return True


class _Redacting(logging.Formatter):
    """Hides the bot token, which is in every API URL and so in many exceptions."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return text.replace(self._secret, "[hidden]") if self._secret else text


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    handler.addFilter(_OnceAMinute())
    # Libraries stay at WARNING: below it they log queries and updates, with hands in them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "storage"):
        logging.getLogger(package).setLevel(level)
    # APScheduler warns whenever a job is still running at its next start, which is harmless.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
