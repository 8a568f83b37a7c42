"""Screens that say why something cannot be done here."""

from bot.chat.ui.buttons import Page
from bot.chat.ui.screen import Button, Screen, join_link, page_link
from bot.chat.ui.text import lines, mention
from bot.core.people import Group, Player
from bot.core.refusals import Reason, Refused
from bot.locales import Locale
from bot.wording.names import tidy
from bot.wording.refusals import explain
from engine.table import AnyPublicTable, Lobby


def ask_in_private(_: Locale, page: Page) -> Screen:
    """The reply to a private command that was sent in a group."""
    button = Button(_("Open in private"), page_link(page), "primary")
    return Screen(lines(_("That works in your private chat with me.")), [[button]])


def admins_only(_: Locale, code: str) -> str:
    """The refusal of a tap, with the code by which an anonymous admin can prove to be one."""
    way = _("Anonymous admin? Send /admin {code} here anonymously, then tap again.", code=code)
    return f"{explain(_, Refused(Reason.ADMINS_ONLY))}\n{way}"


def cannot_write(_: Locale, group: Group, *, lobby: bool = False) -> Screen:
    why = _(
        "I cannot write in “{group}”, or not in that topic. Ask its admins, or /play here.",
        group=tidy(group.title, 40),
    )
    return Screen(lines(why, _("This lobby is closed.") if lobby else None))


def start_me_first(_: Locale, player: Player, token: str) -> Screen:
    name = mention(_, player)
    text = _("{name}, I need a private chat to deal you cards. Tap below, then Start.", name=name)
    return Screen(lines(text), [[Button("🙋 " + _("Take my seat"), join_link(token), "success")]])


def is_elsewhere(_: Locale, reader: Player | Group, table: AnyPublicTable) -> Screen:
    if isinstance(table, Lobby) and isinstance(reader, Group) and reader.topic:
        return Screen(lines(_("The lobby is open in this group's topic for games.")))
    return Screen(lines(_("That game is in another topic.")))
