"""People. They know only what their screens show, and act only by commands and buttons."""

import asyncio
import re

from engine import Card

CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♣♦]")


def plain(text):
    return text.replace("\ufe0f", "").replace("\xa0", " ")


def labels(message):
    return [[plain(button.text) for button in row] for row in message.buttons]


def find_button(message, label):
    """The button with this label, give or take an emoji or a detail."""
    buttons = [button for row in message.buttons for button in row]
    exact = [b for b in buttons if re.sub(r"^\W+ |[★▸•]", "", plain(b.text)) == label]
    return next(iter(exact or [b for b in buttons if label in plain(b.text)]), None)


def spot_of(message, label):
    """A button's row from the bottom, to which a chat is anchored, and how far along it is."""
    button = find_button(message, label)
    up, row = next((up, row) for up, row in enumerate(message.buttons[::-1]) if button in row)
    return up, (row.index(button) + 0.49) / len(row)


def button_at(message, up, along):
    """If the keyboard has become lower than that, the finger slips to its top row."""
    row = message.buttons[::-1][min(up, len(message.buttons) - 1)]
    return row[int(along * len(row))]


def from_bot(chat):
    return [message for message in chat.messages.values() if not message.sender]


def last_text(chat):
    return plain(from_bot(chat)[-1].text)


def showing(chat, label):
    """The bot's latest message with that button."""
    return next((m for m in reversed(from_bot(chat)) if find_button(m, label)), None)


class Person:
    def __init__(self, stage, user):
        self.stage = stage
        self.user = user
        self.name = user.name
        self.chat = user.chat

    @property
    def hand(self):
        """The message with their cards."""
        return next(m for m in reversed(from_bot(self.chat)) if re.search("Trumps|Козырь", m.text))

    @property
    def sees(self):
        return plain(self.hand.text)

    @property
    def cards(self):
        faces = (label.strip("★▸•") for row in labels(self.hand) for label in row)
        return [face for face in faces if CARD.fullmatch(face)]

    @property
    def last(self):
        return last_text(self.chat)

    @property
    def heard(self):
        """All that the bot's messages in their chat now say."""
        return plain("\n\n".join(message.text for message in from_bot(self.chat)))

    async def browse(self, command, *labels):
        """Send a command and tap on through its menus. Returns the last toast."""
        await self.say(command)
        return [await self.tap(label) for label in labels][-1] if labels else ""

    async def say(self, text, chat=None, **how):
        self.stage.telegram.say(self.user, chat or self.chat, text, **how)
        await self.stage.settle()

    def press(self, label, where=None):
        """Tap, without waiting. `where` is a chat or a message."""
        where = where or self.chat
        message = showing(where, label) if hasattr(where, "messages") else where
        assert message, f"no {label!r} among {[labels(m) for m in from_bot(where)]}"
        button = find_button(message, label)
        assert button, f"no {label!r} among {labels(message)}"
        if button.url:
            self.stage.telegram.open_link(self.user, button.url)
            return None
        return self.stage.telegram.tap(self.user, message, button.data)

    async def tap(self, label, where=None):
        """Tap, follow the link if the answer is one, and return the toast."""
        return await self._toast(self.press(label, where))

    async def double_tap(self, label, where=None, then=None):
        """Tap, and a quarter of a second later tap `then`, or what has come to the same spot.

        Returns the label on which the second tap has landed.
        """
        message = showing(where or self.chat, label)
        spot, before = spot_of(message, label), message.buttons
        async with self.stage.instant():
            await self.press(label, message)
            await self.stage.telegram.until(lambda: message.buttons != before, 20)
            await self.stage.look(0.25)
            second = find_button(message, then) if then else button_at(message, *spot)
            await self.stage.telegram.tap(self.user, message, second.data)
        await self._toast(None)
        return plain(second.text)

    async def send(self, data, message):
        """Tap a button that is stale or was never there."""
        return await self._toast(self.stage.telegram.tap(self.user, message, data))

    async def play(self, *labels):
        for label in labels:
            toast = await self.tap(label, self.hand)
            assert not toast, f"{self.name}'s {label} was refused: {toast}"

    async def surrender(self):
        await self.play("More", "Surrender", "Yes, surrender")

    async def _toast(self, pending):
        answer = pending and await asyncio.wait_for(pending, 20)
        if answer and answer.url:
            self.stage.telegram.open_link(self.user, answer.url)
        await self.stage.settle()
        await self.stage.look()
        return plain(answer.text) if answer else ""

    def idea(self):
        """The label of a sensible next tap, read off the hand; None if it is not their move."""
        text, rows = self.sees, labels(self.hand)
        if not rows or "More" not in rows[-1]:
            return None
        if "What should" in text:
            return next(
                label for row in rows for label in row[::-1] if re.match("Beat|.*Transfer", label)
            )
        trumps = Card.parse("6" + re.search("Trumps (.)", text)[1]).suit
        hand = sorted(map(Card.parse, self.cards), key=lambda c: (c.suit == trumps, c.rank))
        if "lead a card" in text:
            return hand[0].label
        table = [line for line in text.splitlines() if CARD.match(line) and len(line) < 12]
        laid = [Card.parse(face) for line in table for face in CARD.findall(line)]
        if "Take" in rows[-1]:
            unbeaten = [Card.parse(line.split()[0]) for line in table if line.endswith("?")]
            able = [c for c in hand if "transfer or" in text and c.rank == laid[0].rank]
            able += [c for c in hand if c.beats(unbeaten[0], trumps)]
            return able[0].label if able else "Take"
        if "to go on" in text:
            return rows[-1][1]
        if "Add a card" in text:
            able = [c for c in hand if c.suit != trumps and c.rank in {c.rank for c in laid}]
            return able[0].label if able else rows[-1][1]
        return None

    async def play_to_the_end(self):
        """Tap as soon as there is something to tap, until a result comes."""
        telegram = self.stage.telegram
        results = self._results()
        while True:
            await telegram.until(lambda: self._results() > results or self.idea(), 60)
            if self._results() > results:
                return
            await self.stage.look()
            if not (idea := self.idea()):
                continue
            hand, seen = self.hand, self.hand.content
            answer = await self.press(idea, hand)
            if "so fast" not in answer.text:
                await telegram.until(lambda seen=seen: self.hand.content is not seen, 60)

    def _results(self):
        return sum("is the fool" in m.text or "no fool" in m.text for m in from_bot(self.chat))
