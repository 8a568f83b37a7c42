"""What is always in sight, and the player's own games."""

from typing_extensions import TypedDict

from bot.core.tables.over_days import ListedGame
from bot.miniapp.frames import Person, Standing
from bot.miniapp.people import standing_of
from bot.miniapp.replies.asker import Asker, Sum, sum_of
from bot.miniapp.replies.tables import TableRow, table_row
from bot.miniapp.topics import About
from bot.wording.names import name_of
from bot.wording.over_days import game_name, standing
from bot.wording.set_aside import how_it_stands
from bot.wording.setup import describe


class Purse(Sum):
    person: Person
    standing: Standing
    bonus: Sum | None
    """Today's, unless it has been taken."""
    requests: int
    """How many people ask to be the player's friend."""
    moves: int
    """How many games over days wait for the player."""


class SetAside(TypedDict):
    table: int
    opponents: list[str]
    trump: str
    rules: str
    position: str
    at: float


class DaysRow(TypedDict):
    table: int
    name: str
    others: list[Person]
    standing: str
    to_move: bool
    due: int | None
    """When the clock that the game waits for runs out."""


class Games(TypedDict):
    over_days: list[DaysRow]
    set_aside: list[SetAside]
    invitations: list[TableRow]
    newcomer: bool


async def purse(asker: Asker) -> Purse:
    asker.follow(About.DAY)
    asker.follow(About.TURNS, asker.viewer.id)
    viewer, wallets = asker.viewer, asker.core.money.wallets
    bonus = wallets.bonus_due(viewer)
    return {
        **sum_of(await wallets.of(viewer.id)),
        "person": asker.person(viewer),
        "standing": standing_of(asker.locale, viewer.rating),
        "bonus": sum_of(bonus) if bonus else None,
        "requests": await asker.core.circle.count_requests(viewer),
        "moves": await asker.core.tables.over_days.count_waiting(viewer),
    }


async def online(asker: Asker) -> int:
    count = asker.topics.online
    asker.follow(About.ONLINE)
    return max(1, count)  # the viewer may have come since the count


async def games(asker: Asker) -> Games:
    _, viewer, snapshots = asker.locale, asker.viewer, asker.core.tables.snapshots
    asker.follow(About.TURNS, viewer.id)
    return {
        "over_days": [
            _days_row(asker, game) for game in await asker.core.tables.over_days.of(viewer)
        ],
        "set_aside": [
            {
                "table": game.table.id,
                "opponents": [name_of(_, p) for p in game.players.values() if p.computer],
                "trump": str(game.view.trump_card),
                "rules": describe(_, game.table.setup, 0, ("deck", "transfer", "teams")),
                "position": how_it_stands(_, game),
                "at": game.table.touched_at,
            }
            for game in await snapshots.set_aside_by(viewer.id)
        ],
        "invitations": [table_row(asker, each) for each in await snapshots.awaiting(viewer.id)],
        "newcomer": await asker.core.coach.lessons.is_offered(viewer),
    }


def _days_row(asker: Asker, game: ListedGame) -> DaysRow:
    snapshot, viewer_id = game.snapshot, asker.viewer.id
    others = (snapshot.players[p] for p in snapshot.table.player_ids if p != viewer_id)
    return {
        "table": snapshot.table.id,
        "name": game_name(asker.locale, snapshot, viewer_id),
        "others": list(asker.people(others).values()),
        "standing": standing(asker.locale, game),
        "to_move": game.to_move,
        "due": None if game.left is None else round(snapshot.now + game.left),
    }
