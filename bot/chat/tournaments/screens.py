"""Finding a tournament, setting one up, and what it pays."""

from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.starts.screens import Draft, start_button
from bot.chat.ui.badges import badged, place_sign
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows, option, page_button
from bot.chat.ui.screen import Button, Link, Screen, Style
from bot.chat.ui.setup import setup_rows, stakes_near
from bot.chat.ui.text import bold, dotted, italic, lines, moment, paragraphs, spaced
from bot.core.tournaments.prizes import COINS
from bot.core.tournaments.tournaments import SIZES, TOURNAMENT_OPTIONS, TournamentSnapshot
from bot.locales import Locale
from bot.wording.money import COIN, CREDIT, amount, gain
from bot.wording.names import names_of
from bot.wording.setup import describe
from bot.wording.times import date
from engine.scoring.money import Money
from engine.table import Stage, Tournament

TOURNAMENT_LINK = "cup-"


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
    _: Locale,
    listed: list[Tournament],
    past: list[Tournament],
    *,
    in_group: bool,
    may_organise: bool,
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

    def past_button(tournament: Tournament) -> Button:
        return step_button(f"🗂 {date(_, tournament.starts_at)}", tournament, Step.OPEN)

    nothing = _("No tournament is announced. A group's admins can hold one with /tournament.")
    return Screen(
        paragraphs(
            paragraphs(*map(entry, listed)) or nothing,
            _("Past brackets are under 🗂.") if past else None,
        ),
        [
            *in_rows((step_button(title(_, t), t, Step.OPEN) for t in listed), 2),
            *in_rows(map(past_button, past), 2),
            [Button("➕ " + _("New tournament"), NewTournament(), "primary")]
            if may_organise
            else [],
            [page_button("🌙 " + _("Game nights"), Page.NIGHT) if in_group else back(_, Page.PLAY)],
        ],
    )


def draft_screen(_: Locale, snapshot: TournamentSnapshot) -> Screen:
    draft = snapshot.tournament

    def choose(name: str, value: object) -> SetTournament:
        return SetTournament(token=draft.token, option=name, value=str(value))

    fees = (
        option(amount(_, f, CREDIT), choose("fee", f), f == draft.fee, tick=False)
        for f in stakes_near(draft.fee)
    )
    sizes = (option(f"👤{n}", choose("most", n), n == draft.most, tick=False) for n in SIZES)
    return Screen(
        lines(bold("🏟 " + _("New tournament")), conditions(_, snapshot)),
        [
            [start_button(_, Draft(Page.TOURNAMENT, draft.token))],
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


def outcome(_: Locale, snapshot: TournamentSnapshot) -> Markup:
    tournament = snapshot.tournament
    if tournament.stage is Stage.CANCELLED:
        return lines(_("It was called off, or lacked players. Those still in share the fees."))
    names, prizes = names_of(_, snapshot.players.values()), tournament.prizes

    def line(seed: int, place: int) -> Markup:
        player = snapshot.players[tournament.player_at(seed)]
        won = Money(prizes[seed], COINS[place] if snapshot.rewarded else 0)
        return dotted(spaced(place_sign(place), badged(player, names[player.id])), gain(_, won))

    if not snapshot.rewarded:
        extras = _(
            "No coins, theme or rating points: fewer than four played a match into its third bout."
        )
    elif 1 in tournament.podium.values():
        extras = _("The winner gets the Champion theme.")
    else:
        extras = _("Nobody won the final, so nobody gets the Champion theme.")
    return lines(*(line(*item) for item in tournament.podium.items()), italic(extras))


def prizes_offered(_: Locale) -> Markup:
    coins = " / ".join(amount(_, n, COIN) for n in COINS.values())
    return lines(
        _("One against one, knockout. The first three share the fees: 50, 30 and 20 %."),
        _(
            "If at least four play a match into its third bout, the first three also get {coins}, "
            "and the winner gets the Champion theme.",
            coins=coins,
        ),
    )
