"""A player's hand: one message with all that they need to play."""

import math

from markupsafe import Markup

from bot.chat.hand import buttons
from bot.chat.hand.buttons import HandMenu, Opened
from bot.chat.hand.keyboard import challenge_rows, hand_keyboard, stacked
from bot.chat.hand.meanings import meanings
from bot.chat.hand.menus import hand_menu, perk_row, reserve_row
from bot.chat.hand.over_days_screens import heading, since_last_move, ways_on
from bot.chat.hand.talk_screens import TALK, reaction_row, talk_button, talk_menu, talk_text
from bot.chat.lobby.buttons import Resume
from bot.chat.lobby.screens import deal_hash
from bot.chat.ui.keyboards import app_button, option
from bot.chat.ui.position import Position
from bot.chat.ui.screen import SCREEN_LINK, Button, Finger, Row, Screen
from bot.chat.ui.text import bold, countdown, italic, lines, paragraphs, spaced
from bot.core.refusals import Refused
from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale
from bot.wording.cards import card_text, cards_text
from bot.wording.coach import COACH, explanation, move_text
from engine import Attack, Card, Suit, Transfer, View
from engine.coach.advice import Advice
from engine.moves import Show
from engine.table import Duty, Kind, Perk, Presence, Seat, TurnClock, Vote
from engine.table.timing import return_deadline


def hand_screen(
    _: Locale,
    snapshot: GameSnapshot,
    seat: Seat,
    opened: Opened,
    advice: Advice | None = None,
    unsaid: Refused | None = None,
    finger: Finger | None = None,
    has_app: bool = False,
) -> Screen:
    table, view, player = snapshot.table, snapshot.view, snapshot.players[seat.player_id]
    position, selected = Position(_, snapshot, view), opened if isinstance(opened, Card) else None
    name, recap = heading(_, snapshot, seat), since_last_move(_, snapshot, seat, position.names)
    if not table.live:
        last = position.text(_("The game is over."), recap=recap)
        return Screen(paragraphs(name, last, deal_hash(_, snapshot)))
    talk = talk_text(_, snapshot, unsaid)
    if view.seat not in view.playing:
        safe = _("You are out, and not the fool! 🎉")
        out = bold(_("You are out. Your team plays on.") if view.rules.teams else safe)
        status = lines(out, spaced(position.awaited(), position.time_left()))
        text = paragraphs(name, position.text(status, talk))
        if opened is HandMenu.TALK:
            return talk_menu(_, snapshot, player, text)
        to_talk = [] if table.solo else [talk_button(table.id, f"{TALK} " + _("Talk"))]
        return Screen(text, [row for row in (ways_on(_, snapshot, seat), to_talk) if row])
    if not seat.occupied:
        resume = Button("▶️ " + _("Resume"), Resume(table=table.id), "success")
        return Screen(position.text(_("This game is set aside.")), [[resume]])

    text = paragraphs(
        _warning(_, seat.clock),
        name,
        _interruption(_, snapshot, seat, position),
        _opening_notes(_, snapshot, view),
        _discards(_, view) if snapshot.hand.sees_discards else None,
        position.text(_status(_, snapshot, seat.clock, selected, position), talk, recap),
        _advice(_, advice, view),
        _stop_question(_, seat),
    )
    if isinstance(opened, HandMenu):
        return hand_menu(_, snapshot, player, opened, text)
    reactions = [] if table.solo else [*reaction_row(table.id, player), talk_button(table.id)]
    cards = hand_keyboard(_, table.id, view, player.preferences, seat, selected, advice, reactions)
    app = app_button(_, f"{SCREEN_LINK}table-{table.id}" if table.over_days else "")
    upper = [
        [app] if has_app else [],
        ways_on(_, snapshot, seat),
        *_temporary_rows(_, snapshot, seat),
    ]
    return Screen(text, stacked(upper, cards, finger))


def dropped_game(_: Locale) -> Screen:
    return Screen(lines(_("Nobody came back to this game, so it was dropped.")))


def _temporary_rows(_: Locale, snapshot: GameSnapshot, seat: Seat) -> list[Row]:
    table_id = snapshot.table.id
    return [
        reserve_row(_, snapshot) if seat.clock and seat.clock.warned else [],
        _coach_row(_, snapshot),
        *_presence_rows(_, table_id, seat),
        *_vote_rows(_, table_id, seat),
        perk_row(_, snapshot, Perk.UNDO),
        *challenge_rows(_, table_id, snapshot.view),
    ]


def _opening_notes(_: Locale, snapshot: GameSnapshot, view: View) -> str | None:
    """Notes shown during the first bout: tournament match, cheating, the deal's hash."""
    if view.bout > 1 or snapshot.table.kind is Kind.LESSON:
        return None
    return lines(
        bold("🏆 " + _("Tournament match")) if snapshot.table.kind is Kind.MATCH else None,
        italic(_("Cheating is allowed: any card can be laid, and 🔍 challenges one."))
        if view.rules.cheating
        else None,
        deal_hash(_, snapshot),
    )


def _interruption(_: Locale, snapshot: GameSnapshot, seat: Seat, position: Position) -> str | None:
    table = snapshot.table
    if not table.away:
        return None
    left = return_deadline(table, snapshot.turn_seconds) - snapshot.steady
    names = ", ".join(position.names[table.number_of(player_id)] for player_id in table.away)
    away = seat.is_away
    return lines(
        bold("⏸ " + _("I was out of reach, sorry. Are you still here?")) if away else None,
        None if away else "⏸ " + _("Not back yet: {names}.", names=names),
        spaced(
            _("Unless all come back, the game ends with no loser."),
            "⏳",
            countdown(_, snapshot.now, left),
        ),
    )


def _presence_rows(_: Locale, table_id: int, seat: Seat) -> list[Row]:
    """The "I am here" button: after an outage, or in a match whose opponent never leads."""
    button = Button("👋 " + _("I am here"), buttons.ShowUp(table=table_id), "success")
    return [] if seat.presence is Presence.PRESENT else [[button]]


def _advice(_: Locale, advice: Advice | None, view: View) -> Markup | None:
    if not advice:
        return None
    instruction = bold(f"👉 {move_text(_, advice.move, view)}")
    return lines(f"{COACH} {explanation(_, advice, view)}", instruction)


def _coach_row(_: Locale, snapshot: GameSnapshot) -> Row:
    table = snapshot.table
    if table.kind is Kind.LESSON:
        return [Button(_("Skip the lesson"), buttons.SkipLesson(table=table.id))]
    hint = Button(f"{COACH} " + _("Hint"), buttons.AskHint(table=table.id))
    return [hint] if snapshot.has_hints else []


def _discards(_: Locale, view: View) -> Markup:
    pile = view.discard_pile
    suits = (cards_text(_, (card for card in pile if card.suit == suit)) for suit in Suit)
    return lines(bold("👀 " + _("Discard pile")), *suits)


def _stop_question(_: Locale, seat: Seat) -> str | None:
    question = _("An admin asks to stop. If all agree, the game ends and the stakes come back.")
    return f"✋ {question}" if seat.vote else None


def _vote_rows(_: Locale, table_id: int, seat: Seat) -> list[Row]:
    agree, refuse = (buttons.VoteOnStop(table=table_id, agrees=agrees) for agrees in (True, False))
    row = [
        option(_("Agree to stop"), agree, seat.vote is Vote.AGREED),
        Button(_("Play on"), refuse),
    ]
    return [row] if seat.vote else []


def _warning(_: Locale, clock: TurnClock | None) -> Markup | None:
    """The time warning. It goes first, since a notification shows only the first line."""
    if clock and clock.warned and clock.duty.is_turn:
        return bold("⏰ " + _("Time is running out! Move, or you are the fool."))
    return None


def _status(
    _: Locale,
    snapshot: GameSnapshot,
    clock: TurnClock | None,
    selected: Card | None,
    position: Position,
) -> str:
    view = snapshot.view
    if clock and clock.duty is Duty.SKIP and snapshot.table.over_days:
        return _("I am making this move for you…")
    if clock and clock.duty is Duty.SKIP:
        return (
            _("A last look at the table…") if view.rules.cheating else _("You have nothing to add.")
        )
    if not clock or clock.duty is Duty.REST:
        return _question(_, selected, view) or spaced(position.awaited(), position.time_left())
    left = clock.left_at(snapshot.steady)
    prompt = _question(_, selected, view) or _prompt(_, clock.duty, view)
    time = None if math.isinf(left) else spaced("⏱", countdown(_, snapshot.now, left))
    able = dict.fromkeys(
        move.card for move in view.legal_moves if isinstance(move, Transfer | Show)
    )
    how = _("To transfer, tap a card of the same rank: {cards}", cards=cards_text(_, able))
    return lines(spaced(bold(prompt), time), italic(how) if able and not selected else None)


def _prompt(_: Locale, duty: Duty, view: View) -> str:
    if duty is Duty.LEAD:
        return _("Your move: lead a card.")
    if duty is Duty.PASS and not any(isinstance(move, Attack) for move in view.legal_moves):
        return _("Tap Pass to go on.") if view.taken else _("Tap Done to go on.")
    if duty is Duty.PASS:
        return _("Add a card, or tap Pass.") if view.taken else _("Add a card, or tap Done.")
    if any(isinstance(move, Transfer | Show) for move in view.legal_moves):
        return _("Your move: beat, transfer or take.")
    return _("Your move: beat or take.")


def _question(_: Locale, selected: Card | None, view: View) -> str | None:
    """Asks what to do with the selected card."""
    if not selected or not (moves := meanings(view, selected)):
        return None
    card = card_text(_, selected)
    if len(moves) == 1:
        return _("Tap {card} again to play it.", card=card)
    return _("What should {card} do?", card=card)
