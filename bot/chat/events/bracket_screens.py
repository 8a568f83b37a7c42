"""A tournament's live message: its entrants and, once it has started, its bracket."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from bot.chat.events.buttons import OpenBracket, Step, step_button
from bot.chat.events.tournament_screens import conditions, outcome, title
from bot.chat.ui.badges import badged
from bot.chat.ui.keyboards import pager
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.events.pages import EventPage
from bot.core.listing import page_of
from bot.core.people import Group
from bot.locales import Locale
from bot.wording.events import prize_terms, round_name
from bot.wording.money import CREDIT, amount
from bot.wording.names import names_of
from engine.scoring.bracket import Match
from engine.table import Stage

# A bracket of 16 is shown whole.
LINES = 16


def tournament_screen(_: Locale, page: EventPage) -> Screen:
    tournament = page.event
    pool = (
        _("Prize pool: {pool}", pool=amount(_, tournament.pool, CREDIT))
        if tournament.pool
        else None
    )
    heading = dotted(bold(title(_, tournament)), pool)
    if tournament.stage is Stage.OPEN:
        text = paragraphs(lines(heading, conditions(_, page)), _entrants(_, page))
        return Screen(text, [_registration_row(_, page)])
    if not tournament.has_bracket:
        return Screen(lines(bold(title(_, tournament)), outcome(_, page)))
    matches = _shown(page)
    # In a big bracket, show the part that is being played.
    first_open = next((i for i, match in enumerate(matches) if not match.verdict), len(matches))
    start = max(0, min(first_open, len(matches) - LINES))
    whole = Button("🗂 " + _("Whole bracket"), OpenBracket(token=tournament.token))
    return Screen(
        paragraphs(
            heading,
            _rounds(_, page, matches[start : start + LINES]),
            _own_match(_, page) if tournament.live else outcome(_, page),
        ),
        [[whole] if len(matches) > LINES else []],
    )


def bracket_page(_: Locale, page: EventPage, number: int) -> Screen:
    listed = page_of(_shown(page), number, LINES)
    return Screen(
        paragraphs(bold(title(_, page.event)), _rounds(_, page, listed.rows)),
        [pager(listed, OpenBracket(token=page.event.token))],
    )


def _entrants(_: Locale, page: EventPage) -> Markup:
    tournament, names = page.event, names_of(_, page.players.values())
    latest = tournament.player_ids[-LINES:]
    return lines(
        bold(_("Registered: {n}", n=len(tournament.signups))),
        "⋯" if len(tournament.signups) > LINES else None,
        *(badged(page.players[player_id], names[player_id]) for player_id in latest),
        italic(lines(*prize_terms(_))),
    )


def _registration_row(_: Locale, page: EventPage) -> Row:
    register = step_button("🙋 " + _("Register"), page.event, Step.SIGN_UP, "success")
    withdraw = step_button(_("Withdraw"), page.event, Step.WITHDRAW)
    if isinstance(page.viewer, Group):
        return [register, withdraw]
    return [withdraw if page.signup else register]


def _shown(page: EventPage) -> list[Match]:
    """The matches in order of play, except those that will have no players."""
    matches = (m for m in page.event.bracket.matches.values() if m.sides or not m.verdict)
    return sorted(matches, key=lambda match: (-match.rounds_left, match.number))


def _rounds(_: Locale, page: EventPage, matches: Sequence[Match]) -> Markup:
    names = names_of(_, page.players.values())
    return paragraphs(
        *(
            lines(italic(name), *(_match_line(_, page, match, names) for match in of_round))
            for name, of_round in groupby(matches, lambda match: round_name(_, match))
        )
    )


def _own_match(_: Locale, page: EventPage) -> Markup | None:
    if not page.signup:
        return None
    tournament = page.event
    if not (match := tournament.bracket.next_matches.get(tournament.seed_of(page.viewer.id))):
        return None
    line = _match_line(_, page, match, names_of(_, page.players.values()))
    return lines(dotted(bold(_("Your match")), round_name(_, match)), line)


def _match_line(_: Locale, page: EventPage, match: Match, names: dict[int, str]) -> Markup:
    tournament, verdict = page.event, match.verdict
    winner = verdict.winner if verdict else None
    sides: list[str] = [
        bold(name) if seed == winner else name
        for seed in sorted(match.sides, key=lambda seed: seed != winner)  # beside the tick
        if (name := names[tournament.player_at(seed)])
    ]
    if verdict and len(sides) == 1:
        return dotted(spaced("➡️", *sides), _("goes through"))
    pairing = Markup(" – ").join([*sides, "?", "?"][:2])
    if not verdict and not tournament.live:
        return spaced("✖️", pairing)
    if not verdict:
        return spaced("🃏" if match.number in tournament.tables else "⏳", pairing)
    return dotted(spaced("✅" if winner else "✖️", pairing), None if verdict.loser else _("forfeit"))
