"""Many games at once, compiled. It has every rule but cheating, and a test holds it to the engine.

A game is a record of `GAME`, and a move is the `Position` that it leads to. Of several awaited
seats the first from the main attacker moves. A defender covers the dearest open card first.
"""

from collections.abc import Sequence
from itertools import combinations, product
from typing import TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine import Deal, Rules
from engine.ai.masks import BIT, COVERS, NUMBERS, PLAIN, SAME_RANK, TRUMPS, mask
from engine.ai.memory import Memory, options_of
from engine.ai.position import Position, most_attacks, seat_mask
from engine.closing import DEADLOCK_BOUTS
from engine.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS
from engine.turns import turn_order
from scripts.training.compiling import teach_numba

teach_numba()
compiled = njit(nogil=True, _nrt=False)

_SEATS = MAX_PLAYERS + 1
_ODD_SEATS = seat_mask(range(1, _SEATS, 2))
_BY_SEAT = ("hands", "sizes", "exposed", "known", "unplayed", "unplayed_before")
_NUMBERS = (
    *("players", "options", "teams", "neighbours", "draw", "most", "most_later"),
    *("playing", "talon", "hidden", "showable", "barren_bouts", "last_emptied", "mover"),
    *("lead", "table", "unbeaten", "ranks", "room", "taken", "passed", "layers", "laid"),
)
GAME = np.dtype(
    [(name, np.int64) for name in _NUMBERS]
    + [(name, np.int64, _SEATS) for name in _BY_SEAT]
    + [("deck", np.int64, 52), ("attacks", np.int64, 52), ("scores", np.float32, _SEATS)],
    align=True,
)
"""`mover` is 0 after the end. `deck` is the talon from its bottom, and `hidden` its mask."""
Game: TypeAlias = np.void

_ROLE_NAMES = ("lead", "attacker", "attackers", "defender", "defence", "after_defence")


def _all_roles() -> NDArray[np.void]:
    """By teams, neighbours, players, the seats that are in, and the lead."""
    table = np.zeros((2, 2, _SEATS, 1 << _SEATS, _SEATS), [(n, np.uint8) for n in _ROLE_NAMES])
    for teams, neighbours in product((False, True), repeat=2):
        rules = Rules(teams=teams, throw_in="neighbours" if neighbours else "all")
        for players, count in product(rules.player_counts, range(MIN_PLAYERS, _SEATS)):
            for playing in combinations(range(1, players + 1), count):
                if len(set(map(rules.side, playing))) > 1:
                    leads = table[int(teams), int(neighbours), players, seat_mask(playing)]
                    for lead, roles in turn_order(rules, players, playing).items():
                        named = roles._asdict() | {"attackers": seat_mask(roles.attackers)}
                        leads[lead] = tuple(named[name] for name in _ROLE_NAMES)
    return table


_ROLES = _all_roles()


def dealt(deals: Sequence[Deal]) -> NDArray[np.void]:
    games = np.zeros(len(deals), GAME)
    for game, deal in zip(games, deals, strict=True):
        rules, trumps = deal.rules, deal.trump_card.suit
        game["players"], game["options"] = deal.players, options_of(rules)
        game["teams"], game["neighbours"] = rules.teams, rules.throw_in == "neighbours"
        game["most"], game["most_later"] = most_attacks(rules, False), most_attacks(rules, True)
        game["draw"], game["showable"] = rules.draw, TRUMPS * rules.show
        game["playing"], game["lead"] = seat_mask(deal.seats), deal.leader
        game["talon"], game["hidden"] = len(deal.talon), mask(deal.talon[:-1], trumps)
        game["deck"][: len(deal.talon)] = [BIT[NUMBERS[trumps][c]] for c in reversed(deal.talon)]
        game["hands"][1 : deal.players + 1] = [mask(deal.hand(s), trumps) for s in deal.seats]
        game["exposed"][deal.players] = 0 if deal.talon else mask([deal.trump_card], trumps)
    _start_all(games)
    return games


@compiled
def _start_all(games: NDArray[np.void]) -> None:
    for game in games:
        _start_bout(game, game.lead)


@compiled
def _roles(game: Game, lead: int) -> np.void:
    return _ROLES[game.teams, game.neighbours, game.players, game.playing, lead]


@compiled
def side_of(game: Game, seat: int) -> int:
    team = (_ODD_SEATS if seat % 2 else _ODD_SEATS << 1) & (2 << game.players) - 1
    return team if game.teams else 1 << seat


@compiled
def memory_of(game: Game, peeking: bool) -> Memory:
    """What the mover knows; or if `peeking`, would know with all hands open."""
    seat, unseen, exposed = game.mover, game.hidden, 0
    for other in range(1, game.players + 1):
        hand = game.hands[other]
        game.known[other] = hand if peeking or other == seat else game.exposed[other]
        game.sizes[other] = hand.bit_count()
        unseen, exposed = unseen | hand & ~game.known[other], exposed | game.exposed[other]
    return Memory(
        seat, game.players, game.playing, side_of(game, seat), game.options, game.talon,
        game.deck[0] if game.talon else 0, unseen, exposed,
        game.sizes, game.known, game.unplayed, game.unplayed_before,
    )  # fmt: skip


@compiled
def choices(game: Game) -> tuple[int, int, int, bool]:
    """The cards that the mover may lay, transfer and show, and whether it may take or pass."""
    hand, roles = game.hands[game.mover], _roles(game, game.lead)
    if game.mover != roles.defender:
        return hand & game.ranks if game.table else hand, 0, 0, game.table != 0
    room = _limit(game, _roles(game, roles.defence).defender) - game.laid
    same = hand & game.ranks if game.options & 1 and game.table == game.unbeaten else 0
    covers = hand & COVERS[(game.unbeaten & -game.unbeaten).bit_length()]
    return covers, same if room > 0 else 0, same & game.showable if room >= 0 else 0, True


@compiled
def count_moves(game: Game) -> int:
    lays, transfers, shows, may_stop = choices(game)
    return lays.bit_count() + transfers.bit_count() + shows.bit_count() + may_stop


@compiled
def position_after(game: Game, move: int) -> Position:
    """Moves are numbered: lays from the cheapest, then transfers, a show, and a take or a pass."""
    lays, transfers, shows, _ = choices(game)
    roles, unbeaten, room = _roles(game, game.lead), game.unbeaten, game.room
    defending, card, showable = game.mover == roles.defender, 0, game.showable
    handed_on = move - lays.bit_count()
    stops = handed_on >= transfers.bit_count() + shows.bit_count()
    if handed_on < 0:
        card = _nth(lays, move)
        if defending:
            unbeaten &= unbeaten - 1  # without its dearest card
        else:
            unbeaten, room = unbeaten | card, room - 1
    elif not stops:
        roles, card = _roles(game, roles.defence), _nth(transfers, handed_on)
        unbeaten, showable = unbeaten | card, showable if card else showable ^ shows
        room = _limit(game, roles.defender) - unbeaten.bit_count()
    return Position(
        game.hands[game.mover] ^ card, np.int64(roles.lead), np.int64(roles.attacker),
        np.int64(roles.attackers), np.int64(roles.defender), game.table | card, unbeaten,
        game.ranks | SAME_RANK[card.bit_length()], room, game.taken != 0 or (stops and defending),
        stops and not defending, showable,
    )  # fmt: skip


@compiled
def play(game: Game, move: int) -> None:
    seat, after = game.mover, position_after(game, move)
    card, covered = after.table ^ game.table, game.unbeaten & ~after.unbeaten
    if covered:
        game.unplayed[seat] |= COVERS[covered.bit_length()] & -card << 1
    elif card:
        game.attacks[game.laid] = card
        game.laid, game.layers = game.laid + 1, game.layers | 1 << seat
    if covered or after.taken != game.taken:
        game.passed = 0
    if card and not after.hand:
        game.last_emptied = seat
    game.passed |= after.passed << seat
    game.exposed[seat] = game.exposed[seat] & after.hand | game.showable ^ after.showable
    game.hands[seat], game.lead, game.showable = after.hand, after.lead, after.showable
    game.table, game.unbeaten, game.ranks = after.table, after.unbeaten, after.ranks
    game.room, game.taken = after.room, after.taken
    game.mover = after.defender if after.unbeaten and not after.taken else _thrower(game, after)
    if not game.mover:
        _close_bout(game)


@compiled
def _nth(cards: int, skipped: int) -> int:
    for _ in range(skipped):
        cards ^= BIT[cards.bit_length()]
    return BIT[cards.bit_length()]


@compiled
def _limit(game: Game, defender: int) -> int:
    return min(game.hands[defender].bit_count(), game.most)


@compiled
def _thrower(game: Game, bout: Position) -> int:
    for turn in range(game.players if bout.room else 0):
        seat = (bout.attacker + turn - 1) % game.players + 1
        if (bout.attackers & ~game.passed) >> seat & 1 and game.hands[seat]:
            return seat
    return 0


@compiled
def _start_bout(game: Game, lead: int) -> None:
    roles = _roles(game, lead)
    game.lead, game.mover, game.room = roles.lead, roles.attacker, _limit(game, roles.defender)
    game.table = game.unbeaten = game.ranks = game.taken = game.passed = 0
    game.layers = game.laid = 0


@compiled
def _close_bout(game: Game) -> None:
    roles, talon = _roles(game, game.lead), game.talon
    attacker, defender = np.int64(roles.attacker), np.int64(roles.defender)
    for attack in game.attacks[: game.laid]:
        if attack & game.unbeaten:
            game.unplayed[defender] |= COVERS[attack.bit_length()]
            break
    if game.taken:
        game.hands[defender] |= game.table
        game.exposed[defender] |= game.table
    else:
        game.most = game.most_later
    for turn in range(game.players):
        seat = (attacker + turn - 1) % game.players + 1
        if seat != defender:
            game.unplayed[seat] |= game.ranks & PLAIN if game.layers >> seat & 1 else 0
            _draw(game, seat)
    _draw(game, defender)
    game.barren_bouts = game.barren_bouts + 1 if game.taken and talon == game.talon else 0
    if not _ends(game):
        _start_bout(game, np.int64(roles.after_defence if game.taken else roles.defence))


@compiled
def _draw(game: Game, seat: int) -> None:
    count = min(HAND_SIZE - game.hands[seat].bit_count(), game.talon)
    if count <= 0:
        return
    for _ in range(count):
        game.talon -= 1
        game.hands[seat] |= game.deck[game.talon]
    game.hidden &= ~game.hands[seat]
    game.exposed[seat] |= game.hands[seat] & game.deck[0]
    game.unplayed_before[seat], game.unplayed[seat] = game.unplayed[seat], 0


@compiled
def _ends(game: Game) -> bool:
    """Let empty hands out. At the end a seat scores 0 for a loss, a half in a draw, or 1."""
    before = game.playing
    for seat in range(1, game.players + 1):
        if not game.hands[seat]:
            game.playing &= ~(1 << seat)
    last = game.playing.bit_length() - 1 if game.playing else game.last_emptied
    one_side = game.playing & ~side_of(game, last) == 0
    if not one_side and game.barren_bouts < DEADLOCK_BOUTS:
        return False
    drawn = not one_side or (not game.playing and game.draw)
    for seat in range(1, game.players + 1):
        side = side_of(game, seat)
        if drawn:
            game.scores[seat] = 0.5 if side & (game.playing if game.playing else before) else 1
        else:
            game.scores[seat] = not side >> last & 1
    return True
