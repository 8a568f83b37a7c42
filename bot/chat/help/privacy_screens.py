"""The terms, the privacy policy, and the screens to export or delete one's data."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, page_button
from bot.chat.ui.screen import Button, File, Screen
from bot.chat.ui.text import bold, code, lines, paragraphs
from bot.locales import Locale
from bot.wording.privacy import TERMS, contact_line, privacy_policy, what_deletion_costs


class DownloadData(CallbackData, prefix="data"):
    pass


class DeleteAccount(CallbackData, prefix="erase"):
    sure: bool


def terms_text(_: Locale, contact: str) -> Markup:
    return paragraphs(bold("📄 " + _("Terms")), *map(_, TERMS), contact_line(_, contact))


def terms_screen(_: Locale, contact: str, *, in_group: bool) -> Screen:
    return Screen(terms_text(_, contact), [] if in_group else [[back(_)]])


def privacy_screen(
    _: Locale, contact: str, telegram_id: int | None, backup_lifetime: float, *, in_group: bool
) -> Screen:
    rows = [
        [Button("⬇️ " + _("Download my data"), DownloadData())],
        [Button(_("Delete my account"), DeleteAccount(sure=False), "danger")],
        [back(_)],
    ]
    own_id = None if in_group else _("Your Telegram id: {id}", id=code(str(telegram_id)))
    text = paragraphs(
        bold("🔐 " + _("My data")),
        own_id,
        *privacy_policy(_, backup_lifetime),
        contact_line(_, contact),
    )
    return Screen(text, [] if in_group else rows)


def data_file(_: Locale, data: str) -> Screen:
    file = File("durak-data.json", data)
    return Screen(
        lines(_("All that I store about you. The games themselves are in /history.")), file=file
    )


def confirm_deletion(_: Locale) -> Screen:
    return Screen(
        lines(bold(_("Delete your account?")), *what_deletion_costs(_)),
        # The safe button appears where the previous one was, so a double tap deletes nothing.
        [
            [Button(_("Yes, delete it"), DeleteAccount(sure=True), "danger")],
            [page_button(_("Keep my account"), Page.PRIVACY)],
            [back(_)],
        ],
    )


def farewell(_: Locale) -> Screen:
    return Screen(lines(_("Your account is deleted. Any command or tap starts a new one.")))
