"""Checks of links, and the payloads of deep links: t.me/BOT?start=PAYLOAD."""

import re

from yarl import URL

from bot.sandbox.errors import bad_request

LOOPBACK = ("127.0.0.1", "localhost", "::1")
PAYLOAD = re.compile(r"[A-Za-z0-9_-]*")
PAYLOAD_LENGTHS = {"start": 64, "startgroup": 64, "startapp": 512}


def is_valid(link: str) -> bool:
    """Whether a button may carry this link, with its payload intact if it has one."""
    url = _parsed(link)
    if url.scheme not in ("http", "https", "tg") or not url.host:
        return False
    return url.host != "t.me" or all(
        PAYLOAD.fullmatch(payload := url.query.get(kind, "")) and len(payload) <= longest
        for kind, longest in PAYLOAD_LENGTHS.items()
    )


def is_local(link: str) -> bool:
    url = _parsed(link)
    return url.scheme in ("http", "https") and url.host in LOOPBACK


def check_web_app(link: str, holder: str) -> None:
    """Telegram wants HTTPS for a Mini App. Here plain HTTP will do on loopback."""
    if not (is_valid(link) and (URL(link).scheme == "https" or is_local(link))):
        raise bad_request(f"{holder} Web App URL '{link}' is invalid: Only HTTPS links are allowed")


def start_payload(link: str, username: str, kind: str = "start") -> str | None:
    """What the link would send to this bot: "" for a bare one, None if it leads anywhere else.

    A link of the kind "start" opens the private chat; a "startgroup" adds the bot to a group;
    a "startapp" opens its Main Mini App.
    """
    link = link if "://" in link else f"https://{link}"
    if not is_valid(link):
        return None
    url = URL(link)
    if url.host != "t.me" or url.path.lower() != f"/{username.lower()}":
        return None
    return url.query.get(kind, "") if set(url.query) <= {kind} else None


def _parsed(link: str) -> URL:
    try:
        return URL(link)
    except ValueError:
        return URL()
