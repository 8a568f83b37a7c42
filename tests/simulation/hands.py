"""Reading a hand in any language: by its cards, its marks and what its buttons do."""

import re

from bot.locales import COURTS, OWN_COURTS
from engine import Card
from tests.bot.story.people import CARD, plain

PAIR = re.compile(rf"^({CARD.pattern})(?: ← (\?|{CARD.pattern}))?$", re.MULTILINE)
IN_ENGLISH = {
    own: court for row in OWN_COURTS.values() for own, court in zip(row, COURTS, strict=True)
}
GAP = "-"
"""The data of a button that only keeps a place free."""
OWN_COURT = re.compile(f"[{''.join(IN_ENGLISH)}](?=[♠♥♣♦])")


def readable(text):
    """With the English letters for court cards, whichever the reader has chosen."""
    return OWN_COURT.sub(lambda found: IN_ENGLISH[found[0]], plain(text))


def buttons(message):
    return [button for row in message.buttons for button in row]


def taps(message):
    """The buttons that are neither links nor gaps."""
    return [button for button in buttons(message) if button.data not in (None, GAP)]


def is_hand(message):
    """More, or the way back from it, is the last button of every hand with cards."""
    last = (message.buttons and message.buttons[-1][-1].data) or ""
    return last.startswith("hm:") and not last.endswith(":talk")


def in_a_menu(hand):
    return not hand.buttons[-1][-1].data.endswith(":more")


def prompts(hand):
    """Whether it asks for a move, or has a menu open."""
    last_line = hand.html.rpartition("\n")[2]
    return in_a_menu(hand) or "⏱" in hand.text or last_line.startswith("<b>")


class Hand:
    def __init__(self, message, rng):
        self._rng = rng
        self._message = message
        self._kinds = {}
        for button in taps(message):
            self._kinds.setdefault(button.data.partition(":")[0], []).append(button)
        self._pairs = PAIR.findall(readable(message.text))

    def sensible(self):
        """The button that a fair player would tap."""
        if "c" not in self._kinds:
            return self.safe()
        selected = [button for button in self._kinds["c"] if button.text.startswith("▸")]
        if choices := self._kinds.get("ch") or selected:
            return self._rng.choice(choices)
        cheapest_first = sorted(self._kinds["c"], key=lambda b: ("★" in b.text, _card(b).rank))
        return next(filter(self._fits, cheapest_first), None) or self.safe()

    def safe(self):
        """One that the table cannot refuse."""
        for kind in ("take", "pass", "c"):
            if kind in self._kinds:
                return self._kinds[kind][0]
        return self._message.buttons[-1][-1]

    def any(self):
        """A cheat, a challenge, a perk, a reaction, a vote or a surrender."""
        return self._rng.choice(self._rng.choice(list(self._kinds.values())))

    def _fits(self, button):
        card = _card(button)
        if "take" not in self._kinds:
            laid = {Card.parse(f).rank for pair in self._pairs for f in pair if CARD.match(f)}
            return not laid or (card.rank in laid and "★" not in button.text)
        unbeaten = [Card.parse(attack) for attack, cover in self._pairs if cover == "?"]
        if not unbeaten:
            return False
        if card.suit == unbeaten[0].suit:
            return card.rank > unbeaten[0].rank
        tries_a_transfer = card.rank == unbeaten[0].rank and self._rng.random() < 0.3
        return "★" in button.text or tries_a_transfer


def _card(button):
    return Card.parse(CARD.search(readable(button.text))[0])
