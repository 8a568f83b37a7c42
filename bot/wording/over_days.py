"""Games over days: their names, how each stands, and the standing orders."""

from bot.core.tables.over_days import ListedGame
from bot.core.tables.snapshots import AnySnapshot
from bot.locales import N_, Locale
from bot.wording.names import names_of, tidy
from engine import Card, Rules, Suit
from engine.table import Lobby
from engine.table.orders import NEVER, ranks_to_order

LONGEST_NAME = 40
ABOUT = N_(
    "A turn lasts a day, and you can have ten such games at once. "
    "When you have only one move, I make it for you."
)
DEALS_WHEN_FULL = N_(
    "A turn lasts a day. The game starts when all seats are taken, or when the host taps Start."
)
ABOUT_ORDERS = N_(
    "Nobody has to wait for you if I may throw in your plain cards up to a rank, and then pass."
)
ABOUT_CARDS = N_("In this bout I also add the cards that you mark, if their rank appears.")


def game_name(_: Locale, snapshot: AnySnapshot, viewer_id: int) -> str:
    """Its group if it has one, and the viewer's opponents, who tell a group's games apart."""
    names = names_of(_, snapshot.players.values())
    others = ", ".join(names[p] for p in snapshot.table.player_ids if p != viewer_id)
    group = tidy(snapshot.group.title, LONGEST_NAME // 2) if snapshot.group else ""
    return tidy(": ".join(filter(None, (group, others))), LONGEST_NAME) or _("New game")


def standing(_: Locale, game: ListedGame) -> str:
    table = game.snapshot.table
    if isinstance(table, Lobby):
        seats = _("{n} of {most} seats", n=len(table.seats), most=table.setup.capacity)
        return _("Are you ready to play by these rules?") if game.to_move else seats
    if game.to_move:
        return _("Your move")
    if not game.awaited_id:
        return _("Waiting for more cards…")
    names = names_of(_, game.snapshot.players.values())
    return _("Waiting for: {names}", names=names[game.awaited_id])


def throw_in_choices(_: Locale, rules: Rules) -> dict[int | None, str]:
    """By `Orders.up_to`."""
    labels = {rank: Card(rank, Suit.SPADES).label[:-1] for rank in ranks_to_order(rules)}
    choices = {None: _("Ask me"), NEVER: _("Never throw in")}
    return choices | {rank: "≤" + _.rank_letters(label) for rank, label in labels.items()}
