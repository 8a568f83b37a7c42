"""The ladder of opponents."""

from typing_extensions import TypedDict

from bot.core.coach.ladder import Climb
from bot.locales import Locale
from bot.miniapp.replies.asker import Asker
from bot.wording import ladder as words
from bot.wording.characters import PERSONAS
from engine.ai import Character
from engine.coach.ladder import RUNGS, Rung


class Opponent(TypedDict):
    character: Character
    name: str
    habit: str
    greeting: str
    variant: str | None
    prospect: str
    beaten: bool
    open: bool


class Ladder(TypedDict):
    progress: str
    next: int
    """An index of `rungs`."""
    rungs: list[Opponent]


async def ladder(asker: Asker) -> Ladder:
    _, climb = asker.locale, await asker.core.coach.ladder.of(asker.viewer)
    return {
        "progress": words.progress(_, climb),
        "next": climb.next.number - 1,
        "rungs": [_opponent(_, climb, rung) for rung in RUNGS.values()],
    }


def _opponent(_: Locale, climb: Climb, rung: Rung) -> Opponent:
    persona = PERSONAS[rung.character]
    return {
        "character": rung.character,
        "name": _(persona.name),
        "habit": _(persona.habit),
        "greeting": _(persona.greeting),
        "variant": words.variant(_, rung),
        "prospect": words.prospect(_, climb, rung),
        "beaten": climb.has_beaten(rung),
        "open": climb.is_open(rung),
    }
