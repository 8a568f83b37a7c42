"""The menus shown in place of a hand's cards: perks, reactions, preferences and surrender."""

from markupsafe import Markup

from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu
from bot.chat.hand.over_days_screens import orders_menu
from bot.chat.hand.preferences import preference_rows
from bot.chat.hand.talk_screens import reaction_row, talk_menu
from bot.chat.lobby.screens import deal_hash
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, paragraphs
from bot.core.people import Player
from bot.core.tables.snapshots import GameSnapshot
from bot.locales import N_, Locale
from bot.wording.money import priced
from bot.wording.times import duration
from engine.table import Perk

_PERKS = {
    Perk.UNDO: ("↩️", N_("Undo")),
    Perk.DISCARDS: ("👀", N_("See the discard pile")),
    Perk.HIGHLIGHT: ("💡", N_("Highlight playable cards")),
}


def hand_menu(
    _: Locale, snapshot: GameSnapshot, player: Player, opened: HandMenu, text: Markup
) -> Screen:
    table_id = snapshot.table.id

    def menu(label: str, menu: HandMenu | None) -> Button:
        return Button(label, buttons.OpenHandMenu(table=table_id, menu=menu))

    if opened is HandMenu.SURRENDER:
        question = bold(
            _("Surrender? The other team wins, and you alone are the fool.")
            if snapshot.view.rules.teams
            else _("Surrender? The game ends, and you are the fool.")
        )
        confirm = Button(_("Yes, surrender"), buttons.Surrender(table=table_id), "danger")
        # "Play on" appears where "Surrender" was, so a double tap cannot surrender.
        return Screen(paragraphs(text, question), [[confirm], [menu(_("Play on"), None)]])
    if opened is HandMenu.TALK:
        return talk_menu(_, snapshot, player, text)
    if opened is HandMenu.ORDERS and snapshot.table.over_days:
        return orders_menu(_, snapshot, player, text)
    if opened is HandMenu.SETTINGS:
        rows = preference_rows(_, player.preferences, in_hand=True)
        return Screen(text, [*rows, [menu(_("Back"), None)]])
    return Screen(
        paragraphs(text, deal_hash(_, snapshot) if snapshot.view.bout > 1 else None),
        [
            reaction_row(table_id, player) if snapshot.table.solo else reserve_row(_, snapshot),
            *(perk_row(_, snapshot, perk) for perk in Perk),
            [menu("⚙️ " + _("Settings"), HandMenu.SETTINGS)],
            # "Back" appears where "More" was, so a double tap is harmless.
            [menu("🏳 " + _("Surrender"), HandMenu.SURRENDER), menu(_("Back"), None)],
        ],
    )


def perk_row(_: Locale, snapshot: GameSnapshot, perk: Perk) -> Row:
    """The perk's button, or an empty row if it cannot be used now."""
    if perk not in snapshot.perks:
        return []
    sign, label = _PERKS[perk]
    tap = buttons.UsePerk(table=snapshot.table.id, bout=snapshot.view.bout, perk=perk)
    return [Button(priced(_, f"{sign} {_(label)}", snapshot.perks[perk]), tap)]


def reserve_row(_: Locale, snapshot: GameSnapshot) -> Row:
    """The reserve turn's button, or an empty row if it cannot be used now."""
    if not (snapshot.seat and snapshot.seat.may_use_reserve):
        return []
    time = duration(_, snapshot.full_turn)
    tap = buttons.UseReserve(table=snapshot.table.id, bout=snapshot.view.bout)
    return [Button("⏳ " + _("Reserve turn: +{time}", time=time), tap)]
