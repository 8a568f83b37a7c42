"""The terms, the privacy policy, and the screens to export or delete one's data."""

from math import ceil

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, page_button
from bot.chat.ui.screen import Button, File, Screen
from bot.chat.ui.text import bold, code, lines, paragraphs
from bot.core.people.players import START
from bot.locales import N_, Locale
from bot.wording.money import balance
from engine.scoring.calendar import DAY

_TERMS = (
    N_(
        "Credits and coins are play money. They cannot be cashed out, and pass between players "
        "only by playing."
    ),
    N_(
        "Losing on purpose to pass credits is forbidden, and so are offensive names and talk. "
        "Moderators can void a game, hide a name or ban a player. To tell them of something, "
        "send /report."
    ),
    N_(
        "Where coins are sold for Telegram Stars, they buy looks, perks and Premium, and never "
        "credits or rating. For help with a payment, send /paysupport."
    ),
    N_("For what is stored about you, see /privacy."),
)
_PRIVACY = (
    N_(
        "I store your Telegram id, name, language and time zone; your settings, games, scores and "
        "balances; your friends, purchases and reports. I do not store what you write in chats."
    ),
    N_(
        "Talk at a table is held in memory until 15 minutes after the game. Only a report stores "
        "it: moderators then read what its two sides said, until they close the report. Words "
        "that you are reported for stay that long even if you delete your account."
    ),
    N_("Other players see your name and badge at tables, in game records and on the boards."),
    N_(
        "Deleting your account removes your id, name, settings, friends and places on the boards. "
        "Games, payments, reports and the ledger stay, without your name. So does a hash of your "
        "id under a secret key: if you come back, your bans, voided games and refunds follow you."
    ),
)


class DownloadData(CallbackData, prefix="data"):
    pass


class DeleteAccount(CallbackData, prefix="erase"):
    sure: bool


def terms_text(_: Locale, contact: str) -> Markup:
    return paragraphs(bold("📄 " + _("Terms")), *map(_, _TERMS), contact_line(_, contact))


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
    backups = _.plural(
        "Backups keep what was deleted for up to {n} day.",
        "Backups keep what was deleted for up to {n} days.",
        ceil(backup_lifetime / DAY),
    )
    text = paragraphs(
        bold("🔐 " + _("My data")), own_id, *map(_, _PRIVACY), backups, contact_line(_, contact)
    )
    return Screen(text, [] if in_group else rows)


def contact_line(_: Locale, contact: str) -> str:
    if not contact:
        return _("The operator of this bot has given no contact.")
    return _("The operator's contact: {contact}", contact=contact)


def data_file(_: Locale, data: str) -> Screen:
    file = File("durak-data.json", data)
    return Screen(
        lines(_("All that I store about you. The games themselves are in /history.")), file=file
    )


def confirm_deletion(_: Locale) -> Screen:
    return Screen(
        lines(
            bold(_("Delete your account?")),
            _("Your rating, achievements, purchases and Premium go for good."),
            _(
                "So do your credits and coins. If you come back, you start with what you have "
                "now, but with no more than {start}.",
                start=balance(_, START),
            ),
        ),
        # The safe button appears where the previous one was, so a double tap deletes nothing.
        [
            [Button(_("Yes, delete it"), DeleteAccount(sure=True), "danger")],
            [page_button(_("Keep my account"), Page.PRIVACY)],
            [back(_)],
        ],
    )


def farewell(_: Locale) -> Screen:
    return Screen(lines(_("Your account is deleted. Any command or tap starts a new one.")))
