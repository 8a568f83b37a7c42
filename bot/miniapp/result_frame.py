"""The result that a game's frame has once the game is over."""

from bot.core.core import Core
from bot.core.people import Player
from bot.core.standings.archive import Summary
from bot.locales import Locale
from bot.miniapp import frames
from bot.miniapp.people import standing_of
from bot.miniapp.wording import without_commands
from bot.wording.coach import lesson_outcome
from bot.wording.ladder import farewell
from bot.wording.results import ACHIEVEMENT_WORDS, stakes_note
from bot.wording.waiting import rematch_called
from engine import View
from engine.scoring.feats import pogony_cards
from engine.scoring.rating import level_of
from engine.table.base import Kind


async def result_of(
    _: Locale, core: Core, viewer: Player, table_id: int, view: View
) -> frames.Result:
    summary = await core.standings.archive.summary(table_id)
    table, result = summary.snapshot.table, view.result
    own, games = summary.results.get(viewer.id), summary.times_the_fool[0]
    series = _.plural("Times the fool in {n} game:", "Times the fool in {n} games:", games)
    verdict, reward = lesson_outcome(_, summary) if table.kind is Kind.LESSON else ("", "")
    return {
        "token": table.token,
        "ending": result.ending if result else "abandoned" if table.abandoned else "stopped",
        "fool": result.fool if result else None,
        "losers": result.losers if result else (),
        "score": summary.team_score if view.rules.teams else None,
        "series": series if games > 1 and not view.rules.teams else None,
        "standing": standing_of(_, viewer.rating) if own and table.setup.stake else None,
        "promoted": bool(own and level_of(viewer.rating - own.points) < level_of(viewer.rating)),
        "pogony": list(map(str, pogony_cards(view))),
        "rows": await _rows(core, viewer, summary, view),
        "note": stakes_note(_, summary),
        "achievements": [
            _(ACHIEVEMENT_WORDS[name][0]) for name in summary.achievements.get(viewer.id, [])
        ],
        "lesson": (without_commands(verdict), reward) if verdict else None,
        "rung": _rung(_, summary),
        "rematch": bool(view.seat) and table.kind.has_rematch,
        "call": await _rematch_call(_, core, viewer, table_id),
    }


def _rung(_: Locale, summary: Summary) -> frames.Rung | None:
    if not (rung := summary.snapshot.table.rung):
        return None
    line, reward, won = farewell(_, summary, rung)
    return {"character": rung.character, "line": line, "reward": reward, "won": won}


async def _rows(core: Core, viewer: Player, summary: Summary, view: View) -> list[frames.Score]:
    snapshot, result = summary.snapshot, view.result
    order = (
        [*result.places, sorted(result.losers, key=lambda seat: seat == result.fool)]
        if result
        else [tuple(view.hand_sizes)]
    )
    rows: list[frames.Score] = []
    for seats in order:
        place = len(rows) + 1
        for seat in seats:
            player = snapshot.players[snapshot.table.player_at(seat)]
            own, known = summary.results.get(player.id), await core.circle.with_(viewer, player)
            rows.append(
                {
                    "seat": seat,
                    "place": place if result and seat not in result.losers else None,
                    "credits": own.credits if own else 0,
                    "points": own.points if own else 0,
                    "fools": summary.times_the_fool[1][seat],
                    "relation": known.relation if known else None,
                }
            )
    return rows


async def _rematch_call(_: Locale, core: Core, viewer: Player, table_id: int) -> str | None:
    for snapshot in await core.tables.snapshots.awaiting(viewer.id):
        if snapshot.table.previous_id == table_id and snapshot.table.host_id:
            return rematch_called(_, snapshot.players[snapshot.table.host_id])
    return None
