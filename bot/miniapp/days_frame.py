"""What the frame of a game over days has that others do not."""

from bot.core.tables.snapshots import GameSnapshot
from bot.locales import Locale
from bot.miniapp import frames
from bot.wording.moves import recap
from bot.wording.names import names_of
from bot.wording.over_days import game_name, throw_in_choices
from engine.table import Seat


def days_of(_: Locale, snapshot: GameSnapshot) -> frames.Days:
    seat, names = snapshot.seat, names_of(_, snapshot.players.values())
    by_seat = {n: names[player_id] for n, player_id in enumerate(snapshot.table.player_ids, 1)}
    return {
        "name": game_name(_, snapshot, seat.player_id if seat else 0),
        "recap": recap(_, snapshot.view, by_seat, seat.seen) if seat else [],
        "waiting": snapshot.waiting,
        "orders": _orders(_, snapshot, seat) if seat and seat.occupied else None,
    }


def _orders(_: Locale, snapshot: GameSnapshot, seat: Seat) -> frames.Orders:
    view, orders = snapshot.view, seat.orders
    return {
        "up_to": orders.up_to,
        "choices": list(throw_in_choices(_, view.rules).items()),
        "cards": list(map(str, orders.cards_in(view.bout))) if snapshot.may_name_cards else None,
        "takes": orders.takes,
    }
