"""The player's record, achievements and past games."""

from collections import Counter

from typing_extensions import TypedDict

from bot.core.standings.archive import PastGame
from bot.core.standings.profiles import Profile, PublicProfile
from bot.locales import Locale
from bot.miniapp.frames import Person, Standing
from bot.miniapp.people import standing_of
from bot.miniapp.replies.asker import Asker, Paged, paged
from bot.wording.boards import VARIANTS
from bot.wording.names import full_name
from bot.wording.results import ACHIEVEMENT_WORDS
from engine.scoring.achievements import BEST_STREAK, GAMES, STREAK, Outcome, Variant
from engine.scoring.boards import Contest

# Each is read whole, to learn who sat there.
GAMES_LISTED = 10


class Tally(TypedDict):
    games: int
    wins: int
    fools: int


class VariantTally(Tally):
    label: str


class Honour(TypedDict):
    contest: Contest
    place: int
    times: int


class Record(Tally):
    standing: Standing
    rank: int | None
    streak: int
    best_streak: int
    variants: list[VariantTally]
    honours: list[Honour]


class Achievement(TypedDict):
    name: str
    title: str
    task: str


class Progress(Achievement):
    earned: bool
    done: int
    goal: int
    coins: int


class Partner(TypedDict):
    person: Person
    wins: str


class OwnProfile(TypedDict):
    person: Person
    record: Record
    graph: list[tuple[float, int]]
    """When the rating changed, and to what."""
    achievements: list[Progress]
    partner: Partner | None


class GameRow(TypedDict):
    token: str
    at: float
    variant: str
    others: list[Person]
    outcome: Outcome | None
    """Null if the game was stopped."""
    voided: bool
    credits: int
    points: int


class History(Paged):
    rows: list[GameRow]


async def profile(asker: Asker) -> OwnProfile:
    _, viewer, profiles = asker.locale, asker.viewer, asker.core.standings.profiles
    own, partner = await profiles.of(viewer), None
    if own.best_partner:
        best, wins = own.best_partner
        partner = Partner(person=asker.person(best), wins=_.plural("{n} win", "{n} wins", wins))
    return {
        "person": asker.person(viewer) | {"name": full_name(_, viewer)},
        "record": record_of(_, viewer.rating, own),
        "graph": await profiles.rating_history(viewer),
        "achievements": [
            {**achievement_of(_, name), "earned": earned, "done": done, "goal": goal, "coins": pay}
            for name, earned, done, goal, pay in own.progress
        ],
        "partner": partner,
    }


async def history(asker: Asker, page: int) -> History:
    found = await asker.core.standings.archive.history(asker.viewer, page, GAMES_LISTED)
    return {**paged(found), "rows": [_game_row(asker, game) for game in found.rows]}


def record_of(_: Locale, rating: int, profile: Profile | PublicProfile) -> Record:
    tallies = Counter(profile.tallies)

    def tally(variant: Variant | None) -> Tally:
        names = GAMES, Outcome.WIN, Outcome.FOOL
        games, wins, fools = (tallies[variant.tally(n) if variant else n] for n in names)
        return {"games": games, "wins": wins, "fools": fools}

    honours = Counter((each.place, each.contest) for each in profile.honours if each.place <= 3)
    return {
        **tally(None),
        "standing": standing_of(_, rating),
        "rank": profile.rank,
        "streak": tallies[STREAK],
        "best_streak": tallies[BEST_STREAK],
        "variants": [
            {**tally(variant), "label": _(label)}
            for variant, label in VARIANTS.items()
            if tally(variant)["games"]
        ],
        "honours": [
            {"contest": contest, "place": place, "times": times}
            for (place, contest), times in sorted(honours.items())
        ],
    }


def achievement_of(_: Locale, name: str) -> Achievement:
    title, task = ACHIEVEMENT_WORDS[name]
    return {"name": name, "title": _(title), "task": _(task)}


def _game_row(asker: Asker, game: PastGame) -> GameRow:
    people, result = asker.people(game.players), game.result
    return {
        "token": game.token,
        "at": game.at,
        "variant": asker.locale(VARIANTS[Variant.of(game.rules)]),
        "others": [people[p.id] for seat, p in enumerate(game.players, 1) if seat != game.seat],
        "outcome": result.outcome if result else None,
        "voided": bool(result and result.voided),
        "credits": result.credits if result else 0,
        "points": result.points if result else 0,
    }
