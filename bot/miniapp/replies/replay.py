"""A game that has ended: step by step for the table, its review, and the check of its deal."""

from bisect import bisect_right

from typing_extensions import TypedDict

from bot.core.puzzles.names import Ending
from bot.core.standings.replays import Position as ReplayPosition
from bot.core.standings.replays import steps_of
from bot.locales import Locale
from bot.miniapp import frames
from bot.miniapp.replies.asker import Asker
from bot.miniapp.table_frame import event_of, position_of
from bot.wording.coach import chances, explanation, move_text, review_note
from bot.wording.setup import describe
from engine.coach.review import Moment as CostlyChoice
from engine.coach.review import advice_at, view_at
from engine.scoring.medals import medals
from engine.table import Table


class Step(frames.Position):
    hands: list[list[str]]
    """By seat, from the first."""
    medals: list[int | None]
    events: list[frames.GameEvent]
    """What has happened since the step before."""


class Replay(TypedDict):
    at: float
    rules: str
    people: list[frames.Player]
    seat: int | None
    """The viewer's."""
    steps: list[Step]
    losers: tuple[int, ...] | None
    """Null if the game was stopped."""


class Choice(TypedDict):
    move: str
    chance: str


class Moment(TypedDict):
    step: int
    """The one in which the choice was to be made."""
    played: Choice
    better: Choice
    why: str
    puzzle: str | None
    """Its name, if a certain win was thrown away."""


class Review(TypedDict):
    note: str | None
    """Null until there is a review."""
    under_way: bool
    moments: list[Moment]
    graph: list[tuple[int, float]]
    """Steps, each with the viewer's chances there."""


class Deal(TypedDict):
    fair: bool
    hash: str
    secret: str


async def replay(asker: Asker, token: str) -> Replay:
    snapshot, positions = await asker.core.standings.replays.whole(asker.viewer, token)
    table, rules = snapshot.table, snapshot.table.setup.rules
    people = asker.people(snapshot.players.values())
    told = [0, *(len(position.view.history) for position in positions)]
    return {
        "at": table.touched_at,
        "rules": describe(asker.locale, table.setup, snapshot.turn_seconds),
        "people": [
            {
                **people[player_id],
                "side": rules.side(seat) if rules.teams else None,
                "theme": snapshot.players[player_id].preferences.theme,
            }
            for seat, player_id in enumerate(table.player_ids, 1)
        ],
        "seat": table.number_of(asker.viewer.id) if table.seat(asker.viewer.id) else None,
        "steps": list(map(step_of, positions, told)),
        "losers": table.game.result.losers if table.game.result else None,
    }


async def review(asker: Asker, token: str) -> Review:
    _, viewer, reviews = asker.locale, asker.viewer, asker.core.coach.reviews
    snapshot = await asker.core.standings.archive.with_token(viewer, token)
    under_way = reviews.is_under_way(viewer, snapshot.table.id)
    if not (stored := await reviews.stored(viewer, snapshot)):
        return {"note": None, "under_way": under_way, "moments": [], "graph": []}
    moves_made = [len(step.moves) for step in steps_of(snapshot.table.game)]

    def step_after(moves: int) -> int:
        return bisect_right(moves_made, moves) - 1

    return {
        "note": review_note(_, stored.moments, stored.gave_up),
        "under_way": False,
        "moments": [
            _moment(_, snapshot.table, each, step_after(each.number)) for each in stored.moments
        ],
        "graph": [(step_after(moves), chance) for moves, chance in stored.graph],
    }


async def deal(asker: Asker, token: str) -> Deal:
    checked = await asker.core.standings.replays.record(asker.viewer, token)
    proof = checked.table.proof
    return {"fair": checked.fair, "hash": proof.promise, "secret": proof.secret}


def step_of(position: ReplayPosition, told: int) -> Step:
    view, won = position.view, medals(position.view)
    return {
        **position_of(view),
        "hands": [list(map(str, hand)) for hand in position.hands.values()],
        "medals": [won.get(seat) for seat in position.hands],
        "events": list(map(event_of, view.history[told:])),
    }


def _moment(_: Locale, table: Table, moment: CostlyChoice, step: int) -> Moment:
    game = table.game
    view, (played, better) = view_at(game, moment), chances(_, moment)
    return {
        "step": step,
        "played": {"move": move_text(_, game.moves[moment.number], view), "chance": played},
        "better": {"move": move_text(_, moment.better, view), "chance": better},
        "why": explanation(_, advice_at(game, moment, view), view),
        "puzzle": str(Ending(table.id, moment.number)) if moment.threw_a_win else None,
    }
