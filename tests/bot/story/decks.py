"""Decks that deal known hands."""

from engine import Card
from engine.cards import full_deck


def stacked_deck(size, hands):
    """`hands` is like "6S 7S | 8S". Short ones are filled from the top ranks; clubs are trumps."""
    deck = full_deck(size)
    held = [list(map(Card.parse, hand.split())) for hand in hands.split("|")]
    rest = sorted(card for card in deck if not any(card in hand for hand in held))
    trump_card = next((card for card in rest if card.suit == "C"), None)
    rest = [card for card in rest if card != trump_card]
    for hand in held:
        hand += [rest.pop() if rest else trump_card for _ in range(6 - len(hand))]
    dealt = [card for cards in zip(*held, strict=True) for card in cards]
    return (*dealt, *rest, trump_card)[:size]
