"""Who has opened the Mini App. Only Telegram's signature says so."""

from urllib.parse import parse_qsl

from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.miniapp.link import Launch
from engine.scoring.calendar import DAY

# For a server whose clock is a little behind Telegram's.
CLOCK_SKEW_SECONDS = 5 * 60
# An expired page adds this and a number to its link, to get new launch data from the client.
REOPENED = "_again_"
# Such a link names no table, but one of the page's screens, and the page follows it by itself.
SCREEN_LINK = "screen-"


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
    start = (data.start_param or "").partition(REOPENED)[0]
    return {
        "telegram_id": user.id,
        "name": " ".join(filter(None, (user.first_name, user.last_name))),
        "language": user.language_code or "",
        "allows_writing": bool(user.allows_write_to_pm),
        "start_param": "" if start.startswith(SCREEN_LINK) else start,
        "hash": data.hash,
        "opened_at": opened_at,
    }
