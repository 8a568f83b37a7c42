"""Mini Apps: where one may live, and the signed data that it is launched with."""

import hmac
from urllib.parse import quote, urlencode

from bot.sandbox import links
from bot.sandbox.errors import bad_request


def check_url(url: str, holder: str) -> None:
    if not links.is_secure(url):
        reason = "Only HTTPS links are allowed"
        raise bad_request(f"{holder} Web App URL '{url}' is invalid: {reason}")


def sign(fields: dict[str, str], token: str) -> str:
    """The fields as a query string, with the `hash` that only the token's holders can make."""
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    signature = hmac.digest(key, lines.encode(), "sha256").hex()
    return urlencode(fields | {"hash": signature}, quote_via=quote)
