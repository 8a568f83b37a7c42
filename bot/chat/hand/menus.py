"""The menus that stand in for a hand's cards: perks, reactions, preferences and surrender."""

from markupsafe import Markup

from bot.chat.hand import buttons
from bot.chat.hand.preferences import preference_rows
from bot.chat.lobby.screens import deal_hash
from bot.chat.ui.money import priced
from bot.chat.ui.screen import Button, Row, Screen, bold, paragraphs
from bot.core.tables.snapshots import Snapshot
from bot.core.tables.stakes import Perk
from bot.locales import Locale
from engine import Undo, View
from engine.scoring.collectibles import COLLECTIBLES
from engine.table.people import Player
from engine.table.table import HandMenu, Seat


def hand_menu(_: Locale, snapshot: Snapshot, seat: Seat, view: View, text: Markup) -> Screen:
    table_id, player = snapshot.table.id, snapshot.players[seat.player_id]

    def menu(label: str, menu: HandMenu | None) -> Button:
        return Button(label, buttons.OpenHandMenu(table=table_id, menu=menu))

    if seat.menu is HandMenu.SURRENDER:
        question = bold(_("Surrender? The game ends, and you are the fool."))
        confirm = Button(_("Yes, surrender"), buttons.Surrender(table=table_id), "danger")
        # Play on covers the place of Surrender, so a double tap gives nothing up.
        return Screen(paragraphs(text, question), [[confirm], [menu(_("Play on"), None)]])
    if seat.menu is HandMenu.SETTINGS:
        rows = preference_rows(_, player.preferences, in_hand=True)
        return Screen(text, [*rows, [menu(_("Back"), None)]])
    return Screen(
        paragraphs(text, deal_hash(_, snapshot.table) if view.bout > 1 else None),
        [
            _reactions(table_id, player),
            *undo_rows(_, snapshot, seat, view),
            *_sight_rows(_, snapshot, seat, view),
            [menu("⚙️ " + _("Settings"), HandMenu.SETTINGS)],
            # Back is where More was, so a double tap lands on nothing worse.
            [menu("🏳 " + _("Surrender"), HandMenu.SURRENDER), menu(_("Back"), None)],
        ],
    )


def undo_rows(_: Locale, snapshot: Snapshot, seat: Seat, view: View) -> list[Row]:
    if not view.seat or snapshot.table.game.refusal(Undo(view.seat)) or seat.undid == view.bout:
        return []
    return [[_perk(_, snapshot, seat, view, Perk.UNDO, "↩️ " + _("Undo"))]]


def _sight_rows(_: Locale, snapshot: Snapshot, seat: Seat, view: View) -> list[Row]:
    offers = (
        (
            Perk.DISCARDS,
            "👀 " + _("See the discard pile"),
            view.discarded and seat.peeked != view.bout,
        ),
        (Perk.HIGHLIGHT, "💡 " + _("Highlight playable cards"), not seat.highlight),
    )
    return [
        [_perk(_, snapshot, seat, view, perk, label)] for perk, label, useful in offers if useful
    ]


def _perk(_: Locale, snapshot: Snapshot, seat: Seat, view: View, perk: Perk, label: str) -> Button:
    price = snapshot.prices.of(perk, snapshot.table, snapshot.players[seat.player_id])
    tap = buttons.UsePerk(table=snapshot.table.id, bout=view.bout, perk=perk)
    return Button(priced(_, label, price), tap)


def _reactions(table_id: int, player: Player) -> Row:
    pack = COLLECTIBLES[player.preferences.reactions].signs
    return [Button(sign, buttons.React(table=table_id, index=i)) for i, sign in enumerate(pack)]
