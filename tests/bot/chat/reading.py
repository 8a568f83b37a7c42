"""What the chat would show of the bench's latest table. Nothing is sent."""

import html
import re
from typing import NamedTuple

import pytest

from bot.chat.delivery.notices import NoticeSender
from bot.chat.frontend import word_notices
from bot.chat.hand.screens import hand_screen
from bot.chat.hand.table_screens import table_screen
from bot.chat.lobby.screens import lobby_screen
from bot.chat.standings.board_screens import OpenBoard, rating_screen
from bot.chat.standings.result_screens import result_screen
from bot.core.refusals import Refused
from bot.locales import locale_for, locale_of
from bot.wording.refusals import explain
from engine.scoring.boards import Board
from engine.table.lobby import Lobby
from tests.bot.core.shortcuts import fresh
from tests.bot.story.people import plain


class SentFrame(NamedTuple):
    text: str
    labels: list[list[str]]
    html: str

    def has_button(self, words):
        return any(words in label for row in self.labels for label in row)


def shown(screen):
    """Without the Mini App's button, as in a bot that has none."""
    rows = [[b for b in row if not getattr(b.action, "to_app", False)] for row in screen.rows]
    labels = [[plain(button.label) for button in row] for row in rows if row]
    markup = str(screen.text)
    return SentFrame(plain(html.unescape(re.sub("<[^>]+>", "", markup))), labels, markup)


async def hand(bench, person, opened=None):
    snapshot = await bench.snapshot(person)
    locale = locale_of(snapshot.players[person.id])
    return shown(hand_screen(locale, snapshot, snapshot.seat, opened))


async def sees(bench, person):
    return (await hand(bench, person)).text


async def group_sees(bench):
    """The lobby or the table."""
    snapshot = await bench.snapshot()
    locale, group = locale_of(snapshot.group), snapshot.group
    if isinstance(snapshot.table, Lobby):
        return shown(lobby_screen(locale, snapshot, group, None)).text
    return shown(table_screen(locale, snapshot, group)).text


async def result(bench, reader):
    summary = await bench.core.standings.archive.summary(bench.table_id)
    return shown(result_screen(locale_of(reader), summary, reader)).text


async def toast(attempt):
    """The words for a refusal."""
    with pytest.raises(Refused) as refused:
        await attempt
    return plain(explain(locale_for("en"), refused.value))


async def notices(bench, reader):
    """All that a player or a group has been told, in the words of the chat."""
    word_notices(sender := NoticeSender(None, None), bench.core)
    texts = []
    for chat, stored in bench.notices:
        if chat == reader.chat:
            kind, wording = sender.wordings[stored["kind"]]
            texts.append(shown(await wording(locale_of(reader), kind(**stored), reader)).text)
    return "\n\n".join(texts)


async def rating(bench, asker, page=0, **which):
    """The board of all players, as /rating shows it."""
    asker = await fresh(bench, asker)
    rows = await bench.core.standings.boards.rating(asker, Board(**which), page)
    tap = OpenBoard(here=False, page=page, **which)
    return shown(rating_screen(locale_of(asker), tap, rows, None)).text
