"""A group's warnings to a player: their wording, and taking them down once they are not true."""

from collections.abc import Callable

from bot.chat.delivery.budgets import Urgency
from bot.chat.delivery.live import LiveMessages
from bot.chat.delivery.notices import NoticeSender, Reader
from bot.chat.delivery.queues import ChatQueues
from bot.chat.delivery.sender import ChatSender
from bot.chat.hand.table_screens import to_my_hand
from bot.chat.ui.screen import Screen
from bot.chat.ui.text import mention, spaced
from bot.core.core import Core
from bot.core.messages import MessageKey
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.tables.changes import Change
from bot.core.tables.notices import CannotReach, TimeIsShort
from bot.locales import Locale
from engine.table import Seat

GroupWarning = TimeIsShort | CannotReach

_IS_TRUE: dict[type[GroupWarning], Callable[[Seat, Player], bool]] = {
    TimeIsShort: lambda seat, _player: bool(seat.turn_clock and seat.turn_clock.warned),
    CannotReach: lambda _seat, player: not player.reachable,
}


def register(notices: NoticeSender, players: Players) -> None:
    @notices.words(CannotReach)
    async def cannot_reach(_: Locale, notice: CannotReach, reader: Reader) -> Screen:
        text = _(
            "{name}, I cannot send you your cards. Unblock me, or you may lose on time.",
            name=mention(_, await players.get(notice.player_id)),
        )
        return to_my_hand(_, text)

    @notices.words(TimeIsShort)
    async def time_is_short(_: Locale, notice: TimeIsShort, reader: Reader) -> Screen:
        name = mention(_, await players.get(notice.player_id))
        text = _("{name}, the table is waiting for you, and your time is running out.", name=name)
        return to_my_hand(_, spaced("⏰", text))


class GroupWarnings(LiveMessages):
    """The warnings of one kind. They are sent as notices, and their subject is the player."""

    def __init__(
        self, queues: ChatQueues, core: Core, notices: NoticeSender, kind: type[GroupWarning]
    ) -> None:
        super().__init__(queues, core)
        self.subject = kind.kind
        self._is_true = _IS_TRUE[kind]
        self._tables = core.tables.directory
        self._players = core.people.players
        notices.after_sending(
            kind, lambda notice, chat, sent: self.adopt(notice.player_id, chat, sent)
        )
        core.tables.snapshots.watchers.add(self._table_changed)
        self._players.watchers.add(lambda _old, new: self.redraw_subject(new.id, Urgency.REPLY))

    def _table_changed(self, change: Change) -> None:
        for player_id in change.new.people if self._messages else ():
            self.redraw_subject(player_id, Urgency.REPLY)

    async def _draw(self, sender: ChatSender, key: MessageKey) -> None:
        player = await self._players.get(key.subject_id)
        table = self._tables.game_of(player.id)
        plays_here = table and table.shown_in == key.chat.owner_id
        if not (table and plays_here and self._is_true(table.seat_of(player.id), player)):
            await self.take_down(sender, key)
