"""The keyboard of a hand. Buttons keep their positions throughout a bout, to prevent mistaps.

A chat is anchored at its bottom, so rows that come and go are placed above the cards.
"""

from collections import Counter
from functools import lru_cache, partial

from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu
from bot.chat.hand.meanings import meanings
from bot.chat.ui.keyboards import GAP, in_rows
from bot.chat.ui.screen import Button, Finger, Row, Style
from bot.core.people import Preferences
from bot.core.tables.play import fingerprint
from bot.locales import Locale
from bot.wording.cards import card_text
from engine import Attack, Beat, Card, Pass, Suit, Take, Transfer, View
from engine.coach.advice import Advice
from engine.moves import Show
from engine.table import Seat

# A phone of 320 px clips a marked ten of trumps in any longer row.
CARDS_IN_ROW = 4
CHALLENGES_IN_ROW = 4


def hand_keyboard(
    _: Locale,
    table_id: int,
    view: View,
    preferences: Preferences,
    seat: Seat,
    selected: Card | None,
    advice: Advice | None = None,
    reactions: Row = (),
) -> list[Row]:
    advised = advice and advice.card
    selected = selected if selected and meanings(view, selected) else None
    slots = in_order(_held_this_bout(view), view.trumps, preferences)
    cards = (
        _card_button(_, table_id, view, card, seat, card == selected, card == advised)
        if card in view.hand
        else GAP
        for card in slots
    )
    return [
        *_choice_rows(_, table_id, view, selected),
        reactions,
        *in_rows(cards, CARDS_IN_ROW),
        *_lay_all_rows(_, table_id, view, slots),
        _last_row(_, table_id, view, selected),
    ]


def stacked(upper: list[Row], lower: list[Row], finger: Finger | None) -> list[Row]:
    """All the rows, with a blank one wherever another button would appear under the finger.

    Ignoring a second tap is not enough: it may come late, and a tap on a link is not reported.
    """
    upper, lower = [row for row in upper if row], [row for row in lower if row]
    if finger and 0 <= (height := finger.row - len(lower)) < len(upper):
        index = len(upper) - 1 - height
        if all(button.data != finger.data for button in upper[index]):
            upper.insert(index + 1, [GAP])
    return [*upper, *lower]


def challenge_rows(_: Locale, table_id: int, view: View) -> list[Row]:
    """Filled from the bottom left, so that a new card moves none of the others."""
    if not view.rules.cheating:
        return []
    challenges = [
        Button(
            f"🔍{card_text(_, card)}", buttons.Challenge(table=table_id, bout=view.bout, card=card)
        )
        for card in _as_laid(view)
        if card in view.others_cards
    ]
    challenges += [GAP] * (-len(challenges) % CHALLENGES_IN_ROW)
    return list(reversed(in_rows(challenges, CHALLENGES_IN_ROW)))


def _as_laid(view: View) -> list[Card]:
    laid: dict[Card, int] = {}
    for time, event in enumerate(view.history):
        if isinstance(event, Attack | Beat | Transfer):
            laid |= dict.fromkeys(event.cards if isinstance(event, Attack) else [event.card], time)
    return sorted(view.table_cards, key=laid.__getitem__)


def _held_this_bout(view: View) -> list[Card]:
    laid = [pair.attack for pair in view.table if pair.seat == view.seat]
    if view.seat == view.defender:
        laid += [pair.cover for pair in view.table if pair.cover]
    return [*view.hand, *laid]


def _card_button(
    _: Locale, table_id: int, view: View, card: Card, seat: Seat, selected: bool, advised: bool
) -> Button:
    label = card_text(_, card) + ("★" if card.suit == view.trumps else "")
    button = partial(_play_button, table_id, view.bout, card, view.seat == view.defender)
    if selected and len(meanings(view, card)) > 1:
        return Button(f"▸{card_text(_, card)}", _unselect(table_id), "success")
    if selected:
        return button(f"▸{card_text(_, card)}", "success")
    lit = seat.highlight and any(map(view.is_fair, meanings(view, card)))
    if advised or lit:
        return button(f"•{label}", "success")
    return button(label, "primary" if card.suit == view.trumps else None)


# Every move of a bout redraws nearly the same buttons.
@lru_cache(maxsize=8192)
def _play_button(
    table_id: int, bout: int, card: Card, defending: bool, label: str, style: Style | None
) -> Button:
    return Button(
        label, buttons.PlayCard(table=table_id, bout=bout, card=card, defending=defending), style
    )


def _choice_rows(_: Locale, table_id: int, view: View, card: Card | None) -> list[list[Button]]:
    if not card or len(moves := meanings(view, card)) < 2:
        return []

    def button(target: Card | None) -> Button:
        label = _("Beat {card}", card=card_text(_, target)) if target else "↪️ " + _("Transfer")
        tap = buttons.Choose(table=table_id, bout=view.bout, card=card, target=target)
        return Button(label, tap, "success")

    targets = {m.target if isinstance(m, Beat) else None for m in moves if not isinstance(m, Show)}
    rows = in_rows((button(target) for target in [*view.unbeaten, None] if target in targets), 2)
    if any(isinstance(move, Show) for move in moves):
        show = buttons.ShowTrump(table=table_id, bout=view.bout, card=card)
        rows.insert(0, [Button("👁 " + _("Show it and keep it"), show, "success")])
    return rows


def _lay_all_rows(_: Locale, table_id: int, view: View, slots: list[Card]) -> list[list[Button]]:
    """For the leader, one button for each rank of which they hold several."""
    if view.seat != (view.table[0].seat if view.table else view.attacker):
        return []
    playable = [m.cards[0] for m in view.legal_moves if isinstance(m, Attack) and view.is_fair(m)]

    def button(rank: int) -> Button:
        cards = [card for card in playable if card.rank == rank]
        count = min(len(cards), view.limit - len(view.table))
        tap = buttons.LayAll(table=table_id, bout=view.bout, rank=rank)
        return Button(f"{_.rank_letters(cards[0].label[:-1])} ×{count}", tap) if count > 1 else GAP

    ranks = Counter(card.rank for card in slots)
    return in_rows((button(rank) for rank in sorted(ranks) if ranks[rank] > 1), CARDS_IN_ROW)


def _last_row(_: Locale, table_id: int, view: View, selected: Card | None) -> Row:
    kinds = {type(move) for move in view.legal_moves}
    where = {"table": table_id, "bout": view.bout, "seen": fingerprint(view)}
    done = _("Pass") if view.taken else _("Done")
    row = [
        Button(_("Take"), buttons.Take(**where), "danger") if Take in kinds else GAP,
        Button(done, buttons.Pass(**where), "success") if Pass in kinds else GAP,
        Button(_("More"), buttons.OpenHandMenu(table=table_id, menu=HandMenu.MORE)),
    ]
    if selected:  # in the slot that this player's role never uses
        row[1 if view.seat == view.defender else 0] = Button(_("Back"), _unselect(table_id))
    return row


def _unselect(table_id: int) -> buttons.OpenHandMenu:
    return buttons.OpenHandMenu(table=table_id, menu=None)


def in_order(cards: list[Card], trumps: Suit, preferences: Preferences) -> list[Card]:
    suits = list(Suit)

    def key(card: Card) -> tuple[int, ...]:
        side = (card.suit == trumps) != preferences.trumps_left
        rank, suit = -card.rank if preferences.descending else card.rank, suits.index(card.suit)
        return (side, rank, suit) if preferences.by_rank else (side, suit, rank)

    return sorted(cards, key=key)
