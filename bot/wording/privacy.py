"""The terms and the privacy policy."""

from math import ceil

from bot.core.people import Player
from bot.core.people.players import START
from bot.locales import N_, Locale
from bot.wording.money import balance
from engine.scoring.calendar import DAY

TERMS = (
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
        "Talk at a table is held in memory until 15 minutes after the game and its last remark. "
        "Only a report stores "
        "it: moderators then read what its two sides said, until they close the report. Words "
        "that you are reported for stay that long even if you delete your account."
    ),
    N_("Other players see your name and badge at tables, in game records and on the boards."),
    N_("Your groups see whether you have solved the daily puzzle, and in how many tries."),
    N_(
        "In the Mini App they also see your statistics, and a small copy of your Telegram photo "
        "unless you hide it in the settings. Friends see whether you are online. I also keep "
        "in which groups I have seen you."
    ),
    N_(
        "Deleting your account removes your id, name, settings, friends and places on the boards. "
        "Games, payments, reports and the ledger stay, without your name. So does a hash of your "
        "id under a secret key: if you come back, your bans, voided games and refunds follow you."
    ),
)


def privacy_policy(_: Locale, backup_lifetime: float) -> list[str]:
    backups = _.plural(
        "Backups keep what was deleted for up to {n} day.",
        "Backups keep what was deleted for up to {n} days.",
        ceil(backup_lifetime / DAY),
    )
    return [*map(_, _PRIVACY), backups]


def what_deletion_costs(_: Locale) -> list[str]:
    return [
        _("Your rating, achievements, purchases and Premium go for good."),
        _(
            "So do your credits and coins. If you come back, you start with what you have "
            "now, but with no more than {start}.",
            start=balance(_, START),
        ),
    ]


def payment_help(_: Locale, player: Player) -> str:
    return _(
        "For a refund or help with a payment, write to the operator. Your player number is {n}.",
        n=player.id,
    )


def contact_line(_: Locale, contact: str) -> str:
    if not contact:
        return _("The operator of this bot has given no contact.")
    return _("The operator's contact: {contact}", contact=contact)
