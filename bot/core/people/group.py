"""A Telegram group, as a value."""

from dataclasses import dataclass, field, replace

from bot.core.chats import Chat
from bot.core.people.player import Player
from engine.table import Setup


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    telegram_id: int
    title: str
    language: str
    former_id: int | None = None
    """Its Telegram id before it became a supergroup. Late updates still carry that."""
    present: bool = True
    """Whether the bot is a member."""
    greeted: bool = False
    admins_open: bool = False
    """Whether only admins may open a lobby."""
    pictures: bool = True
    topic: int | None = None
    """Where lobbies open; None is wherever they are asked for."""
    default_setup: Setup | None = None
    last_setup: Setup = field(default_factory=Setup)
    barred: frozenset[int] = frozenset()

    expelled: frozenset[int] = frozenset()
    """Players whom an admin has removed or banned from the chat itself."""
    status_at: tuple[int, int] = (0, 0)
    """The date and update id of the bot's latest joining or leaving."""

    def bars(self, player: Player) -> bool:
        return not self.barred.isdisjoint(player.account_ids)

    def barring(self, player: Player, barred: bool) -> "Group":
        others = self.barred.difference(player.account_ids)
        return replace(self, barred=others | {player.id} if barred else others)

    def has_expelled(self, player: Player) -> bool:
        return not self.expelled.isdisjoint(player.account_ids)

    def shuts_out(self, player: Player) -> bool:
        return self.bars(player) or self.has_expelled(player)

    @property
    def setup(self) -> Setup:
        return self.default_setup or self.last_setup

    @property
    def chat(self) -> Chat:
        return Chat.of_group(self.id)
