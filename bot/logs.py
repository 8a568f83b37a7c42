"""The log, on standard error."""

import logging


class _Redacting(logging.Formatter):
    """The token is part of every URL, and so of many a library's exception."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = token.partition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "[hidden]")


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # Libraries stay at WARNING: below it they log queries and updates, with hands in them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    # It warns whenever a sweep is still running at the next tick, which is harmless.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
