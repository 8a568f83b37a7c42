"""News of a group's games, for those who have asked for it."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.lobby.screens import join_button
from bot.chat.ui.buttons import Number
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, lines
from bot.core.tables.snapshots import AnySnapshot
from bot.locales import Locale
from bot.wording.names import tidy
from bot.wording.setup import describe

SUBSCRIBED_LINK = "subscribed"


class Unsubscribe(CallbackData, prefix="bell-off"):
    group: Number


def game_opened(_: Locale, snapshot: AnySnapshot) -> Screen:
    table, group = snapshot.table, snapshot.group
    assert group
    return Screen(
        lines(
            bold("🔔 " + _("A game has opened in “{group}”.", group=tidy(group.title, 40))),
            describe(_, table.setup, snapshot.turn_seconds),
        ),
        [
            [join_button(_("Join"), table)],
            [Button("🔕 " + _("Stop telling me"), Unsubscribe(group=group.id))],
        ],
    )


def subscribed(_: Locale) -> str:
    return "🔔 " + _(
        "I will tell you in private when a game opens in that group, at most once an hour. "
        "To stop, tap the same button again."
    )


def unsubscribed(_: Locale) -> str:
    return "🔕 " + _("I will no longer tell you of that group's games.")
