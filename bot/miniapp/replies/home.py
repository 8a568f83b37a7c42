"""What is always in sight, and the player's own games."""

from typing_extensions import TypedDict

from bot.miniapp.frames import Person, Standing
from bot.miniapp.people import standing_of
from bot.miniapp.replies.asker import Asker, Sum, sum_of
from bot.miniapp.replies.tables import TableRow, table_row
from bot.miniapp.topics import About
from bot.wording.names import name_of
from bot.wording.set_aside import how_it_stands
from bot.wording.setup import describe


class Purse(Sum):
    person: Person
    standing: Standing
    bonus: Sum | None
    """Today's, unless it has been taken."""
    requests: int
    """How many people ask to be the player's friend."""


class SetAside(TypedDict):
    table: int
    opponents: list[str]
    trump: str
    rules: str
    position: str
    at: float


class Games(TypedDict):
    set_aside: list[SetAside]
    invitations: list[TableRow]
    newcomer: bool


async def purse(asker: Asker) -> Purse:
    asker.follow(About.DAY)
    viewer, wallets = asker.viewer, asker.core.money.wallets
    bonus = wallets.bonus_due(viewer)
    return {
        **sum_of(await wallets.of(viewer.id)),
        "person": asker.person(viewer),
        "standing": standing_of(asker.locale, viewer.rating),
        "bonus": sum_of(bonus) if bonus else None,
        "requests": await asker.core.circle.count_requests(viewer),
    }


async def online(asker: Asker) -> int:
    count = asker.topics.online
    asker.follow(About.ONLINE)
    return max(1, count)  # the viewer may have come since the count


async def games(asker: Asker) -> Games:
    _, viewer, snapshots = asker.locale, asker.viewer, asker.core.tables.snapshots
    return {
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
