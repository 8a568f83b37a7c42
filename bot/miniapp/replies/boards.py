"""The boards: the rating, the season, and a group's championship."""

from typing_extensions import TypedDict

from bot.core.championships.table import TablePage
from bot.core.standings.boards import BoardPage
from bot.core.standings.seasons import PRIZES, TROPHIES
from bot.miniapp.frames import Person
from bot.miniapp.replies.asker import PAGE_SIZE, Asker, Labelled, Paged, Sum, paged, sum_of
from bot.miniapp.topics import About
from bot.wording import championships as words
from bot.wording.boards import MEASURES, PERIODS, VARIANTS, how_to_enter
from bot.wording.names import computer_name
from engine.ai import Level
from engine.scoring.achievements import Variant
from engine.scoring.boards import Board, Measure, Period, Standing
from engine.scoring.championship import Entrant

PAST_LISTED = 24


class BoardRow(TypedDict):
    rank: int | None
    person: Person
    score: int
    note: str | None


class Ranking(Paged):
    rows: list[BoardRow]
    own: BoardRow
    """The viewer's, on whichever page that is. With no score yet, its note says how to get one."""


class RatingBoard(Ranking):
    measures: list[Labelled]
    periods: list[Labelled]
    variants: list[Labelled]


class Prize(Sum):
    places: str
    trophy: bool


class Season(Ranking):
    number: int
    starts_at: int
    ends_at: int
    prizes: list[Prize]


class Winner(TypedDict):
    place: int
    person: Person


class PastSeason(TypedDict):
    number: int
    starts_at: int
    ends_at: int
    winners: list[Winner]


class Title(TypedDict):
    title: str
    person: Person
    fool: bool


class Championship(Ranking):
    period: str
    span: tuple[int, int] | None
    """When it starts and ends, if it is the running one."""
    titles: list[Title]
    notes: list[str]
    past: list[Labelled]


async def board(
    asker: Asker,
    measure: Measure,
    period: Period,
    variant: Variant | None,
    group: int | None,
    page: int,
) -> RatingBoard:
    _, chosen = asker.locale, Board(measure, period, variant, group)
    _follow_scores(asker)
    found = await asker.core.standings.boards.rating(asker.viewer, chosen, page, PAGE_SIZE)
    measures = {str(value): _(label) for value, label in MEASURES.items()} | {
        level: _("Wins against {name}", name=computer_name(_, level)) for level in Level
    }
    return {
        **_ranking(asker, found.board, how_to_enter(_, measure)),
        "measures": [{"value": value, "label": label} for value, label in measures.items()],
        "periods": [{"value": value, "label": _(label)} for value, label in PERIODS.items()],
        "variants": [{"value": value, "label": _(label)} for value, label in VARIANTS.items()],
    }


async def season(asker: Asker, page: int) -> Season:
    _follow_scores(asker)
    _ = asker.locale
    current, found, _now = await asker.core.standings.boards.season(asker.viewer, page, PAGE_SIZE)
    places = [*map(str, range(1, TROPHIES + 1)), f"{TROPHIES + 1}–{len(PRIZES)}"]
    return {
        **_ranking(asker, found, _("Everyone starts at zero. Win a game with a stake to score.")),
        "number": current.id,
        "starts_at": current.starts_at,
        "ends_at": current.ends_at,
        "prizes": [
            {**sum_of(PRIZES[n]), "places": text, "trophy": n < TROPHIES}
            for n, text in enumerate(places)
        ],
    }


async def past_seasons(asker: Asker) -> list[PastSeason]:
    past = await asker.core.standings.boards.past_seasons()
    people = asker.people(winner for each in past for _, winner in each.winners)
    return [
        {
            "number": each.season.id,
            "starts_at": each.season.starts_at,
            "ends_at": each.season.ends_at,
            "winners": [{"place": place, "person": people[p.id]} for place, p in each.winners],
        }
        for each in past
    ]


async def championship(asker: Asker, group: int, closed: int | None, page: int) -> Championship:
    _, viewer, pages = asker.locale, asker.viewer, asker.core.championships.pages
    asker.follow(About.GROUP, group)
    asker.follow(About.DAY)
    notes = [_(words.ABOUT_SKILL, sign=words.SKILL)]
    if closed:
        table = await pages.final(viewer, group, closed, page, PAGE_SIZE)
    else:
        table, _now, planned = await pages.running(viewer, group, page, PAGE_SIZE)
        if planned:
            notes.append(_("Next championship: {dates}", dates=words.dates_of(_, planned)))
    needed = _("Games needed for a rank: {n}", n=table.games_to_rank)
    past = (await pages.closed(viewer, group))[:PAST_LISTED]
    return {
        **_entrants(asker, table, needed),
        "period": words.dates_of(_, table.championship),
        "span": None if closed else table.championship.dates,
        "titles": _titles(asker, table) if closed else [],
        "notes": [needed, *notes],
        "past": [{"value": str(each.id), "label": words.dates_of(_, each)} for each in past],
    }


def _follow_scores(asker: Asker) -> None:
    asker.follow(About.SCORES)
    asker.follow(About.DAY)


def _ranking(asker: Asker, found: BoardPage, how_to_score: str) -> Ranking:
    people = asker.people(found.players.values())

    def row(standing: Standing) -> BoardRow:
        rank, player_id, score = standing
        return {"rank": rank, "person": people[player_id], "score": score, "note": None}

    unranked = BoardRow(rank=None, person=people[asker.viewer.id], score=0, note=how_to_score)
    own = row(found.own) if found.own else unranked
    return {**paged(found), "rows": list(map(row, found.rows)), "own": own}


def _entrants(asker: Asker, table: TablePage, needed: str) -> Ranking:
    _, viewer, listed = asker.locale, asker.viewer, table.entrants
    shown = [*listed.rows, *([table.own] if table.own else [])]
    people = asker.people([viewer, *(table.players[each.player_id] for each in shown)])

    def row(entrant: Entrant) -> BoardRow:
        facts = (
            _.plural("{n} game", "{n} games", entrant.games),
            _("the fool: {n}", n=_.number(entrant.fools)),
            _("mean place {place}", place=words.mean_place(_, entrant)),
        )
        person, note = people[entrant.player_id], " · ".join(facts)
        return {"rank": entrant.rank, "person": person, "score": entrant.skill, "note": note}

    absent = BoardRow(rank=None, person=people[viewer.id], score=0, note=needed)
    own = row(table.own) if table.own else absent
    return {**paged(listed), "rows": list(map(row, listed.rows)), "own": own}


def _titles(asker: Asker, table: TablePage) -> list[Title]:
    _ = asker.locale
    titled = [(each, words.champion_title(_, table)) for each in table.champions]
    titled += [(table.fool, words.fool_title(_, table.championship))] if table.fool else []
    people = asker.people(table.players[each.player_id] for each, _title in titled)
    return [
        {"title": title, "person": people[each.player_id], "fool": each is table.fool}
        for each, title in titled
    ]
