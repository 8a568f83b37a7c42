"""Treats a command that its sender has edited as a new message."""

from aiogram.types import Update
from cachetools import TTLCache

# A later edit is probably tidying up, not a new request.
CORRECTION_SECONDS = 10 * 60


class Corrections:
    def __init__(self) -> None:
        self._commands: TTLCache[tuple[int, int], str] = TTLCache(10_000, CORRECTION_SECONDS)

    def apply(self, update: Update) -> Update:
        message = update.message or update.edited_message
        if not message or not (text := message.text or "").startswith("/"):
            return update
        key = message.chat.id, message.message_id
        # Telegram also reports an edit when only the reactions have changed.
        changed, self._commands[key] = self._commands.get(key) != text, text
        age = (message.edit_date or 0) - message.date.timestamp()
        if update.edited_message and changed and age <= CORRECTION_SECONDS:
            return update.model_copy(update={"message": message, "edited_message": None})
        return update
