"""Reported talk, as a moderator reads it."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.hand.talk_screens import remark_line
from bot.chat.ui.buttons import Number
from bot.chat.ui.screen import Button, File, Screen
from bot.chat.ui.text import lines
from bot.core.moderation.reports import Listing
from bot.locales import Locale
from bot.wording.names import names_of
from bot.wording.talk import remark_text
from engine.table.talk import Remark

# So many of the longest remarks still fit in one message.
EXCERPT = 10


class DownloadTalk(CallbackData, prefix="said"):
    report: Number


def excerpt(_: Locale, said: Listing[Remark]) -> Markup:
    names = names_of(_, said.players.values())
    latest = (remark_line(_, names[each.player_id], each) for each in said.rows[-EXCERPT:])
    return lines("…" if len(said.rows) > EXCERPT else None, *latest)


def download_button(_: Locale, report_id: int) -> Button:
    return Button("⬇️ " + _("All that both said"), DownloadTalk(report=report_id))


def transcript(_: Locale, said: Listing[Remark]) -> Screen:
    names = names_of(_, said.players.values())
    text = "".join(
        f"№{each.player_id} {names[each.player_id]}: {remark_text(_, each)}\n" for each in said.rows
    )
    return Screen(lines(_("All that both said")), file=File("durak-talk.txt", text))
