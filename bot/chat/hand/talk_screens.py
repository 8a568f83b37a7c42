"""Talk in a hand: what was said, the row of reactions, and the menu of phrases and mutes."""

from markupsafe import Markup

from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import in_rows, page_button
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, code, italic, lines, paragraphs, spaced
from bot.core.people import Player
from bot.core.refusals import Refused
from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale
from bot.wording.names import names_of
from bot.wording.refusals import explain
from bot.wording.talk import PHRASES, remark_text
from engine.scoring.collectibles import COLLECTIBLES
from engine.table.talk import Remark

TALK = "💬"


def remark_line(_: Locale, name: str, remark: Remark) -> Markup:
    # Telegram makes links of addresses and phone numbers anywhere but in code.
    text = remark_text(_, remark)
    return spaced(TALK, bold(f"{name}:"), text if remark.phrase else code(text))


def talk_text(_: Locale, snapshot: GameSnapshot, unsaid: Refused | None) -> Markup:
    """`unsaid` is why the reader's own last message was not passed on."""
    names = names_of(_, snapshot.players.values()) if snapshot.talk else {}
    return lines(
        *(remark_line(_, names[remark.player_id], remark) for remark in snapshot.talk),
        bold(f"🔇 {explain(_, unsaid)}") if unsaid else None,
    )


def talk_button(table_id: int, label: str = TALK) -> Button:
    return Button(label, buttons.OpenHandMenu(table=table_id, menu=HandMenu.TALK))


def reaction_row(table_id: int, player: Player) -> Row:
    pack = COLLECTIBLES[player.preferences.reactions].signs
    return [Button(sign, buttons.React(table=table_id, index=i)) for i, sign in enumerate(pack)]


def talk_menu(_: Locale, snapshot: GameSnapshot, reader: Player, text: Markup) -> Screen:
    table = snapshot.table
    names = names_of(_, snapshot.players.values())
    others = [snapshot.players[p] for p in table.people if p != reader.id]
    phrases = (
        Button(_(label), buttons.SayPhrase(table=table.id, phrase=phrase))
        for phrase, label in PHRASES.items()
    )
    how = (
        _("Tap a phrase, or just type a message to me.")
        if snapshot.typing
        else _("Among strangers there are only set phrases.")
    )
    legend = (
        _("Tap a name to mute or unmute that player.")
        if reader.preferences.talk
        else _("You have hidden all talk in your settings.")
    )
    return Screen(
        paragraphs(text, italic(f"{how} {legend}")),
        [
            *(_speaker_row(_, table.id, reader, other, names[other.id]) for other in others),
            *in_rows(phrases, 2),
            [Button(_("Back"), buttons.OpenHandMenu(table=table.id, menu=None))],
        ],
    )


def stray_text(_: Locale) -> Screen:
    text = _("During a game I pass your words on to the table. Until then, use the buttons.")
    return Screen(lines(text), [[page_button("🃏 " + _("Menu"), Page.HOME, "primary")]])


def _speaker_row(_: Locale, table_id: int, reader: Player, speaker: Player, name: str) -> Row:
    muted = reader.has_muted(speaker)
    mute = buttons.Mute(table=table_id, player=speaker.id, on=not muted)
    report = buttons.ReportTalk(table=table_id, player=speaker.id)
    return [Button(f"{'🔇' if muted else '🔊'} {name}", mute), Button("⚠️ " + _("Report"), report)]
