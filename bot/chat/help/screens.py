"""The pages that explain the bot and the game."""

from bot.chat.coach.screens import lesson_button
from bot.chat.lobby.screens import new_game, notify_me
from bot.chat.ui.buttons import Page
from bot.chat.ui.commands import ADMIN_COMMANDS, GROUP_COMMANDS, PRIVATE_COMMANDS
from bot.chat.ui.keyboards import app_button, back, in_rows, page_button
from bot.chat.ui.screen import Button, Link, Row, Screen
from bot.chat.ui.text import bold, code, lines, paragraphs, spaced
from bot.locales import N_, Locale
from bot.wording.rules import RULES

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
            [page_button("🧩 " + _("The daily puzzle"), Page.DAILY)],
            [app_button(_)],
            *in_rows(
                (page_button(f"{sign} {_(label)}", page) for page, (sign, label) in _HOME.items()),
                2,
            ),
        ],
    )


def rules(_: Locale, *, in_group: bool) -> Screen:
    sections = (spaced(bold(_(heading)), _(text)) for heading, text in RULES.items())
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
