"""Finding a tournament, setting one up, and its notices."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.ui.badges import badged, place_sign
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows, option
from bot.chat.ui.screen import Button, Link, Row, Screen, Style
from bot.chat.ui.setup import setup_rows, stakes_near
from bot.chat.ui.text import bold, dotted, lines, moment, paragraphs, spaced
from bot.core.tournaments.notices import ShutOut, TournamentEnded
from bot.core.tournaments.tournaments import SIZES, TOURNAMENT_OPTIONS, TournamentSnapshot
from bot.locales import Locale
from bot.wording.money import CREDIT, POINT, amount, change
from bot.wording.names import names_of
from bot.wording.setup import describe
from bot.wording.times import duration
from engine.scoring.calendar import DAY
from engine.table import Stage, Tournament

TOURNAMENT_LINK = "cup-"
_STEPS = (5 * 60, 3600, DAY)


class Step(StrEnum):
    OPEN = "open"
    REGISTER = "in"
    WITHDRAW = "out"
    ANNOUNCE = "go"
    ASK_TO_CANCEL = "ask"
    CANCEL = "off"
    KEEP = "keep"


class NewTournament(CallbackData, prefix="cupnew"):
    pass


class OnTournament(CallbackData, prefix="cup"):
    token: str
    step: Step


class SetTournament(CallbackData, prefix="cupset"):
    token: str
    option: str
    value: str


def tournament_link(token: str) -> Link:
    return Link(TOURNAMENT_LINK + token)


def step_button(
    label: str, tournament: Tournament, step: Step, style: Style | None = None
) -> Button:
    return Button(label, OnTournament(token=tournament.token, step=step), style)


def title(_: Locale, tournament: Tournament) -> str:
    return "🏟 " + _("Tournament {n}", n=tournament.id)


def conditions(_: Locale, snapshot: TournamentSnapshot) -> Markup:
    tournament = snapshot.tournament
    fee = (
        _("Entry fee: {fee}", fee=amount(_, tournament.fee, CREDIT))
        if tournament.fee
        else _("Free entry")
    )
    return lines(
        _("Start: {when}", when=moment(_, tournament.starts_at)),
        dotted(
            _("One against one"),
            describe(_, tournament.setup, snapshot.turn_seconds, TOURNAMENT_OPTIONS),
        ),
        dotted(fee, _.plural("up to {n} player", "up to {n} players", tournament.most)),
    )


def list_screen(
    _: Locale, listed: list[Tournament], *, in_group: bool, may_organise: bool
) -> Screen:
    def entry(tournament: Tournament) -> Markup:
        running = tournament.stage is Stage.RUNNING
        return lines(
            dotted(bold(title(_, tournament)), None if tournament.group_id else _("for everyone")),
            _("Under way") if running else moment(_, tournament.starts_at),
            dotted(
                f"👤 {len(tournament.entries)}/{tournament.most}", amount(_, tournament.fee, CREDIT)
            ),
        )

    nothing = _("No tournament is announced. A group's admins can hold one with /tournament.")
    return Screen(
        paragraphs(*map(entry, listed)) or lines(nothing),
        [
            *in_rows((step_button(title(_, t), t, Step.OPEN) for t in listed), 2),
            [Button("➕ " + _("New tournament"), NewTournament(), "primary")]
            if may_organise
            else [],
            [] if in_group else [back(_, Page.PLAY)],
        ],
    )


def draft_screen(_: Locale, snapshot: TournamentSnapshot) -> Screen:
    draft = snapshot.tournament

    def choose(name: str, value: object) -> SetTournament:
        return SetTournament(token=draft.token, option=name, value=str(value))

    def steps(sign: str, way: int) -> Row:
        return [Button(sign + duration(_, s), choose("later", way * s)) for s in _STEPS]

    fees = (
        option(amount(_, f, CREDIT), choose("fee", f), f == draft.fee, tick=False)
        for f in stakes_near(draft.fee)
    )
    sizes = (option(f"👤{n}", choose("most", n), n == draft.most, tick=False) for n in SIZES)
    return Screen(
        lines(bold("🏟 " + _("New tournament")), conditions(_, snapshot)),
        [
            steps("−", -1),
            steps("+", 1),
            *in_rows(fees, 2),
            *in_rows(sizes, 4),
            *setup_rows(_, draft.setup, snapshot.turn_seconds, choose, TOURNAMENT_OPTIONS),
            [
                step_button(_("Close"), draft, Step.KEEP),
                step_button("📣 " + _("Announce"), draft, Step.ANNOUNCE, "success"),
            ],
        ],
    )


def confirm_cancel(_: Locale, tournament: Tournament) -> Screen:
    return Screen(
        lines(bold(title(_, tournament)), _("Call it off? Those who are still in share the fees.")),
        [
            [
                step_button(_("Yes, call it off"), tournament, Step.CANCEL, "danger"),
                step_button(_("Keep it"), tournament, Step.KEEP),
            ]
        ],
    )


def reminder(_: Locale, snapshot: TournamentSnapshot) -> Screen:
    return Screen(
        paragraphs(
            lines(bold("⏰ " + _("Your tournament starts soon.")), conditions(_, snapshot)),
            _("Each match is dealt by itself, here. Finish any other game by then."),
        ),
        [[step_button(title(_, snapshot.tournament), snapshot.tournament, Step.OPEN)]],
    )


def match_waits(_: Locale) -> Screen:
    return Screen(
        lines(
            "⏰ "
            + _(
                "Your tournament match is waiting. "
                "Finish this game in five minutes, or you forfeit."
            )
        )
    )


def forfeited(_: Locale) -> Screen:
    return Screen(lines(_("You missed your tournament match, and are out.")))


def shut_out(_: Locale, snapshot: TournamentSnapshot, notice: ShutOut) -> Screen:
    return Screen(
        lines(
            bold(title(_, snapshot.tournament)),
            _("You may no longer play there, so it starts without you."),
            _("For you: {gain}", gain=change(_, notice.credits, CREDIT))
            if notice.credits
            else None,
        )
    )


def ending(_: Locale, snapshot: TournamentSnapshot, notice: TournamentEnded) -> Screen:
    own = spaced(change(_, notice.credits, CREDIT), change(_, notice.points, POINT))
    return Screen(
        paragraphs(
            lines(bold(title(_, snapshot.tournament)), outcome(_, snapshot)),
            _("For you: {gain}", gain=own) if own else None,
        )
    )


def outcome(_: Locale, snapshot: TournamentSnapshot) -> Markup:
    tournament = snapshot.tournament
    if tournament.stage is Stage.CANCELLED:
        return lines(_("It was called off, or lacked players. Those still in share the fees."))
    names, prizes = names_of(_, snapshot.players.values()), tournament.prizes

    def line(seed: int, place: int) -> Markup:
        player = snapshot.players[tournament.player_at(seed)]
        return dotted(
            spaced(place_sign(place), badged(player, names[player.id])),
            change(_, prizes[seed], CREDIT),
        )

    return lines(*(line(*item) for item in tournament.podium.items()))
