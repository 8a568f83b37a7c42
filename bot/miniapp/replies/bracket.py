"""A tournament's bracket, in parts of up to sixteen players, since a phone has room for no more."""

from typing_extensions import TypedDict

from bot.core.events.pages import EventPage
from bot.miniapp.frames import Person
from bot.miniapp.replies.asker import Asker
from bot.wording.events import round_name
from engine.scoring.bracket import BRONZE, FINAL, Match

ROUNDS_A_PART = 4


class Side(TypedDict):
    person: Person
    won: bool
    own: bool


class BracketMatch(TypedDict):
    number: int
    sides: list[Side]
    """Those who are known so far."""
    decided: bool
    dealt: bool
    """Whether there is a game to watch, or once it is decided to replay."""
    forfeit: bool


class Round(TypedDict):
    name: str
    matches: list[BracketMatch]


class Bracket(TypedDict):
    part: int
    parts: int
    """The last part leads to the final."""
    rounds: list[Round]
    bronze: Round | None


def bracket_of(asker: Asker, page: EventPage, part: int | None) -> Bracket:
    """Without `part`, the one in which the viewer plays next, or else where the play is."""
    event, matches = page.event, page.event.bracket.matches
    # Matches are numbered as a heap, so a part is the subtree under one of them.
    sections = (max(matches) + 1) >> ROUNDS_A_PART
    parts = [_subtree(matches, root) for root in range(sections, 2 * sections) if root != FINAL]
    parts.append(_subtree(matches, FINAL))
    part = min(_likeliest(page, parts) if part is None else part, len(parts) - 1)
    bronze = [matches[BRONZE]] if BRONZE in matches and part == len(parts) - 1 else []
    seeds = {seed for each in [*parts[part], bronze] for match in each for seed in match.sides}
    people = asker.people(page.players[event.player_at(seed)] for seed in seeds)

    def side(match: Match, seed: int) -> Side:
        won, player_id = bool(match.verdict and match.verdict.winner == seed), event.player_at(seed)
        return {"person": people[player_id], "won": won, "own": player_id == asker.viewer.id}

    def shown(match: Match) -> BracketMatch:
        return {
            "number": match.number,
            "sides": [side(match, seed) for seed in match.sides],
            "decided": bool(match.verdict),
            "dealt": match.number in event.tables,
            "forfeit": bool(match.verdict and len(match.sides) == 2 and not match.verdict.loser),
        }

    def round_of(some: list[Match]) -> Round:
        return {"name": round_name(asker.locale, some[0]), "matches": list(map(shown, some))}

    return {
        "part": part,
        "parts": len(parts),
        "rounds": list(map(round_of, parts[part])),
        "bronze": round_of(bronze) if bronze else None,
    }


def _subtree(matches: dict[int, Match], root: int) -> list[list[Match]]:
    """The rounds that lead to a match, the earliest first."""
    depths = [depth for depth in range(ROUNDS_A_PART) if root << depth in matches]
    return [[matches[n] for n in range(root << d, (root + 1) << d)] for d in reversed(depths)]


def _likeliest(page: EventPage, parts: list[list[list[Match]]]) -> int:
    event = page.event
    own = page.signup and event.bracket.next_matches.get(event.seed_of(page.signup.player_id))
    wanted = [own] if own else [match for match in event.bracket.matches.values() if match.ready]
    holding = [n for n, part in enumerate(parts) if any(m in wanted for r in part for m in r)]
    return holding[-1 if own else 0] if holding else len(parts) - 1
