"""Which screen a table shows in a chat."""

from bot.chat.hand.screens import hand_screen
from bot.chat.hand.table_screens import table_screen
from bot.chat.lobby.screens import closed_lobby, group_lobby, private_lobby
from bot.chat.ui.screen import Screen, lines
from bot.core.tables.snapshots import Snapshot
from bot.locales import Locale
from engine.table.people import Group, Player
from engine.table.table import Phase


def live_screen(_: Locale, snapshot: Snapshot, reader: Player | Group) -> Screen:
    table = snapshot.table
    if table.phase is Phase.CLOSED and table.dealt:
        return Screen(lines(_("Nobody came back to this game, so it was dropped.")))
    if table.phase is Phase.CLOSED:
        return closed_lobby(_, in_group=isinstance(reader, Group))
    if isinstance(reader, Group):
        return table_screen(_, snapshot, reader) if table.dealt else group_lobby(_, snapshot)
    if table.dealt and table.seat(reader.id):
        return hand_screen(_, snapshot, reader)
    return private_lobby(_, snapshot, reader)
