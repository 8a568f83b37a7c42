"""A position in words: the part that a hand and the group's table have in common."""

from collections.abc import Callable

from markupsafe import Markup

from bot.chat.ui.badges import MEDALS
from bot.chat.ui.text import bold, countdown, dotted, italic, lines, paragraphs, spaced
from bot.core.people import Player
from bot.core.tables.snapshots import AnySnapshot, Snapshot
from bot.locales import N_, Locale
from bot.wording.cards import card_text, cards_text, pair_text, shown_in_bout, suit_text
from bot.wording.moves import TAKES, move_sentence
from bot.wording.names import names_of
from bot.wording.teams import marked_names
from engine import BoutClosed, Caught, FalselyAccused, View
from engine.scoring.collectibles import COLLECTIBLES
from engine.scoring.medals import medals
from engine.table import PublicTable, Seat

MARK = "🚩"
# Each reaction comes in the next of these, so that a repeated one shows too.
_BUBBLES = "💬💭🗨"

# What another player did, and what the reader did.
_TOOK = N_("Last bout: {name} took {cards}"), N_("Last bout: you took {cards}")
_BEAT_OFF = N_("Last bout: {name} beat off {cards}"), N_("Last bout: you beat off {cards}")


def seat_names(_: Locale, snapshot: AnySnapshot) -> dict[int, str]:
    names = names_of(_, snapshot.players.values())
    return {seat: names[player_id] for seat, player_id in enumerate(snapshot.table.player_ids, 1)}


def table_lines(_: Locale, view: View) -> Markup:
    return lines(
        *(
            f"{card_text(_, pair.attack)} ← {card_text(_, pair.cover)}"
            if pair.cover
            else bold(card_text(_, pair.attack) + ("" if view.taken else " ← ?"))
            for pair in view.table
        )
    )


class Position:
    """Describes a position. It reads only a `View`, so it cannot show a hidden card."""

    def __init__(self, _: Locale, snapshot: Snapshot[PublicTable], view: View) -> None:
        self._ = _
        self._view = view
        self._snapshot = snapshot
        self.names = marked_names(view.rules, seat_names(_, snapshot), view.seat)
        self._signs = {
            number: _signs(_, view, number, seat, snapshot.players[seat.player_id])
            for number, seat in enumerate(snapshot.table.seats, 1)
        }

    def text(self, status: str | None, talk: str | None = None, recap: str | None = None) -> Markup:
        """The whole position. The status comes last, next to the buttons.

        A `recap` takes the place of the last bout and the last move.
        """
        return paragraphs(
            lines(self.talon(), self.partners(), self.seats()),
            recap or self.last_bout(),
            self.table(),
            self.challenges(),
            talk,
            lines(None if recap else self.last_move(), self.taking(), status),
        )

    def caption(self, status: str | None, is_named: Callable[[int], bool]) -> Markup:
        """What goes with the picture. A seat that shows a number there has that number here."""
        view = self._view
        roles = {} if view.result else {view.attacker: "⚔️", view.defender: "🛡"}
        seats = (
            spaced(
                None if is_named(seat) else bold(str(seat)),
                name,
                roles.get(seat),
                self._signs[seat],
            )
            for seat, name in self.names.items()
        )
        return paragraphs(
            dotted(*seats), self.challenges(), lines(self.last_move(), self.taking(), status)
        )

    def talon(self) -> Markup:
        _, view = self._, self._view
        card = card_text(_, view.trump_card)
        if view.talon > 1:
            talon = _.plural(
                "{card} under {n} card", "{card} under {n} cards", view.talon - 1, card=card
            )
        else:
            talon = _("{card} is the last card", card=card) if view.talon else _("no talon left")
        return dotted(bold(_("Trumps {suit}", suit=suit_text(view.trumps))), talon)

    def partners(self) -> str | None:
        _, rules, own = self._, self._view.rules, self._view.seat
        if not (rules.teams and own):
            return None
        partners = (
            name
            for seat, name in self.names.items()
            if seat != own and rules.side(seat) == rules.side(own)
        )
        return _("On your side: {names}", names=", ".join(partners))

    def seats(self) -> Markup:
        """Clockwise from the main attacker, each with the size of their hand; then those out."""
        view = self._view
        order = sorted(view.playing, key=lambda seat: (seat < view.attacker, seat))
        won = medals(view)
        out = [
            f"{MEDALS.get(won.get(seat, 0), '✓')} {self._name(seat)}"
            for seats in view.places
            for seat in seats
        ]
        if view.result:
            return dotted(*out)
        attacker, defender, *others = (
            spaced(self._name(seat), bold(str(view.hand_sizes[seat])), self._signs[seat])
            for seat in dict.fromkeys([view.attacker, view.defender, *order])
        )
        return lines(spaced("⚔️", attacker, "→ 🛡", defender), dotted(*others, *out))

    def table(self) -> Markup:
        return table_lines(self._, self._view)

    def last_move(self) -> str | None:
        last = len(self._view.history) - 1
        return move_sentence(self._, self._view, self.names, last) if last >= 0 else None

    def taking(self) -> str | None:
        view = self._view
        return self._tell(TAKES, view.defender) if view.taken and not view.result else None

    def challenges(self) -> Markup:
        """The last two challenges of this bout and the one before, in case redraws lag."""
        history = self._view.history if self._view.marked else ()
        closes = [0, 0, *(i for i, event in enumerate(history) if isinstance(event, BoutClosed))]
        events = [e for e in history[closes[-2] :] if isinstance(e, Caught | FalselyAccused)]
        return lines(*(f"{MARK} {self._challenge(event)}" for event in events[-2:]))

    def last_bout(self) -> Markup | None:
        closed = (event for event in reversed(self._view.history) if isinstance(event, BoutClosed))
        if not (bout := next(closed, None)):
            return None
        cards = "  ".join(pair_text(self._, pair) for pair in bout.table)
        return italic(self._tell(_TOOK if bout.taken else _BEAT_OFF, bout.defender, cards=cards))

    def awaited(self) -> str:
        """Whom the game waits for. It does not reveal who has passed."""
        _, view = self._, self._view
        if view.result:
            return _("The game is over.")
        if view.must_move == view.attacker:
            return _("Waiting for {name} to lead.", name=self.names[view.attacker])
        if view.must_move:
            return _("Waiting for {name} to defend.", name=self.names[view.defender])
        return _("Waiting for more cards…")

    def time_left(self) -> Markup | None:
        """The time of whoever must lead or defend. No other clock is public."""
        snapshot, number = self._snapshot, self._view.must_move
        if not number or not (clock := snapshot.table.seats[number - 1].turn_clock):
            return None
        _, left = self._, clock.left_at(snapshot.steady)
        time = spaced("⏰" if clock.warned else "⏱", countdown(_, snapshot.now, left))
        return dotted(time, _("reserve turn") if clock.has_reserve else None)

    def _challenge(self, event: Caught | FalselyAccused) -> str:
        _, name, card = self._, self.names[event.seat], card_text(self._, event.card)
        if isinstance(event, FalselyAccused):
            return _("{name} challenged {card}, but it was fair.", name=name, card=card)
        return _(
            "{name} caught {cheat} cheating with {card}! Back in hand: {cards}",
            name=name,
            cheat=self.names[event.cheat],
            card=card,
            cards=cards_text(_, (card for _seat, card in event.returned)),
        )

    def _name(self, seat: int) -> str:
        _ = self._
        if seat != self._view.seat:
            return self.names[seat]
        return marked_names(self._view.rules, {seat: _("you")}, seat)[seat]

    def _tell(self, forms: tuple[str, str], seat: int, **values: str) -> str:
        return self._(forms[seat == self._view.seat], name=self.names[seat], **values)


def _signs(_: Locale, view: View, number: int, seat: Seat, player: Player) -> str:
    """The signs beside a name: card back, cheating mark, shown trump and a recent reaction."""
    [back] = COLLECTIBLES[player.preferences.theme].signs
    reaction = seat.reaction_in(view.bout)
    bubble = _BUBBLES[max(seat.reactions_sent - 1, 0) % len(_BUBBLES)]
    shown = shown_in_bout(view).get(number)
    return (
        back
        + (MARK if number in view.marked else "")
        + (f"👁{card_text(_, shown)}" if shown else "")
        + (bubble + reaction if reaction else "")
    )
