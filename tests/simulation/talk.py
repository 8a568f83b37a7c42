"""What a person types reaches only those who have sat at a table with them, and moderators."""

import re

SPEAKER = re.compile(r"psst(\d+)")
PEOPLE = """
    SELECT telegram_id FROM seats JOIN players ON id = player_id
    WHERE table_id = ? AND telegram_id
"""


def remark(user):
    return f"psst{user.id} <b> & co"


class Eavesdropping:
    def __init__(self, disk, moderator, counts):
        self._disk = disk
        self._moderator = moderator
        self._counts = counts
        self._met = set()

    def dealt(self, table):
        people = [telegram_id for (telegram_id,) in self._disk.sql(PEOPLE, table.id)]
        self._met.update((speaker, reader) for speaker in people for reader in people)

    def overheard(self, text, reader):
        """The speakers whom the chat `reader` should not have heard."""
        speakers = list(map(int, SPEAKER.findall(text)))
        self._counts["remarks checked"] += len(speakers)
        if reader == self._moderator.user.id:
            return []
        return [speaker for speaker in speakers if (speaker, reader) not in self._met]
