"""Who can be dealt in at a game night, and why not."""

from dataclasses import dataclass

from bot.core.clocks import Clocks
from bot.core.money.wallets import Wallets
from bot.core.people import Player
from bot.core.people.players import Players
from bot.core.refusals import Reason, Refused
from bot.core.tables.store import TableStore
from engine.table import Absence, Event, EventKind, Signup, Stage
from storage import events
from storage.database import Database

# How long a game may take. Nobody is dealt in if their tournament starts sooner.
GAME_SECONDS = 15 * 60


@dataclass
class Attendance:
    _db: Database
    _players: Players
    _wallets: Wallets
    _tables: TableStore
    _clocks: Clocks

    async def check_answer(self, night: Event, player: Player) -> None:
        """Refuse the answer of one who cannot play. Until the start they may be in a game."""
        if (signup := night.signup_of(player.id)) and signup.table_id:
            raise Refused(Reason.DEALT_IN)
        if self._tables.is_playing(player.id):
            if night.stage is Stage.RUNNING:
                raise Refused(Reason.FINISH_FIRST)
        elif (held := await self._wallets.top_up(player.id)) < night.setup.stake:
            raise Refused(Reason.TOO_FEW_CREDITS, due=night.setup.stake, held=held)

    async def absence(self, night: Event, signup: Signup) -> Absence | None:
        """None if they can be dealt in now."""
        player = await self._players.get(signup.player_id)
        if not self._players.can_reach(player):
            return Absence.UNREACHABLE
        if duty := await self.other_duty(night, player.id):
            return duty
        if not signup.here_at:
            return Absence.SILENT
        return Absence.SHORT if await self._wallets.top_up(player.id) < night.setup.stake else None

    async def other_duty(self, night: Event, player_id: int) -> Absence | None:
        """What else the player is playing, if that would keep them from the night's next deal."""
        if self._tables.is_playing(player_id):
            return Absence.BUSY
        # A night's game could make them forfeit a match, and lose their entry fee.
        deal_at = max(night.starts_at, self._clocks.now())
        has_a_match_ahead = any(
            cup.seed_of(player_id) in cup.bracket.next_matches
            if cup.stage is Stage.RUNNING
            else cup.starts_at - deal_at < GAME_SECONDS
            for cup in await events.entered_by(self._db.reader, EventKind.TOURNAMENT, player_id)
        )
        return Absence.IN_TOURNAMENT if has_a_match_ahead else None
