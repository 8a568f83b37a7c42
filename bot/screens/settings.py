"""A player's settings, and a group's."""

from markupsafe import Markup

from bot.locales import COURTS, LANGUAGES, N_, OWN_COURTS, Locale
from bot.screens import taps
from bot.screens.names import names_of
from bot.screens.refusals import explain
from bot.screens.screen import (
    Button,
    Row,
    Screen,
    back,
    bold,
    in_rows,
    lines,
    option,
    page_button,
    paragraphs,
)
from bot.screens.setup import describe, setup_rows
from bot.screens.taps import GroupPage, Switch
from bot.services.refusals import Reason, Refused
from storage.model.people import Group, Player, Preferences

# Off, then on.
_SWITCHES = {
    Switch.BY_RANK: (N_("Sort by suit"), N_("Sort by rank")),
    Switch.TRUMPS_LEFT: (N_("Trumps right"), N_("Trumps left")),
    Switch.DESCENDING: (N_("Low to high"), N_("High to low")),
    Switch.TWO_TAPS: (N_("One tap plays"), N_("Two taps play")),
    Switch.AUTO_PASS: (N_("I pass myself"), N_("Pass for me")),
    Switch.HIGHLIGHT: (N_("No highlight"), N_("Always highlight")),
    Switch.NEWS: (N_("No news"), N_("Send me news")),
}


def preference_rows(_: Locale, preferences: Preferences, *, in_hand: bool) -> list[Row]:
    labels = {switch: tuple(map(_, pair)) for switch, pair in _SWITCHES.items()}
    if _.code in OWN_COURTS:
        labels[Switch.OWN_RANKS] = " ".join(COURTS), " ".join(OWN_COURTS[_.code])
    return [
        [
            option(
                label,
                taps.Prefer(switch=switch, on=on, in_hand=in_hand),
                chosen=getattr(preferences, switch) == on,
            )
            for on, label in zip((False, True), pair, strict=True)
        ]
        for switch, pair in labels.items()
        if not (in_hand and switch is Switch.NEWS)
    ]


def player_settings(_: Locale, player: Player) -> Screen:
    chosen = player.preferences.language
    automatic = option(_("As in Telegram"), taps.SetLanguage(code=None), chosen=not chosen)
    return Screen(
        paragraphs(
            bold("⚙️ " + _("Settings")),
            _(
                "With “Pass for me” I pass when you have no card to add. "
                "Pass yourself if you want to bluff."
            ),
            _("“Always highlight” marks the cards that you can play. With a stake it costs coins."),
        ),
        [
            [automatic],
            _language_row(chosen),
            *preference_rows(_, player.preferences, in_hand=False),
            [page_button("🔐 " + _("My data"), taps.Page.PRIVACY), back(_)],
        ],
    )


def group_settings(_: Locale, group: Group, topic: int | None, turn_seconds: float) -> Screen:
    rows = [
        _language_row(_.code),
        [
            option(_("Anyone hosts"), taps.SetWhoOpens(admins_only=False), not group.admins_open),
            option(_("Only admins"), taps.SetWhoOpens(admins_only=True), group.admins_open),
        ],
        [
            option(_("Table as a picture"), taps.SetPictures(on=True), group.pictures),
            option(_("As text"), taps.SetPictures(on=False), not group.pictures),
        ],
        [
            _page_button("📜 " + _("Default rules"), GroupPage.RULES),
            _page_button("🚫 " + _("Barred players"), GroupPage.BARRED),
        ],
        [Button(_("Close"), taps.Dismiss())],
    ]
    if topic or group.topic:
        rows.insert(2, _topic_row(_, group, topic))
    title = bold("⚙️ " + _("Group settings"))
    return Screen(paragraphs(title, _new_game_rules(_, group, turn_seconds)), rows)


def admins_only(_: Locale, code: str) -> str:
    """For a tap, which may be an anonymous admin's."""
    way = _("Anonymous admin? Send /admin {code} here anonymously, then tap again.", code=code)
    return f"{explain(_, Refused(Reason.ADMINS_ONLY))}\n{way}"


def vouched(_: Locale, minutes: int) -> Screen:
    return Screen(lines(_("Your taps count as an admin's for {n} min.", n=minutes)))


def default_rules(_: Locale, group: Group, turn_seconds: float) -> Screen:
    def set_rule(option: str, value: str) -> taps.SetDefaultRule:
        return taps.SetDefaultRule(option=option, value=value)

    last = option(_("As in the last game"), taps.ForgetDefaultRules(), not group.default_setup)
    return Screen(
        _new_game_rules(_, group, turn_seconds),
        [
            *setup_rows(_, group.setup, turn_seconds, set_rule),
            [last],
            [_page_button(_("Back"), GroupPage.MAIN)],
        ],
    )


def barred_players(_: Locale, group: Group, players: list[Player]) -> Screen:
    names = names_of(_, players)

    def button(player_id: int) -> Button:
        barred = player_id in group.barred
        label = ("🚫 " if barred else "") + names[player_id]
        return Button(label, taps.Bar(player=player_id, barred=not barred))

    hint = _("Tap a name to bar that person from this group's tables, or to let them back.")
    return Screen(
        lines(hint if players else _("Nobody has played here yet.")),
        [*in_rows((button(p.id) for p in players), 2), [_page_button(_("Back"), GroupPage.MAIN)]],
    )


def _new_game_rules(_: Locale, group: Group, turn_seconds: float) -> Markup:
    heading = (
        _("New games start with these rules:")
        if group.default_setup
        else _("New games start with the last game's rules:")
    )
    return lines(heading, describe(_, group.setup, turn_seconds))


def _topic_row(_: Locale, group: Group, topic: int | None) -> Row:
    anywhere = option(_("In any topic"), taps.SetTopic(here=False), not group.topic)
    here = option(_("Only in this topic"), taps.SetTopic(here=True), group.topic == topic)
    return [anywhere, here] if topic else [anywhere]


def _language_row(chosen: str | None) -> Row:
    return [
        option(name, taps.SetLanguage(code=code), chosen=code == chosen)
        for code, name in LANGUAGES.items()
    ]


def _page_button(label: str, page: GroupPage) -> Button:
    return Button(label, taps.OpenGroupPage(page=page))
