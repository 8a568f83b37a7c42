"""A game's record as a file."""

from bot.core.standings.replays import CheckedRecord
from bot.locales import Locale
from bot.wording.names import name_of
from engine import Record


def record_file(_: Locale, checked: CheckedRecord) -> tuple[str, str]:
    """Its name, and its text with the players' whole names."""
    table, players, record, _fair = checked
    names = {f"seat-{n}": player.name or name_of(_, player) for n, player in enumerate(players, 1)}
    return f"durak-{table.id}.txt", str(Record(record.game, {**names, **record.headers}))
