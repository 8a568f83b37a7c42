"""Reported talk, as a moderator reads it."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.hand.talk_screens import remark_line
from bot.chat.ui.buttons import Number
from bot.chat.ui.screen import File, Screen
from bot.chat.ui.text import lines
from bot.core.moderation.reports import Evidence
from bot.locales import Locale
from bot.wording.names import names_of
from bot.wording.talk import remark_text

# This many remarks fit in one message, even at their greatest length.
EXCERPT = 10


class DownloadTalk(CallbackData, prefix="said"):
    report: Number


def excerpt(_: Locale, said: Evidence) -> Markup:
    names = names_of(_, said.players.values())
    latest = (remark_line(_, names[each.player_id], each) for each in said.remarks[-EXCERPT:])
    return lines("…" if len(said.remarks) > EXCERPT else None, *latest)


def transcript(_: Locale, said: Evidence) -> Screen:
    names = names_of(_, said.players.values())
    text = "".join(
        f"№{each.player_id} {names[each.player_id]}: {remark_text(_, each)}\n"
        for each in said.remarks
    )
    return Screen(lines(_("All that both said")), file=File("durak-talk.txt", text))
