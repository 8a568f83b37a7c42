"""The ways in which a call can fail, sorted by what is to be done about it."""

from aiogram.exceptions import (
    AiogramError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)

# Telegram's wording drifts, so these are matched as lower-cased substrings.
_UNCHANGED = ("message is not modified", "charge_already_refunded")
_GONE = ("message to edit not found", "message can't be edited")
_NO_PHOTOS = ("rights to send photos", "chat_send_photos_forbidden")
_UNUSABLE = (
    "message thread not found",
    "topic_closed",
    "topic_deleted",
    "not enough rights",
    "chat not found",
    "have no write access",
    "chat_write_forbidden",
    "chat_restricted",
    "chat_send_plain_forbidden",
)


class Failure(Exception):
    pass


class Unavailable(Failure):
    """Telegram or the network is down. Try again."""


class Flooded(Unavailable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"told to wait {seconds} s")
        self.seconds = seconds


class Upgraded(Failure):
    """The group has become a supergroup, with a new id."""

    def __init__(self, old_id: int, new_id: int) -> None:
        self.old_id = old_id
        self.new_id = new_id


class Rejected(Failure):
    """Telegram refused this call, and repeating it will not help."""


class Unexplained(Rejected):
    """A refusal in words that are not listed here."""


class Unchanged(Rejected):
    """The edit or the refund has been made already."""


class Gone(Rejected):
    """The message cannot be edited any more."""


class NoPhotos(Rejected):
    """The bot may not send photos to this group."""


class Unusable(Rejected):
    """The bot may not write to this chat or topic for now."""


class Blocked(Unusable):
    """Blocked by the person, or removed from the group."""


class NotPosted(Rejected):
    """A new message in a private chat was refused, for no known reason."""


_PHRASES = {Unchanged: _UNCHANGED, Gone: _GONE, NoPhotos: _NO_PHOTOS, Unusable: _UNUSABLE}


def failure_of(error: AiogramError, chat_id: int) -> Failure:
    match error:
        case TelegramRetryAfter():
            return Flooded(error.retry_after)
        case TelegramMigrateToChat():
            return Upgraded(chat_id, error.migrate_to_chat_id)
        case TelegramForbiddenError():
            return Blocked(error.message)
        case TelegramBadRequest() | TelegramEntityTooLarge():
            text = error.message.lower()
            for kind, phrases in _PHRASES.items():
                if any(phrase in text for phrase in phrases):
                    return kind(error.message)
            return Unexplained(error.message)
    return Unavailable(type(error).__name__)
