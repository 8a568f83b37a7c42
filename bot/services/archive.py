"""Games that have ended. Nothing of a running game can be had here."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.services.players import Players
from bot.services.refusals import Reason, Refused
from bot.services.scenes import Scene, Scenes
from storage import games, profiles, results, tables
from storage.database import Database
from storage.model.people import Player
from storage.model.table import Phase
from storage.results import Result

LISTED = 6


@dataclass(frozen=True, slots=True)
class Summary:
    """What the result of a game tells."""

    scene: Scene
    results: Mapping[int, Result]
    achievements: Mapping[int, list[str]]
    """Those that each player earned with it."""
    series_fools: list[int | None]


@dataclass(frozen=True, slots=True)
class History:
    number: int
    games: list[tuple[Scene, Result]]
    more: bool


class Archive:
    def __init__(self, db: Database, players: Players, scenes: Scenes) -> None:
        self._db = db
        self._players = players
        self._scenes = scenes

    async def summary(self, table_id: int) -> Summary:
        db, scene = self._db.reader, await self._scenes.of(table_id)
        earned = {p: await profiles.achievements(db, p) for p in scene.table.people}
        return Summary(
            scene,
            {result.player_id: result for result in await results.of_table(db, table_id)},
            {
                p: [name for name, at in all_.items() if at == table_id]
                for p, all_ in earned.items()
            },
            await games.series_fools(db, scene.table),
        )

    async def history(self, player: Player, number: int) -> History:
        found = await results.of_player(self._db.browser, player.id, number * LISTED, LISTED + 1)
        listed = [(await self._scenes.of(result.table_id), result) for result in found[:LISTED]]
        return History(number, listed, more=len(found) > LISTED)

    async def with_token(self, token: str, reader: Player) -> Scene:
        """A group has seen its tables' tokens. Other games are for their players and moderators."""
        if not (table_id := await tables.id_of(self._db.reader, token)):
            raise Refused(Reason.STALE)
        scene = await self._scenes.of(table_id)
        if scene.table.phase not in (Phase.FINISHED, Phase.STOPPED):
            raise Refused(Reason.STILL_RUNNING if scene.table.live else Reason.STALE)
        if not (
            scene.table.group_id
            or scene.table.seat(reader.id)
            or self._players.is_moderator(reader)
        ):
            raise Refused(Reason.NOT_SEATED)
        return scene
