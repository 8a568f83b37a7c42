"""A player's record against a friend."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.standings.buttons import OpenRivals
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import back, page_button, pager
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.text import bold, dotted, lines, paragraphs
from bot.core.listing import Listing
from bot.core.people import Player, PublicPlayer
from bot.core.social.rivalries import Rivalry
from bot.locales import Locale
from bot.wording.names import names_of

LATEST = 10
_LEADS = {1: "✅", 0: "➖", -1: "❌"}


class OpenRivalry(CallbackData, prefix="rival"):
    friend: Number


def rivals_screen(_: Locale, rivals: Listing[PublicPlayer]) -> Screen:
    friends, names = rivals.rows, names_of(_, rivals.rows)
    return Screen(
        paragraphs(
            bold("⚔️ " + _("Head to head")),
            _("Choose a friend to see your record against them.")
            if friends
            else _("No friends yet. After a game, tap Add friend."),
        ),
        [
            *([Button(names[friend.id], OpenRivalry(friend=friend.id))] for friend in friends),
            pager(rivals, OpenRivals()),
            [] if friends else [page_button("🤝 " + _("Friends"), Page.FRIENDS)],
            [back(_, Page.PROFILE)],
        ],
    )


def rivalry_screen(_: Locale, player: Player, rivalry: Rivalry) -> Screen:
    names, leads = names_of(_, (player, rivalry.friend)), rivalry.leads
    as_opponents = lines(
        bold(_.plural("{n} game as opponents", "{n} games as opponents", len(leads))),
        _("Finished ahead: {own} : {other}", own=leads.count(1), other=leads.count(-1)),
        _("Times the fool: {own} : {other}", own=rivalry.own_fools, other=rivalry.friends_fools),
        _("Latest games: {signs}", signs="".join(_LEADS[lead] for lead in leads[-LATEST:])),
    )
    as_partners = dotted(
        bold(_.plural("{n} game as partners", "{n} games as partners", rivalry.as_partners)),
        _.plural("{n} win", "{n} wins", rivalry.won_together),
    )
    return Screen(
        paragraphs(
            bold(f"{names[player.id]} ⚔️ {names[rivalry.friend.id]}"),
            as_opponents if leads else _("You have not played against each other yet."),
            as_partners if rivalry.as_partners else None,
        ),
        [[back(_, OpenRivals())]],
    )
