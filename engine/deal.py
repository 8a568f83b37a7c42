"""A deal: everything that is fixed before the first move."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from engine.cards import Card, full_deck
from engine.rules import HAND_SIZE, MIN_PLAYERS, Rules


@dataclass(frozen=True, slots=True)
class Deal:
    """The rules, the number of seats, the deck from its top, and perhaps who leads."""

    rules: Rules
    players: int
    deck: tuple[Card, ...]
    lead: int | None = None

    def __post_init__(self) -> None:
        check_players(self.players, self.rules)
        check_deck(self.deck, self.rules)
        if self.lead is not None and self.lead not in self.seats:
            raise ValueError(f"there is no seat {self.lead} to lead")

    @staticmethod
    def shuffled(rules: Rules, players: int, rng: Random, lead: int | None = None) -> "Deal":
        """A deal from a deck that `rng` has shuffled."""
        deck = list(full_deck(rules.deck))
        rng.shuffle(deck)
        return Deal(rules, players, tuple(deck), lead)

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def trump_card(self) -> Card:
        return self.deck[-1]

    @property
    def talon(self) -> tuple[Card, ...]:
        return self.deck[self.players * HAND_SIZE :]

    def hand(self, seat: int) -> tuple[Card, ...]:
        """The six cards that `seat` is dealt."""
        return self.deck[seat - 1 : self.players * HAND_SIZE : self.players]

    @property
    def leader(self) -> int:
        """The seat named to lead, else the holder of the lowest trump, else seat 1."""
        if self.lead is not None:
            return self.lead
        trumps = [
            (card.rank, seat)
            for seat in self.seats
            for card in self.hand(seat)
            if card.suit == self.trump_card.suit
        ]
        return min(trumps)[1] if trumps else 1


def check_players(players: int, rules: Rules) -> None:
    if rules.teams and players not in rules.player_counts:
        counts = " or ".join(map(str, rules.player_counts))
        raise ValueError(f"teams with {rules.deck} cards need {counts} players, not {players}")
    if not MIN_PLAYERS <= players <= rules.max_players:
        raise ValueError(
            f"{rules.deck} cards serve {MIN_PLAYERS} to {rules.max_players} players, not {players}"
        )


def check_deck(deck: tuple[Card, ...], rules: Rules) -> None:
    found, wanted = Counter(deck), Counter(full_deck(rules.deck))
    faults = [
        f"{fault}: {' '.join(map(str, cards))}"
        for fault, cards in (("missing", wanted - found), ("extra", found - wanted))
        if cards
    ]
    if faults:
        raise ValueError(f"this is not a deck of {rules.deck} ({'; '.join(faults)})")
