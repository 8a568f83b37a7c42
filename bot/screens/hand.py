"""A player's hand: one message with all that they need to play."""

from markupsafe import Markup

from bot.locales import Locale
from bot.screens import taps
from bot.screens.cards import card_text
from bot.screens.keyboard import hand_keyboard
from bot.screens.position import Position
from bot.screens.screen import (
    Button,
    Row,
    Screen,
    bold,
    countdown,
    duration,
    paragraphs,
    spaced,
)
from bot.screens.settings import preference_rows
from bot.services.play import meanings
from bot.services.scenes import Scene
from engine import Transfer, View
from storage.model.clock import Clock, Duty
from storage.model.people import Player
from storage.model.table import HandMenu, Seat


def hand_screen(_: Locale, scene: Scene, player: Player) -> Screen:
    table = scene.table
    number = table.number_of(player.id)
    seat, view = table.seats[number - 1], table.game.view(number)
    position = Position(_, scene, view)
    if not table.live:
        return Screen(position.text(_("The game is over.")))
    if number not in view.playing:
        return Screen(position.text(bold(_("You are out, and not the fool! 🎉"))))

    text = paragraphs(
        _warning(_, seat.clock), position.text(_status(_, scene, seat, view, position))
    )
    if seat.menu is HandMenu.SURRENDER:
        question = bold(_("Surrender? The game ends, and you are the fool."))
        return Screen(paragraphs(text, question), _surrender_rows(_, table.id))
    if seat.menu is HandMenu.MORE:
        return Screen(text, _more_rows(_, table.id, player))
    return Screen(text, hand_keyboard(_, table.id, view, player.preferences, seat.selected))


def _warning(_: Locale, clock: Clock | None) -> Markup | None:
    """It comes first, because a phone's notification shows only the first line."""
    if clock and clock.warned and clock.duty.is_turn:
        return bold("⏰ " + _("Time is running out! Move, or you are the fool."))
    return None


def _status(_: Locale, scene: Scene, seat: Seat, view: View, position: Position) -> str:
    clock = seat.clock
    if clock and clock.duty is Duty.SKIP:
        return _("You have nothing to add.")
    if not clock or clock.duty is Duty.REST:
        return _question(_, seat, view) or position.awaited()
    left = clock.left_at(scene.now)
    prompt = _question(_, seat, view) or _prompt(_, clock.duty, view)
    return spaced(bold(prompt), "⏱", countdown(scene.now + left, duration(_, left)))


def _prompt(_: Locale, duty: Duty, view: View) -> str:
    if duty is Duty.LEAD:
        return _("Your move: lead a card.")
    if duty is Duty.PASS:
        return _("Add a card, or tap Pass.") if view.taken else _("Add a card, or tap Done.")
    if any(isinstance(move, Transfer) for move in view.legal_moves):
        return _("Your move: beat, transfer or take.")
    return _("Your move: beat or take.")


def _question(_: Locale, seat: Seat, view: View) -> str | None:
    """What a half-made move still needs."""
    if not seat.selected or not (moves := meanings(view, seat.selected)):
        return None
    card = card_text(seat.selected)
    if len(moves) == 1:
        return _("Tap {card} again to play it.", card=card)
    return _("What should {card} do?", card=card)


def _more_rows(_: Locale, table_id: int, player: Player) -> list[Row]:
    ask = taps.OpenHandMenu(table=table_id, menu=HandMenu.SURRENDER)
    return [
        *preference_rows(_, player.preferences, in_hand=True),
        # Back is where More was, so a double tap lands on nothing worse.
        [Button("🏳 " + _("Surrender"), ask), _back(_("Back"), table_id)],
    ]


def _surrender_rows(_: Locale, table_id: int) -> list[Row]:
    confirm = Button(_("Yes, surrender"), taps.Surrender(table=table_id), "danger")
    # Play on covers the place of Surrender, so a double tap gives nothing up.
    return [[confirm], [_back(_("Play on"), table_id)]]


def _back(label: str, table_id: int) -> Button:
    return Button(label, taps.OpenHandMenu(table=table_id, menu=None))
