"""Talk during a game: text typed in private, set phrases and mutes."""

from dataclasses import dataclass
from typing import Annotated

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.types import Message, Update

from bot.chat.delivery.tables import TableMessages, own_key
from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu
from bot.chat.hand.live import LiveGames
from bot.chat.hand.talk_screens import stray_text
from bot.chat.updates.caller import Caller, HandPlaced
from bot.core.messages import SentMessage
from bot.core.refusals import Refused
from bot.core.tables.wiring import TableServices
from engine.table import AnyPublicTable, PublicTable

# Opening the talk menu, and closing any.
TALK_MENUS = {HandMenu.TALK, None}


@dataclass
class TalkHandlers:
    tables: TableServices
    messages: TableMessages
    games: LiveGames

    def register(self, router: Router) -> None:
        router.message.register(self.say_typed, _is_typed)

    async def open_or_close(
        self, caller: Caller, tap: Annotated[buttons.OpenHandMenu, F.menu.in_(TALK_MENUS)]
    ) -> None:
        """Unlike the hand's other menus, this one is also for those who have gone out."""
        await self.tables.talk.check_seat(caller.player, tap.table)
        self.games.explain_unsaid(tap.table, caller.player.id, None)
        self.games.open(tap.table, caller.player.id, tap.menu)

    async def say_phrase(self, caller: Caller, tap: buttons.SayPhrase) -> None:
        await self.tables.talk.check_seat(caller.player, tap.table)
        await self.tables.talk.say(caller.player, tap.table, tap.phrase)
        self.games.open(tap.table, caller.player.id, None)

    async def mute(self, caller: Caller, tap: buttons.Mute) -> None:
        await self.tables.talk.mute(caller.player, tap.table, tap.player, on=tap.on)

    async def say_typed(self, caller: Caller, event_update: Update) -> HandPlaced | None:
        """A message that is passed on is deleted. A refused one stays, and the hand says why."""
        player, message = caller.player, event_update.message
        assert message
        if not isinstance(table := await self._table_meant(caller), PublicTable):
            caller.reply(stray_text(caller.locale))
            return None
        why = None
        try:
            await self.tables.talk.say(player, table.id, message.text or "")
        except Refused as refused:
            # A copy, since the traceback would keep the typed text in memory.
            why = Refused(refused.reason, **refused.details)
        self.games.explain_unsaid(table.id, player.id, why)
        self.messages.catch_up(player.id)
        if why or self.messages.is_covered(own_key(table.id, player.id)):
            self.messages.bring_down(table.id, player.id)
        if not why:
            # Not through the chat's queue, where it could hold up a prompt.
            await caller.client.delete(SentMessage(message.chat.id, message.message_id))
        return HandPlaced()

    async def _table_meant(self, caller: Caller) -> AnyPublicTable | None:
        """The hand that is replied to, else their live game, else the hand at the chat's bottom."""
        player, table_id = caller.player, (await caller.place(self.messages)).table_id
        if not table_id and (live := self.tables.directory.followed_by(player.id)):
            return live
        if not (table_id := table_id or await self.messages.subject_at_the_bottom(caller.chat)):
            return None
        table = (await self.tables.snapshots.of(table_id)).table
        return table if table.live and table.seat(player.id) else None


async def _is_typed(message: Message) -> bool:
    """One's own words in private: not a command, and not something forwarded."""
    own = not (message.forward_origin or message.via_bot)
    return message.chat.type == ChatType.PRIVATE and own and (message.text or "/")[0] != "/"
