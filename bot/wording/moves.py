"""What has happened at a table, in sentences."""

from collections.abc import Mapping

from bot.locales import N_, Locale
from bot.wording.cards import card_text, cards_text
from engine import Attack, Beat, BoutClosed, Take, Transfer, Undone, View
from engine.moves import Show

FOR_YOU = "⚙️"
RECAP_LINES = 8

# What another player did, and what the reader did.
_LED = N_("{name} led {cards}."), N_("You led {cards}.")
_THREW_IN = N_("{name} threw in {cards}."), N_("You threw in {cards}.")
_BEAT = N_("{name} beat {target} with {card}."), N_("You beat {target} with {card}.")
_TRANSFERRED = N_("{name} transferred with {card}."), N_("You transferred with {card}.")
_SHOWED = N_("{name} transferred by showing {card}."), N_("You transferred by showing {card}.")
TAKES = N_("{name} is taking."), N_("You are taking.")
_UNDID = N_("{name} took back {cards}."), N_("You took back {cards}.")
_PICKED_UP = N_("{name} took the cards."), N_("You took the cards.")


def move_sentence(_: Locale, view: View, names: Mapping[int, str], index: int) -> str | None:
    """For the event at this index of the history, if it has laid cards or taken them back."""

    def tell(forms: tuple[str, str], seat: int, **values: str) -> str:
        return _(forms[seat == view.seat], name=names[seat], **values)

    match view.history[index]:
        case Attack(seat, cards):
            return tell(
                _LED if _leads(view, index) else _THREW_IN, seat, cards=cards_text(_, cards)
            )
        case Beat(seat, target, card):
            return tell(_BEAT, seat, target=card_text(_, target), card=card_text(_, card))
        case Transfer(seat, card):
            return tell(_TRANSFERRED, seat, card=card_text(_, card))
        case Show(seat, card):
            return tell(_SHOWED, seat, card=card_text(_, card))
        case Undone(seat, cards):
            return tell(_UNDID, seat, cards=cards_text(_, cards))
    return None


def bout_sentence(_: Locale, view: View, names: Mapping[int, str], bout: BoutClosed) -> str:
    took = _(_PICKED_UP[bout.defender == view.seat], name=names[bout.defender])
    return took if bout.taken else _("The cards were discarded.")


def recap(_: Locale, view: View, names: Mapping[int, str], seen: int) -> list[str]:
    """The latest of the events after the first `seen`. Any own move among them was automatic."""
    lines = []
    for index, event in enumerate(view.history[seen:], seen):
        if isinstance(event, BoutClosed):
            lines.append(bout_sentence(_, view, names, event))
        elif isinstance(event, Take):
            if event.seat == view.seat:
                lines.append(f"{FOR_YOU} " + _("You had nothing to beat it with."))
        elif text := move_sentence(_, view, names, index):
            lines.append(f"{FOR_YOU} {text}" if event.seat == view.seat else text)
    lines = lines[-RECAP_LINES:]
    if any(line.startswith(FOR_YOU) for line in lines):
        lines.append(_("{sign} marks what I did for you.", sign=FOR_YOU))
    return lines


def _leads(view: View, index: int) -> bool:
    """Cards can be taken back, so for the last event only the table tells."""
    if index == len(view.history) - 1 and isinstance(event := view.history[index], Attack):
        return len(event.cards) == len(view.table)
    return not index or isinstance(view.history[index - 1], BoutClosed)
