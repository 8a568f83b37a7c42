"""Every screen shows the latest state: what is in the chat is what would be drawn afresh."""

import asyncio
import re

from bot.chat.events.screens import event_screen
from bot.chat.hand.screens import hand_screen
from bot.chat.hand.table_screens import table_screen
from bot.chat.lobby.buttons import LobbyMenu
from bot.chat.lobby.screens import lobby_screen
from bot.chat.ui.screen import Link
from bot.core.chats import Chat
from bot.core.messages import MessageKey
from bot.locales import locale_of
from bot.miniapp.table_frame import game_of, private_of, public_of
from bot.sandbox import formatting
from engine.table.lobby import Lobby
from engine.table.table import Table
from tests.bot.story.people import plain
from tests.simulation.hands import GAP, taps
from tests.simulation.host import described

CALL_SECONDS = 2
# A countdown is the client's to keep current, and emoji (reactions, badges) wait for a move.
# The bot's name is added to links and commands only as a message is sent.
UNCOMPARED = re.compile(r"[⏱⏰⏳].*|@durak_bot|https://\S+|[^\w♠♥♣♦←?]")
COMPARED_IN_A_FRAME = ("table", "hand", "pairs", "talon", "legal", "duty", "present")


class Screens:
    def __init__(self, telegram, app, people, unmuted_at):
        self.compared = 0
        self._telegram = telegram
        self._unmuted_at = unmuted_at
        self._people = {person.user.id: person for person in people}
        self._core = app.core
        self._chat = app.chat

    async def stale(self):
        """What is wrong with each live screen, once its chat's queue is empty."""
        keys = [key for key in await self._sent() if key.subject == "event"]
        keys += [
            MessageKey(table.id, chat)
            for table in self._core.tables.store.live
            for chat in [
                table.shown_in and Chat.of_group(table.shown_in),
                *map(Chat.of_player, _with_a_screen(table)),
            ]
            if chat
        ]
        return list(filter(None, await asyncio.gather(*map(self._lasting_fault, keys))))

    async def _lasting_fault(self, key):
        """A call may be under way, so only the same fault twice in a row is one."""
        earlier = None
        while fault := await self._fault(key):
            if fault == earlier:
                return f"{key}: {fault}"
            earlier = None if self._chat.queues.backlog(key.chat) else fault
            await asyncio.sleep(CALL_SECONDS)
        return None

    async def _fault(self, key):
        core = self._core
        sent = (await self._sent()).get(key)
        owners = core.people.groups if key.chat.in_group else core.people.players
        reader = await owners.get(key.chat.owner_id)
        if not reader.telegram_id or not (screen := await self._afresh(key, reader)):
            return None
        if (
            key.subject == "table"
            and not key.chat.in_group
            and reader.id in core.people.players.viewers
        ):
            return await self._page_fault(key.subject_id, reader)
        chat = self._telegram.chats[reader.telegram_id]
        is_sent = sent and sent.telegram_id == chat.id
        message = is_sent and chat.messages.get(sent.message_id)
        written_at = (message.edit_date or message.date) if message else 0
        if written_at < self._unmuted_at.get(chat, 0):
            return None  # nothing tells the bot that it may write again; the next change tries
        if not is_sent and await self._topic_is_gone(key, chat):
            return None  # the game goes on in private
        if not is_sent:
            # An account that was made in the Mini App may not have opened its chat yet.
            app_only = chat.private and not (reader.reachable or any(reader.status_at))
            return None if app_only else "there is no message"
        if not message:
            return None  # Telegram tells no bot of a deletion; the next edit finds it out
        self.compared += 1
        due = _due(screen, bool(message.photo))
        data = [button.data for button in taps(message)]
        shown = _gist(message.text), data, message.photo
        return None if shown == due else f"it shows\n{shown}\nand should show\n{due}"

    async def _topic_is_gone(self, key, chat):
        if key.subject != "table" or not key.chat.in_group:
            return False
        table = await self._core.tables.store.get(key.subject_id)
        return not isinstance(table, Lobby) and table.topic and table.topic not in chat.topics

    async def _page_fault(self, table_id, reader):
        """Their chat waits while they are in the Mini App, where they see only their own seat."""
        page, snapshots = self._people[reader.telegram_id].page, self._core.tables.snapshots
        if not (page and page.works):
            return "its player counts as being in the app, and is not"
        if snapshots.seated_at(reader.id) != table_id:
            return None
        self.compared += 1
        snapshot = await snapshots.of(table_id, reader.id)
        if isinstance(table := snapshot.table, Lobby):
            due = {"table": table_id, "players": len(table.seats), "terms": table.setup.fingerprint}
        else:
            position = snapshot.position
            parts = public_of(position), private_of(position, snapshot.hand)
            afresh = game_of(locale_of(reader), snapshot) | parts[0]["fields"] | parts[1]["fields"]
            due = {field: afresh[field] for field in COMPARED_IN_A_FRAME}
        frame = page.frame | {"players": len(page.frame.get("players", ()))}
        shown = {field: frame.get(field) for field in due}
        return None if shown == due else f"its page shows\n{shown}\nand should show\n{due}"

    async def _afresh(self, key, reader):
        """None if its table, tournament or game night is over."""
        _, core = locale_of(reader), self._core
        if key.subject == "table":
            return await self._table_screen(_, key, reader)
        page = await core.events.pages.of(reader, key.subject_id)
        return event_screen(_, page) if page.event.live else None

    async def _table_screen(self, _, key, reader):
        viewer_id = None if key.chat.in_group else reader.id
        snapshot = await self._core.tables.snapshots.of(key.subject_id, viewer_id)
        table = snapshot.table
        if not table.live:
            return None
        if isinstance(table, Lobby):
            usual = LobbyMenu.COMPUTERS if table.long_wait else None
            return lobby_screen(_, snapshot, reader, self._chat.lobbies._menus.get(table.id, usual))
        if key.chat.in_group:
            return table_screen(_, snapshot, reader)
        opened = self._chat.games.opened(table.id, reader.id)
        advice, unsaid = self._core.coach.hints.shown(snapshot), self._chat.games._unsaid.get(key)
        return hand_screen(_, snapshot, snapshot.seat, opened, advice, unsaid)

    async def _sent(self):
        index = self._core.infra.messages
        return await index.all("table") | await index.all("event")


def _with_a_screen(table):
    """In a group's lobby, only those who are asked for their Ready."""
    everyone = isinstance(table, Table) or not table.shown_in
    return [player_id for player_id in table.people if everyone or not table.seat(player_id).ready]


def _due(screen, as_a_photo):
    photo = screen.photo if as_a_photo else None
    text = formatting.parse(photo.caption if photo else screen.text, "HTML").text
    actions = [button.action for row in screen.rows for button in row]
    data = [action.pack() for action in actions if not isinstance(action, Link)]
    return _gist(text), [each for each in data if each != GAP], photo and described(photo.picture)


def _gist(text):
    return " ".join(UNCOMPARED.sub(" ", plain(text)).split())
