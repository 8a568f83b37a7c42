"""People. They know only their chats, and act only by commands and buttons."""

import asyncio
import math
import re
import time
from collections import deque
from contextlib import suppress
from itertools import islice

from bot.locales import LANGUAGES, locale_for
from bot.sandbox import Declined
from bot.sandbox.links import start_payload
from bot.wording.refusals import fault
from tests.simulation import errands
from tests.simulation.hands import Hand, buttons, in_a_menu, is_hand, prompts, taps
from tests.simulation.talk import remark

GLANCE_SECONDS = (0.8, 2.2)
ANSWER_SECONDS = 3
PATIENCE_SECONDS = 12
# A hand that has not changed for so long is taken for a leftover.
LEFTOVER_SECONDS = 70
REFUSALS_BORNE = 3
OUR_FAULT = {fault(locale_for(code)) for code in LANGUAGES}


def latest(chat, count):
    """The bot's last messages, the newest first."""
    return islice((m for m in reversed(chat.messages.values()) if not m.sender), count)


class Person:
    """Unless they are away, they answer every prompt within seconds, and so never time out."""

    has_no_chat = False
    plays_over_days = False
    """Such games outlast an ordinary run, so most people never choose one. See `weeks.py`."""

    def __init__(self, telegram, user, rng):
        self.user = user
        self.groups = []
        self.private_errands = errands.IN_PRIVATE
        self.admin_errands = {}
        self.winding_down = False
        """They finish their games, and begin nothing new."""
        self.away_until = self.blocked_until = -math.inf
        self.page = None
        """The Mini App, while they have it open."""
        self.tapped = deque(maxlen=50)
        """Their last taps, as messages and data."""
        self._tapped_at = {}
        self._telegram = telegram
        self._rng = rng
        self._place, self._errand = user.chat, deque()
        self._stepped_at = 0
        self._refused, self._refusals = None, 0

    async def live(self):
        while True:
            away_for = max(0, self.away_until - time.time())
            await asyncio.sleep(away_for + self._rng.uniform(*GLANCE_SECONDS))
            if time.time() > self.away_until:
                await self._glance()

    def go_away(self, seconds):
        self.away_until = max(self.away_until, time.time() + seconds)

    def close_the_app(self):
        if self.page:
            self.page.close()
        self.page = None

    def begin(self, place, plan):
        self._place, self._errand = place, deque(plan(self._rng))
        # They wait for the answer to a step of their own, but not for a chance to begin.
        self._stepped_at = -math.inf

    async def insist_on(self, steps):
        """An errand in private, from which no game distracts them."""
        for step in steps:
            if step.startswith("/"):
                self._telegram.say(self.user, self.user.chat, step)
            elif found := self._find(self.user.chat, step, among=6):
                await self._tap(*found)
            await asyncio.sleep(ANSWER_SECONDS)

    def press(self, message, data):
        if not self.plays_over_days:
            data = re.sub(r"(?<=speed:)days$", "slow", re.sub(r"(?<=^host:.:).*", "0", data))
        self.tapped.append((message, data))
        # Every button of a hand has the table's id as its first field.
        self._tapped_at[data.partition(":")[2].partition(":")[0]] = time.time()
        return self._telegram.tap(self.user, message, data)

    def has_tapped(self, table_id, since):
        return self._tapped_at.get(str(table_id), -math.inf) >= since

    async def _glance(self):
        hand = self._hand()
        here = hand and next((b for b in taps(hand) if b.data.startswith("here:")), None)
        if here and self._rng.random() < 0.5:  # else a move may show that they are here
            self._count_refusal(hand.content, await self._tap(hand, here))
        elif hand and prompts(hand):
            await self._move(hand)
        elif here or (hand and time.time() - (hand.edit_date or hand.date) < LEFTOVER_SECONDS):
            await self._kill_time(hand)
        elif self.winding_down:
            return
        elif ready := self._find(self.user.chat, "ready:", among=2):
            await self._tap(*ready)
        elif self._errand:
            await self._step()
        else:
            self._choose_errand()

    def _hand(self):
        hand = next(filter(is_hand, latest(self.user.chat, 25)), None)
        given_up = hand and hand.content is self._refused and self._refusals >= REFUSALS_BORNE
        return None if given_up else hand

    async def _move(self, message):
        self._errand.clear()
        hand, seen = Hand(message, self._rng), message.content
        has_time = "⏰" not in message.text
        if has_time and self._rng.random() < (0.6 if in_a_menu(message) else 0.05):
            await self._tap(message, hand.any())
            return
        was_refused = seen is self._refused and self._refusals
        toast = await self._tap(message, hand.safe() if was_refused else hand.sensible())
        self._count_refusal(seen, toast)

    def _count_refusal(self, seen, toast):
        if seen is not self._refused:
            self._refused, self._refusals = seen, 0
        self._refusals += bool(toast) and toast not in OUR_FAULT

    async def _kill_time(self, hand):
        chance = self._rng.random()
        if chance < (0.3 if "✋" in hand.text else 0.015):
            await self._tap(hand, Hand(hand, self._rng).any())
        elif chance < 0.018 and not self.winding_down:
            self._choose_errand()
            await self._step()
        elif chance > 0.98:
            self._telegram.say(self.user, self.user.chat, remark(self.user))

    def _choose_errand(self):
        offers = [(self.user.chat, *errand) for errand in self.private_errands.items()]
        if self.groups:
            group = self._rng.choice(self.groups)
            as_admin = self.admin_errands if self.user.id in group.admins else {}
            offers += [(group, *errand) for errand in (errands.IN_A_GROUP | as_admin).items()]
        [(place, plan, _)] = self._rng.choices(offers, [weight for *_, weight in offers])
        self.begin(place, plan)

    async def _step(self):
        step, chat = self._errand[0], self._place
        if step.startswith("/"):
            topic = self._rng.choice([None, *chat.topics])
            self._telegram.say(self.user, chat, step, topic)
        elif step == errands.WAIT:
            await asyncio.sleep(0.5)
        elif found := self._find(chat, step, among=3 if step == errands.ANY else 6):
            await self._tap(*found)
        elif time.time() - self._stepped_at < PATIENCE_SECONDS:
            return
        elif self._stepped_at == -math.inf:
            self._errand.clear()
            return
        self._errand.popleft()
        self._stepped_at = time.time()

    def _find(self, chat, pattern, among):
        """A fitting button on the newest message that has one."""
        for message in latest(chat, among):
            if fitting := [b for b in buttons(message) if re.match(pattern, _action(b))]:
                return message, self._rng.choice(fitting)
        return None

    async def _tap(self, message, button):
        """Returns the toast, if one comes soon enough."""
        link, toast = button.url, None
        if button.pay:
            await self._pay(message)
        elif button.data:
            answer = self.press(message, button.data)
            await asyncio.wait([answer], timeout=ANSWER_SECONDS)
            if answer.done():
                link, toast = answer.result().url, answer.result().text
        if link:
            self._follow(link)
        return toast

    def _follow(self, link):
        if start_payload(link, self._telegram.username) is not None:
            self._telegram.open_link(self.user, link)

    async def _pay(self, invoice):
        with suppress(Declined):
            await self._telegram.pay(self.user, invoice)


def _action(button):
    return button.data or button.url or ("pay" if button.pay else "inline")
