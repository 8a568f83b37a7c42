"""A game as JSON for the page. It is made from one viewer's snapshot, so it can leak no card."""

import math
from collections.abc import Iterable
from functools import lru_cache

from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale
from bot.miniapp import frames
from bot.miniapp.people import person_of
from bot.wording.coach import explanation, move_text
from bot.wording.names import names_of
from bot.wording.setup import describe
from bot.wording.talk import remark_text
from engine import Attack, Beat, Card, Take, Transfer, View
from engine.coach.advice import Advice
from engine.events import BoutClosed, Caught, Event, FalselyAccused, Undone, cards_of
from engine.moves import Show
from engine.scoring.collectibles import COLLECTIBLES
from engine.scoring.medals import medals
from engine.table.base import Kind
from engine.table.clock import Duty
from engine.table.table import Presence, Seat
from engine.table.talk import LONGEST_REMARK
from engine.table.timing import return_deadline

# Every frame repeats the rules, and wording them anew was a third of its cost.
_describe = lru_cache(1024)(describe)
_card = lru_cache(64)(str)


def table_frame(_: Locale, snapshot: GameSnapshot) -> frames.Game:
    table, view, seat = snapshot.table, snapshot.view, snapshot.seat
    names, won = names_of(_, snapshot.players.values()), medals(view)
    legal = view.legal_moves if table.live else ()
    paused = frames.Until(return_deadline(table, snapshot.turn_seconds)) if table.away else None
    return {
        "type": "table",
        "table": table.id,
        "seat": view.seat,
        "hand": _cards(view.hand),
        "legal": [move.without_seat for move in legal],
        "cheats": [move.without_seat for move in legal if not view.is_fair(move)],
        "over": not table.live,
        **position_of(view),
        "awaited": view.must_move if table.live else None,
        "seats": [
            _seat(snapshot, number, each, names[each.player_id], won.get(number))
            for number, each in enumerate(table.seats, 1)
        ],
        "stake": table.setup.stake,
        "rules": _describe(_, table.setup, snapshot.turn_seconds),
        "hash": snapshot.promise,
        "match": table.kind is Kind.MATCH,
        "lesson": table.kind is Kind.LESSON,
        "hints": snapshot.has_hints,
        "paused": paused,
        **_own(snapshot, seat if seat and seat.occupied else None),
    }


def position_of(view: View) -> frames.Position:
    return {
        "bout": view.bout,
        "trump": str(view.trump_card),
        "talon": view.talon,
        "discarded": view.discarded,
        "pairs": [
            {"attack": _card(attack), "cover": _card(cover) if cover else None, "seat": seat}
            for attack, seat, cover in view.table
        ],
        "limit": view.limit,
        "taken": view.taken,
        "attacker": view.attacker,
        "defender": view.defender,
        "next_defender": view.next_defender,
        "teams": view.rules.teams,
        "transfer": view.rules.transfer,
        "show": view.rules.show,
        "shown": _cards(sorted(view.shown)),
        "cheating": view.rules.cheating,
    }


def _own(snapshot: GameSnapshot, seat: Seat | None) -> frames.Own:
    """What only a player who is still in the game can do and see."""
    view, duty = snapshot.view, seat.clock.duty if seat and seat.clock else None
    pack = snapshot.players[seat.player_id].preferences.reactions if seat else None
    return {
        "duty": None if duty is Duty.REST else duty,
        "challenges": _cards(view.others_cards if seat and view.rules.cheating else ()),
        "perks": [{"perk": perk, "price": price} for perk, price in snapshot.perks.items()],
        "highlight": bool(seat and seat.highlight),
        "discards": _cards(view.discard_pile) if seat and snapshot.sees_discards else None,
        "reactions": COLLECTIBLES[pack].signs if pack else (),
        "reserve": round(snapshot.full_turn) if seat and seat.may_use_reserve else None,
        "present": not seat or seat.presence is Presence.PRESENT,
        "vote": seat.vote if seat else None,
    }


def _seat(
    snapshot: GameSnapshot, number: int, seat: Seat, name: str, medal: int | None
) -> frames.Seat:
    view, player, clock = snapshot.view, snapshot.players[seat.player_id], seat.clock
    places = (place for place, seats in enumerate(view.places, 1) if number in seats)
    sign = seat.reaction_in(view.bout)
    countdown = None
    if clock and clock.duty.is_timed and math.isfinite(clock.left):
        turn = snapshot.full_turn
        running = clock.since is not None or snapshot.steady < clock.start_by
        countdown = frames.Countdown(clock, turn if clock.duty.is_turn else turn / 3, running)
    return {
        **person_of(player, name),
        "seat": number,
        "side": view.rules.side(number) if view.rules.teams else None,
        "theme": player.preferences.theme,
        "cards": view.hand_sizes[number],
        "marked": number in view.marked,
        "place": next(places, None),
        "medal": medal,
        "away": seat.occupied and seat.is_away,
        "reaction": {"sign": sign, "id": seat.reactions_sent} if sign else None,
        "clock": countdown,
    }


def talk_of(_: Locale, snapshot: GameSnapshot, gone: list[int]) -> frames.Talk | None:
    """None for a spectator, and against computers."""
    table, players = snapshot.table, snapshot.players
    if not snapshot.seat or table.solo:
        return None
    reader = players[snapshot.seat.player_id]
    return {
        "said": [
            {"id": each.id, "seat": table.number_of(each.player_id), "text": remark_text(_, each)}
            for each in snapshot.talk
        ],
        "longest": LONGEST_REMARK if snapshot.typing else 0,
        "muted": [table.number_of(p) for p in table.people if reader.has_muted(players[p])],
        "gone": list(map(table.number_of, gone)),
    }


def advice_of(_: Locale, advice: Advice, view: View) -> frames.Advice:
    return {
        "text": explanation(_, advice, view),
        "move": move_text(_, advice.move, view),
        "card": str(advice.card) if advice.card else None,
    }


def event_of(event: Event) -> frames.GameEvent:
    match event:
        case Attack(seat, cards):
            return {"kind": "attack", "seat": seat, "cards": _cards(cards)}
        case Beat(seat, target, card):
            return {"kind": "beat", "seat": seat, "target": str(target), "card": str(card)}
        case Transfer(seat, card):
            return {"kind": "transfer", "seat": seat, "card": str(card)}
        case Show(seat, card):
            return {"kind": "show", "seat": seat, "card": str(card)}
        case Take(seat):
            return {"kind": "take", "seat": seat}
        case BoutClosed(seat, taken, pairs, drawn):
            names = _cards(cards_of(pairs))
            return {"kind": "closed", "seat": seat, "taken": taken, "cards": names, "drawn": drawn}
        case Caught(seat, cheat, card, returned):
            back = [(owner, str(card)) for owner, card in returned]
            return {
                "kind": "caught",
                "seat": seat,
                "cheat": cheat,
                "card": str(card),
                "returned": back,
            }
        case FalselyAccused(seat, accused, card):
            return {"kind": "accused", "seat": seat, "accused": accused, "card": str(card)}
        case Undone(seat, cards):
            return {"kind": "undone", "seat": seat, "cards": _cards(cards)}


def _cards(cards: Iterable[Card]) -> list[str]:
    return list(map(_card, cards))
