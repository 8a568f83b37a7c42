"""Deep links: t.me/BOT?start=PAYLOAD."""

import re

from yarl import URL

LOOPBACK = ("127.0.0.1", "localhost", "::1")
PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def is_valid(link: str) -> bool:
    """Whether a button may carry this link, with its payload intact if it has one."""
    try:
        url = URL(link)
    except ValueError:
        return False
    if url.scheme not in ("http", "https", "tg") or not url.host:
        return False
    payloads = (url.query.get(key, "") for key in ("start", "startgroup"))
    return url.host != "t.me" or all(map(PAYLOAD.fullmatch, payloads))


def start_payload(link: str, username: str, kind: str = "start") -> str | None:
    """What the link would send to this bot: "" for a bare one, None if it leads anywhere else.

    A link of the kind "start" opens the private chat; a "startgroup" adds the bot to a group.
    """
    link = link if "://" in link else f"https://{link}"
    if not is_valid(link):
        return None
    url = URL(link)
    if url.host != "t.me" or url.path.lower() != f"/{username.lower()}":
        return None
    return url.query.get(kind, "") if set(url.query) <= {kind} else None
