"""A tournament's live message: its entrants and, once it has started, its bracket."""

from itertools import groupby

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.tournaments.screens import (
    Step,
    conditions,
    outcome,
    prizes_offered,
    step_button,
    title,
)
from bot.chat.ui.badges import badged
from bot.chat.ui.buttons import PageNumber
from bot.chat.ui.keyboards import pager
from bot.chat.ui.screen import Button, Row, Screen
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs, spaced
from bot.core.people import Group, Player
from bot.core.tournaments.tournaments import TournamentSnapshot
from bot.locales import Locale
from bot.wording.money import CREDIT, amount
from bot.wording.names import names_of
from engine.scoring.bracket import BRONZE, FINAL, Match
from engine.table import Stage

# A bracket of 16 is shown whole.
LINES = 16


class OpenBracket(CallbackData, prefix="bracket"):
    token: str
    page: PageNumber | None
    """None opens the first page in a new message."""


def tournament_screen(
    _: Locale, snapshot: TournamentSnapshot, reader: Player | Group, *, may_cancel: bool
) -> Screen:
    tournament = snapshot.tournament
    pool = (
        _("Prize pool: {pool}", pool=amount(_, tournament.pool, CREDIT))
        if tournament.pool
        else None
    )
    heading = dotted(bold(title(_, tournament)), pool)
    cancel = (
        [step_button(_("Call off"), tournament, Step.ASK_TO_CANCEL)]
        if may_cancel and tournament.live
        else []
    )
    if tournament.stage is Stage.OPEN:
        text = paragraphs(lines(heading, conditions(_, snapshot)), _entrants(_, snapshot))
        return Screen(text, [_registration_row(_, snapshot, reader), cancel])
    if not tournament.has_bracket:
        return Screen(lines(bold(title(_, tournament)), outcome(_, snapshot)))
    matches = _shown(snapshot)
    # In a big bracket, show the part that is being played.
    first_open = next((i for i, match in enumerate(matches) if not match.verdict), len(matches))
    start = max(0, min(first_open, len(matches) - LINES))
    whole = Button("🗂 " + _("Whole bracket"), OpenBracket(token=tournament.token, page=None))
    return Screen(
        paragraphs(
            heading,
            _rounds(_, snapshot, matches[start : start + LINES]),
            _own_match(_, snapshot, reader) if tournament.live else outcome(_, snapshot),
        ),
        [[whole] if len(matches) > LINES else [], cancel],
    )


def bracket_page(_: Locale, snapshot: TournamentSnapshot, number: int) -> Screen:
    rest, token = _shown(snapshot)[number * LINES :], snapshot.tournament.token
    return Screen(
        paragraphs(bold(title(_, snapshot.tournament)), _rounds(_, snapshot, rest[:LINES])),
        [pager(number, len(rest) > LINES, lambda page: OpenBracket(token=token, page=page))],
    )


def _entrants(_: Locale, snapshot: TournamentSnapshot) -> Markup:
    tournament, names = snapshot.tournament, names_of(_, snapshot.players.values())
    latest = tournament.player_ids[-LINES:]
    return lines(
        bold(_("Registered: {n}", n=len(tournament.entries))),
        "⋯" if len(tournament.entries) > LINES else None,
        *(badged(snapshot.players[player_id], names[player_id]) for player_id in latest),
        italic(prizes_offered(_)),
    )


def _registration_row(_: Locale, snapshot: TournamentSnapshot, reader: Player | Group) -> Row:
    register = step_button("🙋 " + _("Register"), snapshot.tournament, Step.REGISTER, "success")
    withdraw = step_button(_("Withdraw"), snapshot.tournament, Step.WITHDRAW)
    if isinstance(reader, Group):
        return [register, withdraw]
    return [withdraw if snapshot.tournament.entry_of(reader.id) else register]


def _shown(snapshot: TournamentSnapshot) -> list[Match]:
    """The matches in order of play, except those that will have no players."""
    matches = (m for m in snapshot.tournament.bracket.matches.values() if m.sides or not m.verdict)
    return sorted(matches, key=lambda match: (-match.rounds_left, match.number))


def _rounds(_: Locale, snapshot: TournamentSnapshot, matches: list[Match]) -> Markup:
    names = names_of(_, snapshot.players.values())
    return paragraphs(
        *(
            lines(italic(name), *(_match_line(_, snapshot, match, names) for match in of_round))
            for name, of_round in groupby(matches, lambda match: round_name(_, match))
        )
    )


def _own_match(_: Locale, snapshot: TournamentSnapshot, reader: Player | Group) -> Markup | None:
    if isinstance(reader, Group) or not snapshot.tournament.entry_of(reader.id):
        return None
    tournament = snapshot.tournament
    if not (match := tournament.bracket.next_matches.get(tournament.seed_of(reader.id))):
        return None
    line = _match_line(_, snapshot, match, names_of(_, snapshot.players.values()))
    return lines(dotted(bold(_("Your match")), round_name(_, match)), line)


def round_name(_: Locale, match: Match) -> str:
    if match.number in (FINAL, BRONZE):
        return _("Final") if match.number == FINAL else _("For third place")
    if match.rounds_left <= 2:
        return _("Semi-finals") if match.rounds_left == 1 else _("Quarter-finals")
    return _("Last {n}", n=2 ** (match.rounds_left + 1))


def _match_line(
    _: Locale, snapshot: TournamentSnapshot, match: Match, names: dict[int, str]
) -> Markup:
    tournament, verdict = snapshot.tournament, match.verdict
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
