"""The pages that explain the bot and the game."""

from bot.chat.coach.screens import lesson_button
from bot.chat.lobby.screens import new_game, notify_me
from bot.chat.ui.buttons import Page
from bot.chat.ui.commands import ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS
from bot.chat.ui.keyboards import app_button, back, in_rows, page_button
from bot.chat.ui.screen import Button, Link, Row, Screen
from bot.chat.ui.text import bold, code, lines, paragraphs, spaced
from bot.locales import N_, Locale

_HOME = {
    Page.PROFILE: ("👤", N_("Profile")),
    Page.BONUS: ("🎁", N_("Bonus")),
    Page.RATING: ("🏆", N_("Rating")),
    Page.SEASON: ("📅", N_("Season")),
    Page.SHOP: ("🛍", N_("Shop")),
    Page.HELP: ("❓", N_("All commands")),
    Page.RULES: ("📖", N_("How to play")),
    Page.SETTINGS: ("⚙️", N_("Settings")),
}
_RULES = {
    N_("Aim."): N_("Get rid of your cards. The last one to hold any is the fool, the durak."),
    N_("Deal."): N_(
        "Everyone gets six cards. The rest is the talon; its bottom card shows the trump suit."
    ),
    N_("Attack."): N_(
        "The leader lays any card against the player on their left. Attackers may then throw in "
        "cards of any rank that is on the table: six at most, and no more than the defender held."
    ),
    N_("Defence."): N_(
        "Beat each card with a higher one of its suit, or with a trump. Beat them all, and they "
        "are discarded and you lead. Or take them all, and miss your lead."
    ),
    N_("Transfer."): N_(
        "In the transfer game, before you beat anything, you may add a card of the same rank and "
        "pass the whole attack to your left."
    ),
    N_("Showing."): N_(
        "Where that is allowed, you may instead show the trump of that rank and keep it. "
        "Each card can be shown once a game."
    ),
    N_("Refill."): N_(
        "After each bout everyone draws up to six, the defender last. Once the talon is gone, "
        "whoever has no cards is out, and safe."
    ),
    N_("Stakes."): N_(
        "The winners share the fool's stake: the earlier you go out, the more you get. "
        "What you win also raises your /rating."
    ),
    N_("Teams."): N_(
        "Two against two, or three against three, seated in turn. Partners never attack each "
        "other, and play on for one who is out. The team that is left with cards loses together, "
        "and the winners share its stakes equally. Tournaments are always one against one."
    ),
    N_("Clock."): N_("If you must lead or defend and let your time run out, you are the fool."),
}


def greeting(_: Locale) -> Screen:
    return Screen(
        lines(
            bold("🃏 " + _("Let's play Durak!")),
            _("The table lies here in the group. Your cards come to you in private."),
        ),
        [[new_game(_)], [notify_me(_)]],
    )


def home(_: Locale, *, newcomer: bool) -> Screen:
    return Screen(
        lines(
            bold("🃏 " + _("Durak, for 2 to 6 friends.")),
            _("Add me to a group, or play right here. One tap plays a card."),
            _("By playing you accept the /terms."),
        ),
        [
            [
                page_button("🃏 " + _("Play"), Page.PLAY, "success"),
                Button("👥 " + _("Add to a group"), Link("new", to_group=True), "primary"),
            ],
            [lesson_button(_)] if newcomer else [],
            [app_button(_)],
            *in_rows(
                (page_button(f"{sign} {_(label)}", page) for page, (sign, label) in _HOME.items()),
                2,
            ),
        ],
    )


def rules(_: Locale, *, in_group: bool) -> Screen:
    sections = (spaced(bold(_(heading)), _(text)) for heading, text in _RULES.items())
    return Screen(paragraphs(*sections), [[lesson_button(_)], *_next_step_rows(_, in_group)])


def commands(_: Locale, *, in_group: bool) -> Screen:
    def section(heading: str, listed: dict[str, str]) -> str:
        return lines(bold(heading), *(f"/{name} — {_(text)}" for name, text in listed.items()))

    example = code("/durak deck=24 transfer=on speed=fast")
    return Screen(
        paragraphs(
            None if in_group else section(_("Here"), PRIVATE_COMMANDS),
            section(_("In a group"), GROUP_COMMANDS),
            section(_("For its admins"), ADMIN_COMMANDS),
            _("Rules can follow the command: {example}", example=example),
        ),
        _next_step_rows(_, in_group),
    )


def _next_step_rows(_: Locale, in_group: bool) -> list[Row]:
    return [[new_game(_)], [notify_me(_)]] if in_group else [[back(_)]]
