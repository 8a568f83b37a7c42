"""The words for a ban and for a moderator's reasons."""

from bot.core.moderation.moderation import BANS
from bot.core.moderation.values import Action, Why
from bot.core.people import Player
from bot.locales import N_, Locale
from bot.wording.times import date_and_time

WHY = {
    Why.PASSING_CREDITS: N_("Losing on purpose"),
    Why.OFFENSIVE_NAME: N_("Offensive name"),
    Why.OFFENSIVE_TALK: N_("Offensive talk"),
    Why.ABUSE: N_("Other abuse"),
    Why.MISTAKE: N_("A mistake"),
    Why.REQUEST: N_("The player's request"),
    Why.UNFOUNDED: N_("Unfounded"),
    Why.HANDLED: N_("Dealt with"),
    Why.ANNOUNCEMENT: N_("An announcement"),
}


def ban_term(_: Locale, player: Player) -> str:
    if player.banned_until >= BANS[Action.BAN_FOR_GOOD]:
        return _("Banned for good")
    return ban_end(_, player.banned_until)


def ban_end(_: Locale, until: float) -> str:
    return _("Banned until {when}", when=date_and_time(_, until))
