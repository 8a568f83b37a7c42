"""Who has opened the Mini App. Only Telegram's signature says so."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from aiogram.utils.web_app import safe_parse_webapp_init_data

from engine.scoring.calendar import DAY

# For a server whose clock is a little behind Telegram's.
CLOCK_SKEW_SECONDS = 5 * 60
# An expired page adds this and a number to its link, to get new launch data from the client.
REOPENED = "_again_"
# Such a link names no table, but one of the page's screens, and the page follows it by itself.
SCREEN_LINK = "screen-"


class Launch(NamedTuple):
    telegram_id: int
    name: str
    language: str
    allows_writing: bool
    start_param: str
    """Signed, but chosen by the user, so it proves nothing."""
    hash: str
    opened_at: float


def verified(bot_token: str, init_data: str, now: float) -> Launch | None:
    """None unless the data is signed for this bot, unaltered, and less than a day old."""
    # The signature covers `name=value` lines. With "=" in a name, they could be cut up otherwise.
    if not all(name.isidentifier() and "\n" not in value for name, value in parse_qsl(init_data)):
        return None
    try:
        data = safe_parse_webapp_init_data(bot_token, init_data)
    except (ValueError, TypeError):  # the second is aiogram's answer to a hash that is not ASCII
        return None
    user, opened_at = data.user, data.auth_date.timestamp()
    if not user or not -CLOCK_SKEW_SECONDS < now - opened_at < DAY:
        return None
    name = " ".join(filter(None, (user.first_name, user.last_name)))
    writing = bool(user.allows_write_to_pm)
    start = (data.start_param or "").partition(REOPENED)[0]
    token = "" if start.startswith(SCREEN_LINK) else start
    return Launch(user.id, name, user.language_code or "", writing, token, data.hash, opened_at)
