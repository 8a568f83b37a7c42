"""Deep links: t.me/BOT?start=PAYLOAD."""

import re

from yarl import URL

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


def start_payload(link: str, username: str) -> str | None:
    """What Start would send to this bot: "" for a bare link, None for a link to anywhere else."""
    link = link if "://" in link else f"https://{link}"
    if not is_valid(link):
        return None
    url = URL(link)
    if url.host != "t.me" or url.path.lower() != f"/{username.lower()}":
        return None
    return url.query.get("start", "") if set(url.query) <= {"start"} else None
