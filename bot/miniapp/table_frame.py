"""A game as JSON for the page. It is made from one viewer's snapshot, so it can leak no card."""

import math
from collections.abc import Iterable
from functools import lru_cache

from bot.core.standings.archive import Summary
from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale
from bot.miniapp import frames
from bot.miniapp.talk import talk_of
from bot.wording.badges import badge
from bot.wording.coach import lesson_outcome
from bot.wording.names import names_of
from bot.wording.results import ACHIEVEMENT_WORDS, stakes_note
from bot.wording.setup import describe
from engine import Attack, Beat, Card, Move, Take, Transfer, View
from engine.events import BoutClosed, Caught, Event, FalselyAccused, Undone, cards_of
from engine.moves import Show
from engine.scoring.collectibles import COLLECTIBLES
from engine.scoring.feats import pogony_cards
from engine.scoring.medals import medals
from engine.table.base import Kind
from engine.table.clock import Duty
from engine.table.table import Presence, Seat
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
        "legal": [_written(move) for move in legal],
        "cheats": [_written(move) for move in legal if not view.is_fair(move)],
        "over": not table.live,
        **_position(view),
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
        "talk": talk_of(_, snapshot),
        **_own(snapshot, seat if seat and seat.occupied else None),
    }


def _position(view: View) -> frames.Position:
    return {
        "bout": view.bout,
        "trump": str(view.trump_card),
        "talon": view.talon,
        "discarded": view.discarded,
        "pairs": pairs_of(view),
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


def pairs_of(view: View) -> list[frames.Pair]:
    return [
        {"attack": str(attack), "cover": str(cover) if cover else None, "seat": seat}
        for attack, seat, cover in view.table
    ]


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
        "seat": number,
        "side": view.rules.side(number) if view.rules.teams else None,
        "name": name,
        "badge": "" if player.computer else badge(player.rating),
        "theme": player.preferences.theme,
        "cards": view.hand_sizes[number],
        "computer": bool(player.computer),
        "marked": number in view.marked,
        "place": next(places, None),
        "medal": medal,
        "away": seat.occupied and seat.is_away,
        "reaction": {"sign": sign, "id": seat.reactions_sent} if sign else None,
        "clock": countdown,
    }


def result_of(
    _: Locale, summary: Summary, view: View, player_id: int, call: str | None
) -> frames.Result:
    table, result = summary.snapshot.table, view.result
    order = (
        [*result.places, sorted(result.losers, key=lambda seat: seat == result.fool)]
        if result
        else [tuple(view.hand_sizes)]
    )
    rows: list[frames.Score] = []
    for seats in order:
        place = len(rows) + 1
        for seat in seats:
            own = summary.results.get(table.player_at(seat))
            rows.append(
                {
                    "seat": seat,
                    "place": place if result and seat not in result.losers else None,
                    "credits": own.credits if own else 0,
                    "points": own.points if own else 0,
                }
            )
    earned = summary.achievements.get(player_id, [])
    return {
        "ending": result.ending if result else "abandoned" if table.abandoned else "stopped",
        "fool": result.fool if result else None,
        "losers": result.losers if result else (),
        "score": summary.team_score if view.rules.teams else None,
        "pogony": _cards(pogony_cards(view)),
        "rows": rows,
        "note": stakes_note(_, summary),
        "achievements": [_(ACHIEVEMENT_WORDS[name][0]) for name in earned],
        "lesson": lesson_outcome(_, summary) if table.kind is Kind.LESSON else None,
        "rematch": bool(view.seat) and table.kind.has_rematch,
        "call": call,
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


def _written(move: Move) -> str:
    """As in a record, without the seat."""
    return str(move).partition(" ")[2]
