"""The short faults. Each lasts a while, and is undone when it ends or is cancelled."""

import asyncio
import math
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import partial

from bot.sandbox import Fault
from bot.sandbox.errors import FloodWait
from engine.scoring.calendar import DAY
from tests.simulation import frames
from tests.simulation.hands import buttons
from tests.simulation.people import latest

GAP_SECONDS = 2.5
# By then a page has given up a silent socket.
SILENCE_SECONDS = 15
METHODS = (None, "sendMessage", "editMessageText", "answerCallbackQuery", "getUpdates")
ODD_FIELDS = ("", "0", "1", "-1", "2", "17", "AS", "6H", "9" * 19, "٣", "<b>", "None")
WRITE_REFUSALS = (
    "have no write access to the chat",
    "CHAT_WRITE_FORBIDDEN",
    "CHAT_RESTRICTED",
    "CHAT_SEND_PLAIN_FORBIDDEN",
)
CLOCK_ERRORS = (90, 3600, DAY, 40 * DAY, 400 * DAY)
# How often each strikes, by the name of its method.
EVERYTHING = {
    "repeated_tap": 30,
    "repeated_update": 10,
    "stale_tap": 30,
    "forged_tap": 40,
    "flood_limit": 6,
    "flood_waits": 6,
    "lag": 2,
    "server_errors": 6,
    "lost_answers": 6,
    "hanging_calls": 3,
    "outage": 1,
    "deafness": 1,
    "walking_away": 3,
    "blocking": 2,
    "deleted_message": 8,
    "cleared_chat": 2,
    "leaving_a_group": 1,
    "hidden_members": 0.5,
    "another_bot": 2,
    "migration": 1.5,
    "removal": 1,
    "muting": 1,
    "silent_muting": 1,
    "closed_topic": 0.5,
    "deleted_topic": 0.5,
    "no_photos": 0.5,
    "chargeback": 1,
    "full_disk": 1.5,
    "nearly_full_disk": 1.5,
    "slow_disk": 1.5,
    "restart": 1,
    "kill": 2,
    "wrong_date": 3,
    "start_at_a_wrong_date": 1,
}
OF_THE_WEBHOOK = {"proxy_errors": 3, "lost_confirmations": 3, "late_chat": 4}
OF_THE_APP = {
    "broken_socket": 15,
    "silent_socket": 10,
    "repeated_request": 10,
    "idle_page": 3,
    "pulled_plug": 2,
    "proxy_restart": 1,
    "dead_proxy": 2,
}
# These are no reason for a game to wait for anybody.
PEOPLES_OWN = (
    "repeated_tap",
    "stale_tap",
    "forged_tap",
    "walking_away",
    "blocking",
    "broken_socket",
    "silent_socket",
    "repeated_request",
    "idle_page",
    "pulled_plug",
)


class Mishaps:
    def __init__(self, telegram, disk, host, ports, town, rng):
        self.counts = Counter()
        self.unmuted_at = {}
        """When each group last stopped refusing writes without telling the bot."""
        self.silenced_until = {}
        """When each group last let the bot write again, with or without telling it."""
        self._telegram = telegram
        self._disk = disk
        self._host = host
        self._ports = ports
        self._people = town.people
        self._groups = town.groups
        self._rng = rng

    async def storm(self, weights):
        """Strike until cancelled, which undoes every mishap. Each storm varies the weights."""
        weights = {name: w * self._rng.choice([0.2, 1, 1, 5]) for name, w in weights.items()}
        async with asyncio.TaskGroup() as mishaps:
            while True:
                await asyncio.sleep(self._rng.expovariate(1 / GAP_SECONDS))
                [name] = self._rng.choices(list(weights), list(weights.values()))
                mishaps.create_task(self._strike(name))

    async def _strike(self, name):
        """A mishap returns False if it had nothing to act on."""
        self.counts[name] += 1
        with nullcontext() if name in PEOPLES_OWN else self._host.troubled():
            if await getattr(self, name)() is False:
                self.counts[name] -= 1

    # Taps

    async def repeated_tap(self):
        return self._tap_again(lambda taps: [taps[-1]] * self._rng.randint(1, 3))

    async def stale_tap(self):
        return self._tap_again(lambda taps: [self._rng.choice(taps)])

    async def repeated_update(self):
        self._telegram.repeat_last_update()

    async def forged_tap(self):
        """Anybody's button, perhaps altered, on any message that the forger can see."""
        forger, choice = self._somebody(), self._rng.choice
        seen = list(latest(choice([forger.user.chat, *forger.groups]), 5))
        stolen = [b.data for m in latest(self._chat(), 3) for b in buttons(m) if b.data]
        if not (seen and stolen):
            return False
        fields = choice(stolen).split(":")
        if self._rng.random() < 0.5:
            fields[self._rng.randrange(len(fields))] = choice(ODD_FIELDS)
        forger.press(choice(seen), ":".join(fields))
        return True

    # Telegram

    async def flood_limit(self):
        seconds = self._rng.choice([1, 3, 10, 40])
        times = self._rng.randint(1, 3)
        await self._suffer(
            self._telegram.fail(429, times=times, retry_after=seconds, **self._target())
        )

    async def flood_waits(self):
        """A chat's allowance is used up. The server sits out short waits, and refuses long ones."""
        chat = self._chat()
        for _ in range(self._rng.randint(1, 15)):
            with suppress(FloodWait):
                while True:
                    self._telegram.flood.spend(chat)
            await asyncio.sleep(1)

    async def lag(self):
        """Every answer comes late."""
        self._telegram.lag = self._rng.choice([0.3, 1, 3, 6])
        await self._last(then=lambda: setattr(self._telegram, "lag", 0))

    async def server_errors(self):
        status, done = self._rng.choice([500, 502, 504]), self._rng.random() < 0.3
        await self._suffer(self._telegram.fail(status, after_success=done, **self._target()))

    async def lost_answers(self):
        """The call succeeds, and times out all the same."""
        fault = Fault(self._telegram.changes, None, after_success=True, **self._target())
        await self._suffer(self._telegram.faults.add(fault))

    async def hanging_calls(self):
        await self._suffer(self._telegram.stall(**self._target()))

    async def outage(self):
        fault = self._telegram.fail(502) if self._rng.random() < 0.5 else self._telegram.stall()
        with self._held(lambda _: True):
            await self._suffer(fault, usual_seconds=30)

    async def deafness(self):
        """Prompts arrive, and no tap comes back: to the bot it looks like idle players."""
        with self._held(lambda _: True):
            await self._suffer(self._telegram.stall("getUpdates"), usual_seconds=50)

    async def chargeback(self):
        charges = [c for c in self._telegram.stars.charges.values() if not c.refunded]
        if charges:
            self._telegram.refund(self._rng.choice(charges).id)
        return bool(charges)

    # The webhook

    async def proxy_errors(self):
        await self._proxy_fails("refused")

    async def lost_confirmations(self):
        """Telegram sends again what the bot has handled."""
        await self._proxy_fails("unconfirmed")

    async def late_chat(self):
        """One person's updates wait, and everybody else's overtake them."""
        user_id = str(self._somebody().user.id)
        with self._held(lambda update: user_id in str(update)):
            await self._last(usual_seconds=30)

    async def _proxy_fails(self, how):
        setattr(self._telegram.webhook, how, self._rng.choice([0.1, 0.5, 1]))
        await self._last(usual_seconds=25, then=lambda: setattr(self._telegram.webhook, how, 0))

    def _held(self, matches):
        """Has no effect on polling."""
        stack = ExitStack()
        stack.callback(self._telegram.webhook.hold(matches).release)
        return stack

    # The Mini App

    async def broken_socket(self):
        if page := self._some_page():
            page.link.abort()
        return bool(page)

    async def silent_socket(self):
        """A phone is in a tunnel, and neither end is told."""
        if person := self._rng.choice(self._online() or [None]):
            if person.has_no_chat:
                person.go_away(SILENCE_SECONDS)
            (link := person.page.link).stall(True)
            await self._last(then=lambda: link.stall(False))
        return bool(person)

    async def repeated_request(self):
        page = self._some_page()
        return bool(page) and page.repeat()

    async def idle_page(self):
        """The page stays open and answers, and its player has walked off."""
        return bool(self._leave_a_game(lambda person: not person.has_no_chat))

    async def pulled_plug(self):
        """Someone with no chat hopes to be taken for a victim of the proxy."""
        if person := self._leave_a_game(lambda person: person.has_no_chat):
            person.page.link.abort()
            person.close_the_app()
        return bool(person)

    async def proxy_restart(self):
        with self._ports.dead_proxy(silent=False):
            for person in self._online():
                person.page.link.abort()

    async def dead_proxy(self):
        """Its sockets break, or only fall silent. Telegram still reaches the webhook."""
        silent, links = self._rng.random() < 0.5, [person.page.link for person in self._online()]
        for link in links:
            link.lose() if silent else link.abort()
        with self._ports.dead_proxy(silent=silent):
            await self._last(usual_seconds=50)

    def _leave_a_game(self, fits):
        playing = [p for p in self._online() if p.page.works and frames.in_a_game(p.page.frame)]
        if person := self._rng.choice(list(filter(fits, playing)) or [None]):
            person.go_away(self._rng.uniform(40, 200))
        return person

    def _online(self):
        return [person for person in self._people if person.page and person.page.link]

    def _some_page(self):
        return self._rng.choice([person.page for person in self._online()] or [None])

    # People and groups

    async def walking_away(self):
        self._rng.choice(self._people).go_away(self._rng.uniform(10, 90))

    async def blocking(self):
        person = self._rng.choice([p for p in self._people if not p.has_no_chat])
        seconds = self._rng.uniform(5, 90)
        person.go_away(seconds)
        self._telegram.block(person.user)
        try:
            await asyncio.sleep(seconds)
        finally:
            person.blocked_until = time.time()
            # Telegram's button for lifting a block also sends /start.
            self._telegram.say(person.user, person.user.chat, "/start")

    async def deleted_message(self):
        if messages := list(latest(self._chat(), 2)):
            self._telegram.delete(self._rng.choice(messages))
        return bool(messages)

    async def cleared_chat(self):
        """The person's side is emptied, and the bot's edits of those messages still succeed."""
        self._telegram.clear(self._rng.choice(self._people).user.chat)

    async def leaving_a_group(self):
        """Or being banned from it, with or without a word to the bot. Its admin stays."""
        group = self._rng.choice(self._groups)
        person = self._rng.choice(self._people)
        if person.user not in group.members[1:]:
            return False
        remove = self._rng.choice([self._telegram.leave, self._telegram.ban])
        remove(person.user, group, silently=self._rng.random() < 0.5)
        person.groups.remove(group)
        try:
            await self._last()
        finally:
            self._telegram.join(person.user, group)
            person.groups.append(group)
        return True

    async def hidden_members(self):
        with _set(self._rng.choice(self._groups), "members_hidden", True):
            await self._last()

    async def another_bot(self):
        """After its post, commands that name no bot go to it."""
        self._telegram.other_bot_posts(self._rng.choice(self._groups))

    async def migration(self):
        """Only with the bot in the group, or nothing could ever tell it."""
        if small := [group for group in self._groups if group.type == "group" and group.has_bot]:
            self._telegram.upgrade(self._rng.choice(small), join_first=self._rng.random() < 0.5)
        return bool(small)

    async def removal(self):
        group = self._rng.choice(self._groups)
        self._telegram.remove_bot(group, by=group.members[0])
        with self._silenced(group):
            await self._last(then=lambda: self._telegram.add_bot(group, by=group.members[0]))

    async def muting(self):
        group = self._rng.choice(self._groups)
        if not group.has_bot:
            return False
        self._telegram.mute_bot(group)
        with self._silenced(group):
            await self._last(then=lambda: group.has_bot and self._telegram.mute_bot(group, False))
        return True

    async def silent_muting(self):
        """No update tells the bot that it begins or ends."""
        group = self._rng.choice(self._groups)
        self._telegram.mute_bot(group, error=self._rng.choice(WRITE_REFUSALS))
        try:
            with self._silenced(group):
                await self._last()
        finally:
            group.write_error, self.unmuted_at[group] = None, time.time()

    async def closed_topic(self):
        forum, topic = self._some_topic()
        self._telegram.close_topic(forum, topic)
        reopen = partial(self._telegram.close_topic, forum, topic, closed=False)
        with self._silenced(forum):
            await self._last(then=lambda: topic in forum.topics and reopen())

    async def deleted_topic(self):
        """Its messages go with it. Another topic takes its place."""
        forum, topic = self._some_topic()
        self._telegram.delete_topic(forum, topic)
        self._telegram.add_topic(forum, "Cards")

    async def no_photos(self):
        with _set(self._rng.choice(self._groups), "photos_allowed", False):
            await self._last()

    # Our machine

    async def full_disk(self):
        with _set(self._disk, "full", True):
            await self._last(usual_seconds=20)

    async def nearly_full_disk(self):
        """Single statements fail, also in a commit that several tables share."""
        with _set(self._disk, "nearly_full", True):
            await self._last()

    async def slow_disk(self):
        with _set(self._disk, "slow", True):
            await self._last()

    async def wrong_date(self):
        with self._wrong_clock():
            await self._last(usual_seconds=30)

    async def start_at_a_wrong_date(self):
        if up := bool(self._host.app):
            self._host.stop(for_seconds=1)
            with self._wrong_clock():
                await self._last(usual_seconds=60)
        return up

    def _wrong_clock(self):
        return self._host.clock_wrong_by(self._rng.choice([1, -1]) * self._rng.choice(CLOCK_ERRORS))

    async def restart(self):
        if up := bool(self._host.app):
            self._host.stop(self._downtime())
        return up

    async def kill(self):
        if up := bool(self._host.app):
            self._host.kill(self._downtime(), after_steps=self._rng.randrange(200))
        return up

    @contextmanager
    def _silenced(self, group):
        try:
            yield
        finally:
            self.silenced_until[group] = time.time()

    def _downtime(self):
        return self._rng.choices([1, 10, 70, 200], [20, 6, 2, 1])[0]

    def _tap_again(self, which):
        person = self._somebody()
        for message, data in which(person.tapped) if person.tapped else ():
            person.press(message, data)
        return bool(person.tapped)

    def _somebody(self):
        """Not one who has left for good."""
        return self._rng.choice([p for p in self._people if p.away_until < math.inf])

    def _chat(self):
        return self._rng.choice([*self._groups, *(person.user.chat for person in self._people)])

    def _some_topic(self):
        return self._rng.choice([(g, topic) for g in self._groups for topic in g.topics])

    def _target(self):
        if self._rng.random() < 0.75:
            return {"method": None, "chat": self._chat()}
        return {"method": self._rng.choice(METHODS), "chat": None}

    async def _suffer(self, fault, usual_seconds=12):
        await self._last(usual_seconds, then=fault.heal)

    async def _last(self, usual_seconds=15, then=lambda: None):
        try:
            await asyncio.sleep(self._rng.expovariate(1 / usual_seconds))
        finally:
            then()


@contextmanager
def _set(thing, switch, value):
    setattr(thing, switch, value)
    try:
        yield
    finally:
        setattr(thing, switch, not value)
