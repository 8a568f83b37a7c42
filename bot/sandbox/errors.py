"""Refusals, in the form that the Bot API gives them."""

from http import HTTPStatus


class ApiError(Exception):
    """A failed call. `parameters` are the hints: `retry_after` or `migrate_to_chat_id`."""

    def __init__(self, status: int, description: str = "", **parameters: int) -> None:
        self.status = status
        self.description = description or HTTPStatus(status).phrase
        self.parameters = parameters
        super().__init__(self.description)


class InjectedError(ApiError):
    """A failure that a test injected, and so is not the bot's fault."""


class FloodWait(Exception):
    """A call came `seconds` too soon. The server either waits, or answers 429."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        super().__init__(seconds)


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
