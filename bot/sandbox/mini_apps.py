"""The signed data that a Mini App is launched with."""

import hmac
from urllib.parse import quote, urlencode


def sign(fields: dict[str, str], token: str) -> str:
    """The fields as a query string, with the `hash` that only the token's holders can make."""
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    signature = hmac.digest(key, lines.encode(), "sha256").hex()
    return urlencode(fields | {"hash": signature}, quote_via=quote)
