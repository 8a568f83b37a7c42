"""A puzzle as a hand in the private chat, and as a picture in a group."""

from aiogram.filters.callback_data import CallbackData
from markupsafe import Markup

from bot.chat.coach.screens import OpenPuzzle
from bot.chat.hand.keyboard import CARDS_IN_ROW, in_order
from bot.chat.hand.meanings import likely_move, meanings
from bot.chat.picture.middle import Laid
from bot.chat.picture.puzzle import PuzzlePicture
from bot.chat.ui.buttons import Number, Page
from bot.chat.ui.keyboards import GAP, back, in_rows, in_the_app
from bot.chat.ui.position import table_lines
from bot.chat.ui.screen import Button, Link, Photo, Row, Screen, Style, page_link
from bot.chat.ui.text import bold, dotted, italic, lines, paragraphs
from bot.core.people import Player, Preferences
from bot.core.puzzles.names import Name
from bot.core.puzzles.solving import GroupPage, PuzzlePage, Today
from bot.locales import Locale
from bot.wording import puzzles as words
from bot.wording.cards import card_text, cards_text, suit_text
from bot.wording.coach import move_text
from bot.wording.names import names_of
from engine import Card, Game, Move, Pass, Take, View
from engine.ai.choices import blocking_leads
from engine.puzzles.making import Puzzle


class PuzzleMove(CallbackData, prefix="pz"):
    name: str
    version: Number
    move: str


class TryAgain(CallbackData, prefix="pzagain"):
    name: str


class Remind(CallbackData, prefix="pzbell"):
    on: bool
    name: str | None = None
    """The puzzle whose screen has the button."""


class PostEachMorning(CallbackData, prefix="pzpost"):
    on: bool


def puzzle_screen(_: Locale, page: PuzzlePage, reader: Player) -> Screen:
    puzzle, attempt = page.puzzle, page.attempt
    # A refutation is told from the position in which the player went wrong.
    game = attempt.game(puzzle, attempt.last_own) if attempt.refuted else page.game
    view, verdict = game.view(puzzle.seat), words.verdict(_, page)
    story = lines(*words.since_last_choice(_, page))
    if attempt.refuted:
        slip = move_text(_, Move.parse(attempt.moves[attempt.last_own]), view)
        story = lines(bold(f"{verdict}"), italic(f"{slip}:"), story)
    else:
        story = lines(story, bold(verdict or words.task(_, view)))
    text = paragraphs(
        lines(_heading(_, page.name, puzzle), None if attempt.moves else _(words.AIM)),
        None if attempt.solved else _position(_, game, view, reader.preferences),
        story,
        italic(promise) if (promise := words.promise(_, page)) else None,
    )
    if attempt.is_open:
        return Screen(text, [in_the_app(_, f"puzzle-{page.name}"), *_hand(_, page, view, reader)])
    return Screen(text, _ways_on(_, page))


def group_screen(_: Locale, page: GroupPage) -> Screen:
    game, seat = page.puzzle.game, page.puzzle.seat
    view, names = game.view(seat), names_of(_, (player for player, _tries in page.solvers.first))
    solvers = [f"✅ {names[player.id]} · {words.tries(_, n)}" for player, n in page.solvers.first]
    heading = _heading(_, page.day, page.puzzle)
    results = lines(*solvers, f"✅ +{page.solvers.more}" if page.solvers.more else None)
    results = results or lines(_("Nobody here has solved it yet."))
    hands = (
        tuple(in_order(list(game.hand(s)), view.trumps, Preferences())) for s in (seat, 3 - seat)
    )
    table = tuple(Laid(pair.attack, pair.cover) for pair in view.table)
    caption = lines(heading, _("The lower hand moves, and wins against perfect defence."))
    post = _("Stop posting it") if page.posted else _("Post it each morning")
    rows = [
        [Button(f"{words.PUZZLE} " + _("Solve it"), page_link(Page.DAILY), "success")],
        [Button(("🔕 " if page.posted else "🔔 ") + post, PostEachMorning(on=not page.posted))],
    ]
    return Screen(
        paragraphs(lines(heading, _(words.AIM)), _position(_, game, view, Preferences()), results),
        rows if page.is_todays else [],
        Photo(
            PuzzlePicture(next(hands), next(hands), table, view.trumps),
            paragraphs(caption, results),
        ),
        can_wait=True,
    )


def reminder(_: Locale, today: Today) -> Screen:
    heading = bold(f"{words.PUZZLE} {words.title(_, today.day)}")
    return Screen(
        lines(heading, words.standing(_, today)),
        [
            [Button(_("Solve it"), OpenPuzzle(name=str(today.day)), "success")],
            [Button("🔕 " + _("Stop reminding me"), Remind(on=False))],
        ],
        can_wait=True,
    )


def _heading(_: Locale, name: Name, puzzle: Puzzle) -> Markup:
    return dotted(bold(f"{words.PUZZLE} {words.title(_, name)}"), words.stars(puzzle.stars))


def _position(_: Locale, game: Game, view: View, preferences: Preferences) -> Markup:
    def held(seat: int) -> str:
        return cards_text(_, in_order(list(game.hand(seat)), view.trumps, preferences)) or "—"

    card = card_text(_, view.trump_card)
    last = _("{card} is the last card", card=card) if view.talon else _("no talon left")
    [other] = set(view.playing) - {view.seat}
    return paragraphs(
        lines(
            dotted(bold(_("Trumps {suit}", suit=suit_text(view.trumps))), last),
            f"{_(words.OPPONENT)}: {held(other)}",
            _("Your hand: {cards}", cards=held(view.seat or 0)),
        ),
        table_lines(_, view),
    )


def _hand(_: Locale, page: PuzzlePage, view: View, reader: Player) -> list[Row]:
    seat = page.puzzle.seat

    def button(label: str, move: Move, style: Style | None = None) -> Button:
        tap = PuzzleMove(name=str(page.name), version=page.attempt.version, move=str(move))
        return Button(label, tap, style)

    def card_button(card: Card) -> Button:
        move, is_trump = (
            [*meanings(view, card), likely_move(view, seat, card)][0],
            card.suit == view.trumps,
        )
        return button(card_text(_, card) + "★" * is_trump, move, "primary" if is_trump else None)

    # Only a game with transfers gives a card a second meaning.
    rarer = [move for card in view.hand for move in meanings(view, card)[1:]] + blocking_leads(view)
    done = _("Pass") if view.taken else _("Done")
    return [
        *([button(move_text(_, move, view), move)] for move in rarer),
        *in_rows(
            map(card_button, in_order(list(view.hand), view.trumps, reader.preferences)),
            CARDS_IN_ROW,
        ),
        [
            button(_("Take"), Take(seat), "danger") if Take(seat) in view.legal_moves else GAP,
            button(done, Pass(seat), "success") if Pass(seat) in view.legal_moves else GAP,
            back(_),
        ],
    ]


def _ways_on(_: Locale, page: PuzzlePage) -> list[Row]:
    name, boast = str(page.name), words.boast(_, page)
    again = Button("🔄 " + _("Try again"), TryAgain(name=name), "success")
    bell = "🔕 " + _("Stop reminding me") if page.reminded else "🔔 " + _("Remind me each morning")
    return [
        [again] if page.attempt.refuted else [],
        [Button("📤 " + _("Share"), Link(page_link(Page.DAILY).start, shared_with=boast))]
        if boast
        else [],
        [Button(f"{words.PUZZLE} " + _("Another puzzle"), OpenPuzzle(name=str(page.next)))],
        [Button(bell, Remind(on=not page.reminded, name=name))] if page.is_todays and boast else [],
        [back(_)],
    ]
