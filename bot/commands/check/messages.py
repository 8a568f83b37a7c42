"""Sends, edits and deletes each kind of message in a chat, and measures the rate limit."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError

from bot.chat.delivery.budgets import GROUP_BURST, GROUP_REFILL_A_MINUTE
from bot.chat.delivery.client import TelegramClient
from bot.chat.delivery.failures import Failure, Flooded, NoPhotos, Unusable, Upgraded, failure_of
from bot.chat.picture import TablePicture
from bot.chat.ui.buttons import Nothing
from bot.chat.ui.screen import Button, File, Invoice, Link, Photo, Screen
from bot.chat.ui.text import bold, code, italic, lines, moment, spaced
from bot.commands.check.findings import Finding, fail, note, ok
from bot.core.messages import SentMessage
from bot.locales import locale_for
from bot.settings import Settings

T = TypeVar("T")

EDITS = 30
"""More than a group is said to get in a minute, so that its limit shows."""
LONGEST_WAIT_SECONDS = 90
# A measured pace may fall this far short of a setting by chance.
TOLERANCE = 0.9


class Trial:
    def __init__(self, bot: Bot, client: TelegramClient, settings: Settings, chat_id: int) -> None:
        self._bot, self._client, self._settings, self._chat_id = bot, client, settings, chat_id
        self._sent: list[SentMessage] = []
        self._accepted: list[float] = []
        """When each send and edit was answered."""

    async def findings(self) -> AsyncIterator[Finding]:
        try:
            for kind, screens in _samples(self._settings).items():
                yield await self._try(kind, *screens)
                if not self._sent:
                    return
            yield await self._pace(self._sent[0])
        finally:
            deletion = await self._delete()
        yield deletion

    async def _try(self, kind: str, shown: Screen, *edits: Screen) -> Finding:
        done = "not sent"
        try:
            sent = await _patiently(self._client.send, self._chat_id, shown)
            self._sent.append(sent)
            self._accepted.append(time.monotonic())
            done = "sent, but not edited"
            # A file's text is a caption, like a photo's.
            target = sent._replace(photo=True) if shown.file else sent
            for screen in edits:
                await _patiently(self._client.edit, target, screen, shown)
                self._accepted.append(time.monotonic())
                shown = screen
        except Failure as failure:
            return _refused(kind, done, failure)
        return ok(kind, "sent and edited" if edits else "sent")

    async def _pace(self, text: SentMessage) -> Finding:
        """Edit as fast as Telegram answers. It may slow a bot by answering late, or with a 429."""
        wait = 0.0
        try:
            for number in range(1, EDITS + 1):
                await self._client.edit(text, Screen(lines(f"durak check: {number}/{EDITS}")))
                self._accepted.append(time.monotonic())
        except Flooded as flood:
            wait = flood.seconds
        except Failure as failure:
            return _refused("Pace", "not measured", failure)
        return pace_finding(self._accepted, wait, self._chat_id, self._settings)

    async def _delete(self) -> Finding:
        async def delete(sent: SentMessage) -> None:
            try:  # the client's own method hides failures
                await self._bot.delete_message(sent.telegram_id, sent.message_id)
            except AiogramError as error:
                raise failure_of(error, sent.telegram_id) from None

        finding = ok("Deleting", f"all {len(self._sent)} messages are gone")
        for sent in self._sent:
            try:
                await _patiently(delete, sent)
            except Failure as failure:
                finding = fail("Deleting", str(failure), "Delete what is left by hand.")
        return finding


def pace_finding(accepted: list[float], wait: float, chat_id: int, settings: Settings) -> Finding:
    """`accepted` holds when each call succeeded; `wait` is a final 429's retry_after, or 0."""
    count, seconds = len(accepted), accepted[-1] - accepted[0]
    fact = f"{count} sends and edits in {seconds:.1f} s"
    if wait:
        fact += f", then told to wait {wait:g} s"
        a_minute = 60 * count / (seconds + wait)
    else:
        fact += " with no 429"
        late = accepted[count // 2 :]  # by then any allowance for a burst is used up
        a_minute = 60 * (len(late) - 1) / (late[-1] - late[0])
    private = chat_id > 0
    used = settings.private_messages_per_minute if private else GROUP_BURST + GROUP_REFILL_A_MINUTE
    fact += f": about {a_minute:.0f} a minute, and the bot makes up to {used:g}"
    if a_minute >= used * TOLERANCE:
        return ok("Pace", fact)
    if private:
        return note("Pace", fact, f"Set PRIVATE_MESSAGES_PER_MINUTE={max(1, int(a_minute))}.")
    return note("Pace", fact, "The table will lag. Try again after a quiet minute in the group.")


def _samples(settings: Settings) -> dict[str, list[Screen]]:
    """For each kind, the screen to send and those to edit it into."""
    title, edited = bold("durak check"), italic("durak check, edited")
    marked_up = spaced(title, code("A♠"), moment(locale_for("en"), time.time()))
    rows = [
        [Button("Button", Nothing(), "primary"), Button("Link", Link())],
        [Button("Mini App", Link(to_app=True))],
    ]
    picture = TablePicture.sample("classic")
    other = replace(picture, table=picture.table[:1])
    photos = [Photo(picture, title), Photo(other, title), Photo(other, edited)]
    samples = {
        "Text with buttons": [Screen(marked_up, rows), Screen(edited, rows[:1])],
        "Picture": [Screen(title, rows, photo) for photo in photos],
        "File": [Screen(title, file=File("check.txt", "durak check\n")), Screen(edited)],
    }
    if settings.payments:
        # The bot refuses this payload at checkout, so nobody can pay it.
        samples["Invoice"] = [Screen(lines("Do not pay."), invoice=Invoice("durak check", "-", 1))]
    return samples


async def _patiently(call: Callable[..., Awaitable[T]], *arguments: object) -> T:
    try:
        return await call(*arguments)
    except Flooded as flood:
        if flood.seconds > LONGEST_WAIT_SECONDS:
            raise
        await asyncio.sleep(flood.seconds)
    return await call(*arguments)


def _refused(subject: str, outcome: str, failure: Failure) -> Finding:
    match failure:
        case Upgraded():
            fact = f"{outcome}: the group has become a supergroup"
            return fail(subject, fact, f"Use --chat {failure.new_id}.")
        case NoPhotos():
            return note(subject, f"{outcome}: {failure}", "This group gets its table as text.")
        case Unusable():
            advice = "Check the id. Start the bot in that chat, or add it there and let it write."
        case _:
            advice = "Try again. If it stays so, report this line as a fault of the bot."
    return fail(subject, f"{outcome}: {failure}", advice)
