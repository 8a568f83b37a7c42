"""What entrants are told as a tournament goes on. Each screen has something to tap."""

from bot.chat.tournaments.bracket_screens import round_name
from bot.chat.tournaments.screens import Step, conditions, outcome, step_button, title
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import page_button
from bot.chat.ui.screen import Button, Screen, page_link
from bot.chat.ui.text import bold, dotted, lines, paragraphs, spaced
from bot.core.people import Group, Player
from bot.core.tournaments.notices import Advanced, ShutOut, TournamentEnded
from bot.core.tournaments.prizes import COINS
from bot.core.tournaments.tournaments import TournamentSnapshot
from bot.locales import N_, Locale
from bot.wording.money import COIN, CREDIT, POINT, change
from bot.wording.names import names_of
from engine.table import Stage, Tournament

_UNPLAYED = {
    "bye": N_("You have no opponent in this round, so you go through."),
    "forfeit": N_("Your opponent did not come, so you go through."),
}


def reminder(_: Locale, snapshot: TournamentSnapshot) -> Screen:
    return Screen(
        paragraphs(
            lines(bold("⏰ " + _("Your tournament starts soon.")), conditions(_, snapshot)),
            _("Each match is dealt by itself, here. Finish any other game by then."),
        ),
        [[step_button(title(_, snapshot.tournament), snapshot.tournament, Step.OPEN)]],
    )


def match_waits(_: Locale) -> Screen:
    text = _("Your tournament match is waiting. Finish this game in five minutes, or you forfeit.")
    return Screen(lines(f"⏰ {text}"), [[page_button("🃏 " + _("Show my cards"), Page.HOME)]])


def opponent_busy(_: Locale, snapshot: TournamentSnapshot, opponent_id: int) -> Screen:
    text = _(
        "{name} is still in another game. Your match is dealt as soon as that ends. "
        "If it takes over five minutes, you go through.",
        name=names_of(_, snapshot.players.values())[opponent_id],
    )
    tournament = snapshot.tournament
    return Screen(lines(bold(title(_, tournament)), text), [[_bracket(_, tournament)]])


def advanced(_: Locale, tournament: Tournament, notice: Advanced) -> Screen:
    match = tournament.bracket.matches[notice.match]
    return Screen(
        lines(
            bold(title(_, tournament)),
            _(_UNPLAYED[notice.how]) if notice.how in _UNPLAYED else None,
            dotted(bold(_("Your match")), round_name(_, match)),
            _("Your opponent is not known yet. Stay near: your cards will come here.")
            if notice.waits
            else _("Your cards will come here."),
        ),
        [[_bracket(_, tournament)]],
    )


def no_match_left(_: Locale, tournament: Tournament) -> Screen:
    text = _("You have no more matches. I will send you the results when the last one ends.")
    return Screen(lines(bold(title(_, tournament)), text), [[_bracket(_, tournament), _play(_)]])


def forfeited(_: Locale, tournament: Tournament | None) -> Screen:
    row = [_bracket(_, tournament), _play(_)] if tournament else [_play(_)]
    return Screen(lines(_("You missed your tournament match, and are out.")), [row])


def shut_out(_: Locale, tournament: Tournament, notice: ShutOut) -> Screen:
    refund = change(_, notice.credits, CREDIT)
    return Screen(
        lines(
            bold(title(_, tournament)),
            _("You may no longer play there, so I have taken you off the list."),
            _("For you: {gain}", gain=refund) if refund else None,
        )
    )


def ending(
    _: Locale, snapshot: TournamentSnapshot, notice: TournamentEnded, reader: Player | Group
) -> Screen:
    tournament = snapshot.tournament
    text = lines(bold(title(_, tournament)), outcome(_, snapshot))
    bracket = [_bracket(_, tournament)] if tournament.has_bracket else []
    if isinstance(reader, Group):
        return Screen(text, [bracket])
    seed, place, remark = tournament.seed_of(reader.id), None, None
    if tournament.stage is Stage.FINISHED:
        place = tournament.bracket.place_of(seed, tournament.played)
        if place and place not in COINS:
            remark = _("You came fourth, one place short of a prize.")
        elif not place and seed in tournament.bracket.podium:
            remark = _("You made no move in any match, so you get no prize.")
    coins = COINS.get(place, 0) if place and snapshot.rewarded else 0
    own = spaced(
        change(_, notice.credits, CREDIT), change(_, coins, COIN), change(_, notice.points, POINT)
    )
    theme = Button("🛍 " + _("Find my new theme"), page_link(Page.SHOP))
    return Screen(
        paragraphs(text, lines(remark, _("For you: {gain}", gain=own) if own else None)),
        [[theme] if place == 1 and snapshot.rewarded else [], [*bracket, _play(_)]],
    )


def _bracket(_: Locale, tournament: Tournament) -> Button:
    return step_button("🗂 " + _("Bracket"), tournament, Step.OPEN)


def _play(_: Locale) -> Button:
    return Button("🃏 " + _("Play"), page_link(Page.PLAY))
