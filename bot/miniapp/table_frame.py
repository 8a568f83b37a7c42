"""The parts of a game's frame. Each is made from one viewer's view, so it can leak no card."""

import math
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from bot.core.tables.snapshots import AnySnapshot, GameSnapshot, Hand, Position
from bot.locales import Locale
from bot.miniapp import frames, link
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
from engine.table.clock import Duty, TurnClock
from engine.table.table import Presence, Seat
from engine.table.talk import LONGEST_REMARK

_describe = lru_cache(1024)(describe)
_card = lru_cache(64)(str)
_move = lru_cache(8192)(attrgetter("without_seat"))


def rules_of(_: Locale, snapshot: AnySnapshot) -> str:
    return _describe(_, snapshot.table.setup, snapshot.turn_seconds)


def game_of(_: Locale, snapshot: GameSnapshot) -> frames.Game:
    table = snapshot.table
    seat = snapshot.seat if snapshot.seat and snapshot.seat.occupied else None
    pack = snapshot.players[seat.player_id].preferences.reactions if seat else None
    return {
        "type": "table",
        "table": table.id,
        "over": not table.live,
        "stake": table.setup.stake,
        "rules": rules_of(_, snapshot),
        "hash": snapshot.promise,
        "match": table.kind is Kind.MATCH,
        "lesson": table.kind is Kind.LESSON,
        "hints": snapshot.has_hints,
        "highlight": bool(seat and seat.highlight),
        "reactions": COLLECTIBLES[pack].signs if pack else (),
        "present": not seat or seat.presence is Presence.PRESENT,
        "vote": seat.vote if seat else None,
    }


def sitters_of(_: Locale, snapshot: GameSnapshot) -> list[frames.Sitter]:
    view, names = snapshot.view, names_of(_, snapshot.players.values())

    def sitter(number: int, seat: Seat) -> frames.Sitter:
        player, sign = snapshot.players[seat.player_id], seat.reaction_in(view.bout)
        return {
            **person_of(player, names[player.id]),
            "seat": number,
            "side": view.rules.side(number) if view.rules.teams else None,
            "theme": player.preferences.theme,
            "away": seat.occupied and seat.is_away,
            "reaction": {"sign": sign, "id": seat.reactions_sent} if sign else None,
        }

    return [sitter(number, seat) for number, seat in enumerate(snapshot.table.seats, 1)]


def outlasts_a_move(snapshot: GameSnapshot) -> bool:
    """Whether the next move leaves its backdrop as it is. Talk, for one, fades with the bouts."""
    table, bout = snapshot.table, snapshot.view.bout
    has_words = snapshot.talk or table.solo or table.over_days
    return table.live and not has_words and not any(s.reaction_in(bout) for s in table.seats)


def public_of(position: Position) -> link.Public:
    view = position.view
    places = {seat: place for place, seats in enumerate(view.places, 1) for seat in seats}
    won = medals(view) if places else {}
    countdowns = ((n, _countdown(position, clock)) for n, clock in position.clocks.items())
    return {
        "fields": {**position_of(view), "awaited": view.must_move if position.live else None},
        "seats": [
            {
                "cards": cards,
                "marked": n in view.marked,
                "place": places.get(n),
                "medal": won.get(n),
                "clock": None,
            }
            for n, cards in view.hand_sizes.items()
        ],
        "clocks": [(n, countdown) for n, countdown in countdowns if countdown],
    }


def private_of(position: Position, hand: Hand) -> link.Private:
    view, seat = hand.view, hand.seat if hand.seat and hand.seat.occupied else None
    legal, clock = view.legal_moves if position.live else (), seat.clock if seat else None
    cheating = seat and view.rules.cheating
    fields: frames.Own = {
        "seat": view.seat,
        "hand": _cards(view.hand),
        "legal": list(map(_move, legal)),
        "cheats": [_move(move) for move in legal if not view.is_fair(move)] if cheating else [],
        "duty": clock.duty if clock and clock.duty is not Duty.REST else None,
        "challenges": _cards(view.others_cards) if cheating else [],
        "perks": [{"perk": perk, "price": price} for perk, price in hand.perks.items()],
        "discards": _cards(view.discard_pile) if seat and hand.sees_discards else None,
        "reserve": round(position.full_turn) if seat and seat.may_use_reserve else None,
    }
    return {"fields": fields, "clock": _countdown(position, clock)}


def _countdown(position: Position, clock: TurnClock | None) -> link.Countdown | None:
    if not (clock and clock.duty.is_timed and math.isfinite(clock.left)):
        return None
    total = position.full_turn / (1 if clock.duty.is_turn else 3)
    running = clock.since is not None or position.steady < clock.start_by
    return clock.left, clock.since, total, running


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
