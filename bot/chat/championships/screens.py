"""/championship: the group's running one, its past ones, and the close of one."""

from babel.lists import format_list
from markupsafe import Markup

from bot.chat.championships.buttons import OpenChampionship, OpenPastChampionships, PickDates
from bot.chat.picture.championship import ChampionshipPicture, Line
from bot.chat.standings.season_screens import OpenSeason, time_to_go
from bot.chat.ui.badges import FOOL, place_sign
from bot.chat.ui.keyboards import back, pager
from bot.chat.ui.screen import Button, Photo, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.championships.pages import RunningPage
from bot.core.championships.table import TablePage
from bot.core.listing import Listing
from bot.core.people import Group
from bot.locales import Locale
from bot.wording.championships import (
    ABOUT_SKILL,
    SKILL,
    champion_title,
    dates_of,
    fool_record,
    fool_title,
    mean_place,
)
from bot.wording.names import names_of, tidy
from bot.wording.times import date
from engine.scoring.championship import Championship, Entrant

# Partners who always play together share a rank. More champions than this are not all named.
CHAMPIONS_NAMED = 3
CUP = "🏆"


def running_screen(_: Locale, page: RunningPage) -> Screen:
    table, now, planned = page
    text = paragraphs(
        lines(
            _heading(_, table),
            time_to_go(_, *table.championship.dates, now),
            _("Next championship: {dates}", dates=dates_of(_, planned)) if planned else None,
        ),
        _entrants(_, table) or _("Nobody is here yet. The first place is free!"),
        italic(_(ABOUT_SKILL, sign=SKILL)),
    )
    return Screen(
        text,
        [
            pager(table.entrants, OpenChampionship()),
            [Button("🌍 " + _("Everyone's season"), OpenSeason())],
            [Button("📚 " + _("Past championships"), OpenPastChampionships())],
            [Button("🗓 " + _("Set the dates"), PickDates())],
        ],
    )


def final_screen(_: Locale, table: TablePage) -> Screen:
    turns = pager(table.entrants, OpenChampionship(championship=table.championship.id))
    text = paragraphs(_heading(_, table), _titles(_, table), _entrants(_, table))
    return Screen(text, [turns, [back(_, OpenPastChampionships())]])


def past_screen(_: Locale, past: Listing[TablePage]) -> Screen:
    tables = past.rows
    return Screen(
        paragraphs(
            bold("📚 " + _("Past championships")),
            *(lines(bold(dates_of(_, table.championship)), _titles(_, table)) for table in tables),
            None if tables else _("No championship has ended here yet."),
        ),
        [
            *([_open_button(_, table.championship)] for table in tables),
            pager(past, OpenPastChampionships()),
            [back(_, OpenChampionship())],
        ],
    )


def closing_screen(_: Locale, table: TablePage, group: Group) -> Screen:
    """A picture if somebody has qualified, with the same table in text to fall back on."""
    caption = paragraphs(
        lines(bold("🏁 " + _("The championship is over!")), _period(_, table)), _titles(_, table)
    )
    names = names_of(_, table.players.values())
    full_table = OpenChampionship(championship=table.championship.id, anew=True)
    return Screen(
        paragraphs(caption, lines(*(_entry(_, e, names[e.player_id]) for e in _ranked(table)))),
        [[Button("📋 " + _("Full table"), full_table)]],
        Photo(picture_of(_, table, group), caption) if table.champions else None,
    )


def picture_of(_: Locale, table: TablePage, group: Group) -> ChampionshipPicture:
    names, fool = names_of(_, table.players.values()), table.fool

    def line(e: Entrant) -> Line:
        figures = str(e.skill), str(e.games), str(e.fools), mean_place(_, e)
        return Line(e.rank or 0, names[e.player_id], _("Player {n}", n=e.player_id), figures)

    return ChampionshipPicture(
        title=tidy(group.title, 60),
        period=str(_period(_, table).unescape()),
        champion_title=champion_title(_, table),
        columns=(_("Skill"), _("Games"), _("Fool"), _("Avg. place")),
        lines=tuple(map(line, _ranked(table))),
        fool_title=fool_title(_, table.championship),
        fool=line(fool) if fool else None,
        fool_record=fool_record(_, fool) if fool else "",
    )


def _ranked(table: TablePage) -> list[Entrant]:
    return [entrant for entrant in table.entrants.rows if entrant.rank]


def _open_button(_: Locale, past: Championship) -> Button:
    short = f"{date(_, past.starts_at)} – {date(_, past.ends_at - 1)}"  # no year, so that it fits
    label = dates_of(_, past) if past.is_month else short
    return Button(label, OpenChampionship(championship=past.id))


def _heading(_: Locale, table: TablePage) -> Markup:
    return lines(bold(f"{CUP} " + _("This group's championship")), _period(_, table))


def _period(_: Locale, table: TablePage) -> Markup:
    games = _.plural("{n} game", "{n} games", table.games) if table.games else None
    return dotted(dates_of(_, table.championship), games)


def _titles(_: Locale, table: TablePage) -> Markup:
    names, fool = names_of(_, table.players.values()), table.fool
    if not (champions := [names[entrant.player_id] for entrant in table.champions]):
        return lines(_("There is no champion: nobody played {n} games.", n=table.games_to_rank))
    named = format_list(champions[:CHAMPIONS_NAMED], locale=_.babel)
    return lines(
        spaced(
            f"{CUP} {champion_title(_, table)}:",
            bold(named),
            "…" * (len(champions) > CHAMPIONS_NAMED),
        ),
        fool
        and dotted(
            spaced(f"{FOOL} {fool_title(_, table.championship)}:", bold(names[fool.player_id])),
            fool_record(_, fool),
        ),
    )


def _entrants(_: Locale, table: TablePage) -> Markup:
    names = names_of(_, table.players.values())

    rows, own = list(table.entrants.rows), table.own
    if own and own not in rows:
        is_above = own.rank and (not rows[0].rank or own.rank <= rows[0].rank)
        rows.insert(0 if is_above else len(rows), own)

    def entries(*, qualified: bool) -> list[Markup]:
        return [
            _entry(_, e, names[e.player_id], own=e == own)
            for e in rows
            if bool(e.rank) == qualified
        ]

    short = entries(qualified=False)
    heading = italic(_("Fewer than the {n} games needed for a rank:", n=table.games_to_rank))
    return paragraphs(lines(*entries(qualified=True)), lines(heading, *short) if short else None)


def _entry(_: Locale, entrant: Entrant, name: str, *, own: bool = False) -> Markup:
    sign = place_sign(entrant.rank) if entrant.rank else "▫️"
    return lines(
        spaced(dotted(spaced(sign, bold(name)), f"{entrant.skill} {SKILL}"), "👈" * own),
        dotted(
            _.plural("{n} game", "{n} games", entrant.games),
            _("the fool: {n}", n=_.number(entrant.fools)),
            _("mean place {place}", place=mean_place(_, entrant)),
        ),
    )
