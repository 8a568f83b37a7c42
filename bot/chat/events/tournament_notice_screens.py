"""What entrants are told as a tournament goes on. Each screen has something to tap."""

from bot.chat.events.buttons import Step, event_in_the_app, play_button, step_button
from bot.chat.events.tournament_screens import conditions, outcome, title
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import page_button
from bot.chat.ui.screen import Button, Screen, page_link
from bot.chat.ui.text import bold, dotted, lines, paragraphs, spaced
from bot.core.events import notices
from bot.core.events.pages import EventPage
from bot.core.events.prizes import COINS
from bot.core.people import Group
from bot.locales import N_, Locale
from bot.wording.events import round_name
from bot.wording.money import COIN, CREDIT, POINT, change
from bot.wording.names import names_of
from engine.table import Event, Stage

_UNPLAYED = {
    "bye": N_("You have no opponent in this round, so you go through."),
    "forfeit": N_("Your opponent did not come, so you go through."),
}


def reminder(_: Locale, page: EventPage, notice: notices.EventSoon) -> Screen:
    return Screen(
        paragraphs(
            lines(bold("⏰ " + _("Your tournament starts soon.")), conditions(_, page)),
            _("Each match is dealt by itself, here. Finish any other game by then."),
        ),
        [
            [step_button(title(_, page.event), page.event, Step.OPEN)],
            event_in_the_app(_, page.event),
        ],
    )


def match_waits(_: Locale) -> Screen:
    text = _("Your tournament match is waiting. Finish this game in five minutes, or you forfeit.")
    return Screen(lines(f"⏰ {text}"), [[page_button("🃏 " + _("Show my cards"), Page.HOME)]])


def opponent_busy(_: Locale, page: EventPage, notice: notices.OpponentBusy) -> Screen:
    text = _(
        "{name} is still in another game. Your match is dealt as soon as that ends. "
        "If it takes over five minutes, you go through.",
        name=names_of(_, page.players.values())[notice.opponent_id],
    )
    return Screen(lines(bold(title(_, page.event)), text), [[_bracket(_, page.event)]])


def advanced(_: Locale, page: EventPage, notice: notices.Advanced) -> Screen:
    match = page.event.bracket.matches[notice.match]
    return Screen(
        lines(
            bold(title(_, page.event)),
            _(_UNPLAYED[notice.how]) if notice.how in _UNPLAYED else None,
            dotted(bold(_("Your match")), round_name(_, match)),
            _("Your opponent is not known yet. Stay near: your cards will come here.")
            if notice.waits
            else _("Your cards will come here."),
        ),
        [[_bracket(_, page.event)]],
    )


def no_match_left(_: Locale, page: EventPage, notice: notices.NoMatchLeft) -> Screen:
    text = _("You have no more matches. I will send you the results when the last one ends.")
    return Screen(
        lines(bold(title(_, page.event)), text), [[_bracket(_, page.event), play_button(_)]]
    )


def forfeited(_: Locale, page: EventPage, notice: notices.Forfeited) -> Screen:
    row = [_bracket(_, page.event), play_button(_)]
    return Screen(lines(_("You missed your tournament match, and are out.")), [row])


def shut_out(_: Locale, page: EventPage, notice: notices.ShutOut) -> Screen:
    refund = change(_, notice.credits, CREDIT)
    return Screen(
        lines(
            bold(title(_, page.event)),
            _("You may no longer play there, so I have taken you off the list."),
            _("For you: {gain}", gain=refund) if refund else None,
        )
    )


def ending(_: Locale, page: EventPage, notice: notices.TournamentEnded) -> Screen:
    tournament = page.event
    text = lines(bold(title(_, tournament)), outcome(_, page))
    bracket = [_bracket(_, tournament)] if tournament.has_bracket else []
    if isinstance(page.viewer, Group):
        return Screen(text, [bracket])
    seed, place, remark = tournament.seed_of(page.viewer.id), None, None
    if tournament.stage is Stage.FINISHED:
        place = tournament.bracket.place_of(seed, tournament.played)
        if place and place not in COINS:
            remark = _("You came fourth, one place short of a prize.")
        elif not place and seed in tournament.bracket.podium:
            remark = _("You made no move in any match, so you get no prize.")
    coins = COINS.get(place, 0) if place and page.rewarded else 0
    own = spaced(
        change(_, notice.credits, CREDIT), change(_, coins, COIN), change(_, notice.points, POINT)
    )
    theme = Button("🛍 " + _("Find my new theme"), page_link(Page.SHOP))
    return Screen(
        paragraphs(text, lines(remark, _("For you: {gain}", gain=own) if own else None)),
        [[theme] if place == 1 and page.rewarded else [], [*bracket, play_button(_)]],
    )


def _bracket(_: Locale, tournament: Event) -> Button:
    return step_button("🗂 " + _("Bracket"), tournament, Step.OPEN)
