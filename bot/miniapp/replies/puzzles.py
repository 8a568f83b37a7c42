"""A puzzle, step by step for the table."""

from typing import Literal

from typing_extensions import TypedDict

from bot.core.puzzles import names
from bot.core.standings.replays import Position
from bot.miniapp import frames
from bot.miniapp.replies.asker import Asker
from bot.miniapp.replies.replay import Step, step_of
from bot.miniapp.topics import About
from bot.wording import puzzles as words
from engine.ai import Character


class Share(TypedDict):
    text: str
    link: str


class Puzzle(TypedDict):
    name: str
    version: int
    """A move repeats it."""
    title: str
    stars: str
    people: list[frames.Player]
    seat: int
    steps: list[Step]
    """From the puzzle's position on."""
    legal: list[str]
    state: Literal["open", "refuted", "solved"]
    verdict: str | None
    note: str | None
    share: Share | None
    reminded: bool | None
    """Null unless it is today's."""
    next: str | None


class Daily(TypedDict):
    name: str
    standing: str


async def daily(asker: Asker) -> Daily:
    asker.follow(About.DAY)
    today = await asker.core.puzzles.solving.today(asker.viewer)
    return {"name": str(today.day), "standing": words.standing(asker.locale, today)}


async def puzzle(asker: Asker, puzzle: str) -> Puzzle:
    _, viewer = asker.locale, asker.viewer
    asker.follow(About.DAY)
    page = await asker.core.puzzles.solving.page(viewer, names.parse(puzzle))
    attempt, seat, boast = page.attempt, page.puzzle.seat, words.boast(_, page)
    games = [attempt.game(page.puzzle, n) for n in range(len(attempt.moves) + 1)]
    shown = list({len(game.history): Position.of(game) for game in games}.values())
    told = [len(position.view.history) for position in (shown[0], *shown)]
    opponent: frames.Person = {
        "handle": "",
        "name": _(words.OPPONENT),
        "badge": "",
        "face": Character.DRAGON,
        "computer": True,
    }
    return {
        "name": str(page.name),
        "version": attempt.version,
        "title": words.title(_, page.name),
        "stars": words.stars(page.puzzle.stars),
        "people": [
            {
                **(asker.person(viewer) if each == seat else opponent),
                "side": None,
                "theme": viewer.preferences.theme,
            }
            for each in page.game.deal.seats
        ],
        "seat": seat,
        "steps": list(map(step_of, shown, told)),
        "legal": [move.without_seat for move in page.game.legal_moves(seat) if attempt.is_open],
        "state": "open" if attempt.is_open else "solved" if attempt.solved else "refuted",
        "verdict": words.verdict(_, page),
        "note": words.promise(_, page),
        "share": {"text": boast, "link": asker.links.daily()} if boast else None,
        "reminded": page.reminded if page.is_todays else None,
        "next": str(page.next) if page.next else None,
    }
