"""A player's settings, and a group's."""

from markupsafe import Markup

from bot.chat.hand.preferences import preference_rows
from bot.chat.help import buttons
from bot.chat.help.buttons import GroupPage
from bot.chat.help.language_screens import language_button
from bot.chat.ui.buttons import Dismiss, Page
from bot.chat.ui.keyboards import back, in_rows, option, page_button
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.setup import setup_rows
from bot.chat.ui.text import bold, lines, paragraphs
from bot.core.people import Group, Player, PublicPlayer
from bot.locales import Locale
from bot.wording.names import names_of
from bot.wording.setup import describe


def player_settings(_: Locale, player: Player) -> Screen:
    return Screen(
        paragraphs(
            bold("⚙️ " + _("Settings")),
            _(
                "With “Pass for me” I pass when you have no card to add. "
                "Pass yourself if you want to bluff."
            ),
            _("“Highlight” marks the cards that you can play. With a stake it costs coins."),
        ),
        [
            [language_button(_, buttons.OpenLanguages())],
            *preference_rows(_, player.preferences, in_hand=False),
            [page_button("🔐 " + _("My data"), Page.PRIVACY), back(_)],
        ],
    )


def group_settings(_: Locale, group: Group, topic: int | None, turn_seconds: float) -> Screen:
    rows = [
        [language_button(_, buttons.OpenGroupPage(page=GroupPage.LANGUAGE))],
        [option(_("Anyone hosts"), buttons.SetWhoOpens(admins_only=False), not group.admins_open)],
        [option(_("Only admins"), buttons.SetWhoOpens(admins_only=True), group.admins_open)],
        *(_topic_rows(_, group, topic) if topic or group.topic else []),
        [
            option(_("Picture"), buttons.SetPictures(on=True), group.pictures),
            option(_("As text"), buttons.SetPictures(on=False), not group.pictures),
        ],
        [_page_button("📜 " + _("Default rules"), GroupPage.RULES)],
        [_page_button("🚫 " + _("Barred players"), GroupPage.BARRED)],
        [page_button("🌙 " + _("Game nights"), Page.NIGHT)],
        [Button(_("Close"), Dismiss())],
    ]
    title = bold("⚙️ " + _("Group settings"))
    return Screen(paragraphs(title, _new_game_rules(_, group, turn_seconds)), rows)


def default_rules(_: Locale, group: Group, turn_seconds: float) -> Screen:
    def set_rule(option: str, value: str) -> buttons.SetDefaultRule:
        return buttons.SetDefaultRule(option=option, value=value)

    last = option(_("As in the last game"), buttons.ForgetDefaultRules(), not group.default_setup)
    return Screen(
        _new_game_rules(_, group, turn_seconds),
        [
            *setup_rows(_, group.setup, turn_seconds, set_rule),
            [last],
            [back(_, buttons.OpenGroupPage())],
        ],
    )


def barred_players(_: Locale, group: Group, players: tuple[PublicPlayer, ...]) -> Screen:
    names = names_of(_, players)

    def button(player_id: int) -> Button:
        barred = player_id in group.barred
        label = ("🚫 " if barred else "") + names[player_id]
        return Button(label, buttons.Bar(player=player_id, barred=not barred))

    hint = _("Tap a name to bar that person from this group's tables, or to let them back.")
    return Screen(
        lines(hint if players else _("Nobody has played here yet.")),
        [*in_rows((button(p.id) for p in players), 2), [back(_, buttons.OpenGroupPage())]],
    )


def _new_game_rules(_: Locale, group: Group, turn_seconds: float) -> Markup:
    heading = (
        _("New games start with these rules:")
        if group.default_setup
        else _("New games start with the last game's rules:")
    )
    return lines(heading, describe(_, group.setup, turn_seconds))


def _topic_rows(_: Locale, group: Group, topic: int | None) -> list[Row]:
    anywhere = option(_("In any topic"), buttons.SetTopic(here=False), not group.topic)
    here = option(_("Only in this topic"), buttons.SetTopic(here=True), group.topic == topic)
    return [[anywhere], [here]] if topic else [[anywhere]]


def _page_button(label: str, page: GroupPage) -> Button:
    return Button(label, buttons.OpenGroupPage(page=page))
