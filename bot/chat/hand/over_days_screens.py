"""What the hand of a game over days has that others do not."""

from collections.abc import Mapping

from markupsafe import Markup

from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu
from bot.chat.hand.keyboard import CARDS_IN_ROW, in_order
from bot.chat.ui.keyboards import back, in_rows, option
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs
from bot.core.people import Player
from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale
from bot.wording import over_days as words
from bot.wording.cards import card_text
from bot.wording.moves import recap
from engine.table import Seat

DAYS = "🗓"


def heading(_: Locale, snapshot: GameSnapshot, seat: Seat) -> Markup | None:
    """It goes first, since a notification shows only the first line."""
    if not snapshot.table.over_days:
        return None
    name = bold(f"{DAYS} {words.game_name(_, snapshot, seat.player_id)}")
    return dotted(name, _("Your move") if seat.to_move else None)


def since_last_move(
    _: Locale, snapshot: GameSnapshot, seat: Seat, names: Mapping[int, str]
) -> Markup | None:
    told = recap(_, snapshot.view, names, seat.seen) if snapshot.table.over_days else []
    return italic(lines(*told)) if told else None


def ways_on(_: Locale, snapshot: GameSnapshot, seat: Seat) -> Row:
    if not (table := snapshot.table).over_days:
        return []
    onward = "➡️ " + _("Next game") if snapshot.waiting else f"{DAYS} " + _("My games")
    orders = Button("📋 " + _("Orders"), buttons.OpenHandMenu(table=table.id, menu=HandMenu.ORDERS))
    urgent = snapshot.waiting and not seat.to_move
    on = Button(onward, buttons.NextGame(after=table.id), "primary" if urgent else None)
    return [orders, on] if seat.occupied else [on]


def orders_menu(_: Locale, snapshot: GameSnapshot, player: Player, text: Markup) -> Screen:
    table_id, view = snapshot.table.id, snapshot.view
    orders = snapshot.table.seat_of(player.id).orders
    named = orders.cards_in(view.bout)
    ask, never, *ranks = (
        option(label, buttons.ThrowInUpTo(table=table_id, rank=rank), orders.up_to == rank)
        for rank, label in words.throw_in_choices(_, view.rules).items()
    )
    cards = [
        option(
            card_text(_, card),
            buttons.NameCard(table=table_id, bout=view.bout, card=card, on=card not in named),
            card in named,
        )
        for card in in_order(list(view.hand), view.trumps, player.preferences)
        if snapshot.may_name_cards
    ]
    takes = buttons.TakeForMe(table=table_id, on=not orders.takes)
    return Screen(
        paragraphs(
            text,
            lines(
                bold("📋 " + _("Orders")),
                _(words.ABOUT_ORDERS),
                _(words.ABOUT_CARDS) if cards else None,
            ),
        ),
        [
            *in_rows(cards, CARDS_IN_ROW),
            [ask],
            [never],
            *in_rows(ranks, 5),
            [option("☐ " * (not orders.takes) + _("Take if I cannot beat"), takes, orders.takes)],
            [back(_, buttons.OpenHandMenu(table=table_id, menu=None))],
        ],
    )
