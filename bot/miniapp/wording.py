"""The chat's words, fitted to the Mini App."""

import re

from bot.core.refusals import Reason, Refused, Unreachable
from bot.locales import Locale
from bot.wording.refusals import explain

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_COMMAND = re.compile(r"(?<!\S)/[a-z]+")


def without_commands(text: str) -> str:
    """The app has a button for each command, so a sentence that names one is left out."""
    return " ".join(each for each in _SENTENCE_END.split(text) if not _COMMAND.search(each))


def refusal(_: Locale, error: Refused | Unreachable) -> str:
    refused = error if isinstance(error, Refused) else Refused(Reason.CANNOT_WRITE)
    return without_commands(explain(_, refused)) or explain(_, Refused(Reason.NOT_UNDERSTOOD))
