"""A tournament's list and draft, and what it pays."""

from functools import partial

from markupsafe import Markup

from bot.chat.events.buttons import NewEvent, Step, choice, step_button
from bot.chat.ui.badges import badged, place_sign
from bot.chat.ui.buttons import Page
from bot.chat.ui.keyboards import back, in_rows, option, page_button
from bot.chat.ui.screen import Button, Screen
from bot.chat.ui.setup import setup_rows, stakes_near
from bot.chat.ui.text import bold, dotted, italic, lines, moment, paragraphs, spaced
from bot.core.events.pages import EventList, EventPage
from bot.core.events.tournaments import SIZES, TOURNAMENT_OPTIONS
from bot.locales import Locale
from bot.wording.events import called_off, how_it_repeats, rewards_note
from bot.wording.money import CREDIT, amount, gain
from bot.wording.names import names_of
from bot.wording.setup import describe
from bot.wording.times import date
from engine.table import Event, Stage


def title(_: Locale, tournament: Event) -> str:
    return "🏟 " + _("Tournament {n}", n=tournament.id)


def conditions(_: Locale, page: EventPage) -> Markup:
    tournament = page.event
    fee = (
        _("Entry fee: {fee}", fee=amount(_, tournament.fee, CREDIT))
        if tournament.fee
        else _("Free entry")
    )
    return lines(
        _("Start: {when}", when=moment(_, tournament.starts_at)),
        dotted(
            _("One against one"),
            describe(_, tournament.setup, page.turn_seconds, TOURNAMENT_OPTIONS),
        ),
        dotted(fee, _.plural("up to {n} player", "up to {n} players", tournament.most)),
        how_it_repeats(_, tournament),
    )


def tournament_list(_: Locale, listed: EventList) -> Screen:
    def entry(tournament: Event) -> Markup:
        running = tournament.stage is Stage.RUNNING
        return lines(
            dotted(bold(title(_, tournament)), None if tournament.group_id else _("for everyone")),
            _("Under way") if running else moment(_, tournament.starts_at),
            dotted(
                f"👤 {len(tournament.signups)}/{tournament.most}", amount(_, tournament.fee, CREDIT)
            ),
        )

    def past_button(tournament: Event) -> Button:
        return step_button(f"🗂 {date(_, tournament.starts_at)}", tournament, Step.OPEN)

    live = [listing.event for listing in listed.live]
    new = Button("➕ " + _("New tournament"), NewEvent(kind=listed.kind), "primary")
    nights = page_button("🌙 " + _("Game nights"), Page.NIGHT)
    nothing = _("No tournament is announced. A group's admins can hold one with /tournament.")
    return Screen(
        paragraphs(
            paragraphs(*map(entry, live)) or nothing,
            _("Past brackets are under 🗂.") if listed.past else None,
        ),
        [
            *in_rows((step_button(title(_, t), t, Step.OPEN) for t in live), 2),
            *in_rows(map(past_button, listed.past), 2),
            [new] if listed.offers_draft else [],
            [nights if listed.in_group else back(_, Page.PLAY)],
        ],
    )


def tournament_draft(_: Locale, page: EventPage) -> Screen:
    draft, choose = page.event, partial(choice, page.event)
    fees = (
        option(amount(_, f, CREDIT), choose("fee", f), f == draft.fee, tick=False)
        for f in stakes_near(draft.fee)
    )
    sizes = (option(f"👤{n}", choose("most", n), n == draft.most, tick=False) for n in SIZES)
    return Screen(
        lines(bold("🏟 " + _("New tournament")), conditions(_, page)),
        [
            *in_rows(fees, 2),
            *in_rows(sizes, 4),
            *setup_rows(
                _, draft.setup, page.turn_seconds, choose, TOURNAMENT_OPTIONS, for_an_event=True
            ),
        ],
    )


def outcome(_: Locale, page: EventPage) -> Markup:
    tournament = page.event
    if tournament.stage is Stage.CANCELLED:
        return lines(called_off(_, tournament))
    names = names_of(_, page.players.values())

    def line(seed: int, place: int) -> Markup:
        player = page.players[tournament.player_at(seed)]
        won = page.prize_of(seed)
        return dotted(spaced(place_sign(place), badged(player, names[player.id])), gain(_, won))

    return lines(
        *(line(*item) for item in tournament.podium.items()), italic(rewards_note(_, page))
    )
