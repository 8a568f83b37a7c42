"""Talk on the page: its part of a table's frame, and its requests."""

from dataclasses import dataclass

from bot.core.moderation.reports import Reports
from bot.core.people import Player
from bot.core.refusals import Reason, Refused
from bot.core.tables.snapshots import GameSnapshot
from bot.core.tables.talk import Talk
from bot.locales import Locale
from bot.miniapp import frames, requests
from bot.wording.talk import remark_text
from engine.table.talk import LONGEST_REMARK


def talk_of(_: Locale, snapshot: GameSnapshot) -> frames.Talk | None:
    """None for a spectator, against computers, and after the game."""
    table, players = snapshot.table, snapshot.players
    if not snapshot.seat or table.solo or not table.live:
        return None
    reader = players[snapshot.seat.player_id]
    return {
        "said": [
            {"id": each.id, "seat": table.number_of(each.player_id), "text": remark_text(_, each)}
            for each in snapshot.talk
        ],
        "longest": LONGEST_REMARK if snapshot.typing else 0,
        "muted": [table.number_of(p) for p in table.people if reader.has_muted(players[p])],
    }


@dataclass
class TalkActions:
    _talk: Talk
    _reports: Reports

    async def do(self, player: Player, table_id: int, request: requests.Talking) -> None:
        """Raises Refused."""
        match request:
            case requests.Say():
                await self._talk.say(player, table_id, request.text)
            case requests.SayPhrase():
                await self._talk.say(player, table_id, request.phrase)
            case requests.Mute():
                speaker_id = await self._player_at(player, table_id, request.seat)
                await self._talk.mute(player, table_id, speaker_id, on=request.on)
            case requests.ReportTalk():
                speaker_id = await self._player_at(player, table_id, request.seat)
                await self._reports.file_on_talk(player, table_id, speaker_id)

    async def _player_at(self, player: Player, table_id: int, seat: int) -> int:
        table = await self._talk.check_seat(player, table_id)
        if not 1 <= seat <= len(table.seats):
            raise Refused(Reason.STALE)
        return table.player_at(seat)
