"""`durak arena`: measure one computer player against another."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean

from tqdm import tqdm

from bot.core.tables.thinking import SECONDS_A_MOVE, cpu_budget
from bot.errors import OperatorError
from engine import Challenge, Deal, Game, Move, Record, Result, Rules, View
from engine.ai import STYLES, decide, greedy_move, random_move, spot
from engine.deal import check_players

_BASELINES: Mapping[str, Callable[[View, Random], Move]] = {
    "random": random_move,
    "greedy": lambda view, _: greedy_move(view),
}
_COMPUTERS = {str(computer): computer for computer in STYLES}
_NAMES = (*_BASELINES, *_COMPUTERS)
_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Player:
    """A level, a character or a baseline, with statistics on its thinking."""

    name: str
    moves: int = 0
    seconds: float = 0

    def move(self, view: View, rng: Random) -> Move:
        started = time.process_time()
        if self.name in _BASELINES:
            move = _BASELINES[self.name](view, rng)
        else:
            move = decide(_COMPUTERS[self.name], view, rng, cpu_budget(SECONDS_A_MOVE))
        self.moves += 1
        self.seconds += time.process_time() - started
        return move

    def challenge(self, view: View, rng: Random) -> Challenge | None:
        return None if self.name in _BASELINES else spot(_COMPUTERS[self.name], view, rng)


@dataclass
class Tally:
    """A's score in each game: 0 for a loss, a half in a draw, and otherwise 1."""

    scores: list[float] = field(default_factory=list)

    def add(self, result: Result, seat: int) -> None:
        self.scores.append(float(seat not in result.losers) if result.losers else 0.5)

    @property
    def score(self) -> float:
        return fmean(self.scores)

    def interval(self, games_a_deal: int) -> tuple[float, float]:
        """Wilson's 95 % interval, which stays sensible near 0 and 1.

        The games of one deal are not independent, so the spread between deals says how many
        independent games they are worth.
        """
        mean, games = self.score, len(self.scores)
        deals = [self.scores[i : i + games_a_deal] for i in range(0, games, games_a_deal)]
        spread = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
        variance = spread / games**2 * len(deals) / max(len(deals) - 1, 1)
        worth = mean * (1 - mean) / variance if variance > 1e-12 else len(deals)
        pull = _Z**2 / worth
        centre = (mean + pull / 2) / (1 + pull)
        margin = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
        return max(centre - margin, 0), min(centre + margin, 1)


def arena(
    a: str, b: str, games: int, players: int, rules: str, seed: int, records: Path | None
) -> None:
    """Play `a` against `b` on all other sides, and print the score. Raises OperatorError."""
    chosen = _checked(a, b, games, players, rules)
    if records:
        with _writing(records):
            records.mkdir(parents=True, exist_ok=True)
    first, others = Player(a), Player(b)
    tally = match(first, others, games, players, chosen, seed, records)
    report(first, others, tally, players, chosen, seed)


def match(
    first: Player,
    others: Player,
    games: int,
    players: int,
    rules: Rules,
    seed: int,
    records: Path | None = None,
) -> Tally:
    tally, sides, title = Tally(), _sides(rules, players), f"{first.name} against {others.name}"
    with tqdm(range(games), desc=title, unit="game", leave=False) as progress:
        for number in progress:
            # Each deal is played once with A on each side, which takes much of the luck out.
            deal = Deal.shuffled(rules, players, Random(f"deal {seed} {number // sides}"))
            own_seat = number % sides + 1
            own_side = rules.side(own_seat)
            seated = {s: first if rules.side(s) == own_side else others for s in deal.seats}
            game = play(Game(deal), seated, Random(f"game {seed} {number}"))
            assert game.result
            tally.add(game.result, own_seat)
            progress.set_postfix_str(_percent(tally.score), refresh=False)
            if records:
                _save(game, seated, records / f"game-{number + 1:0{len(str(games))}}.txt")
    return tally


def report(
    first: Player, others: Player, tally: Tally, players: int, rules: Rules, seed: int
) -> None:
    options = f"{players} players, {str(rules) or 'default rules'}, seed {seed}"
    print(f"{first.name} against {others.name}: {options}")
    games, lost, draws = len(tally.scores), tally.scores.count(0), tally.scores.count(0.5)
    low, high = tally.interval(_sides(rules, players))
    loss = "Lost" if rules.teams else "Fool"
    print(f"Score: {_percent(tally.score)} (95 % interval {_percent(low)} to {_percent(high)})")
    print(f"{loss}: {lost} of {games} games ({_percent(lost / games)}). Draws: {draws}")
    print(f"Thinking: {1000 * first.seconds / max(first.moves, 1):.1f} ms of CPU a move")


def play(game: Game, seated: Mapping[int, Player], rng: Random) -> Game:
    """The game at its end. Of several awaited seats, the first from the main attacker moves."""
    while not game.result:
        game = game.play(_challenge(game, seated, rng) or _next_move(game, seated, rng))
    return game


def _challenge(game: Game, seated: Mapping[int, Player], rng: Random) -> Challenge | None:
    if not game.deal.rules.cheating:
        return None
    found = (player.challenge(game.view(seat), rng) for seat, player in seated.items())
    return next(filter(None, found), None)


def _next_move(game: Game, seated: Mapping[int, Player], rng: Random) -> Move:
    attacker = game.view().attacker
    seat = min(game.awaited, key=lambda seat: (seat - attacker) % len(seated))
    return seated[seat].move(game.view(seat), rng)


def _checked(a: str, b: str, games: int, players: int, rules: str) -> Rules:
    for name in (a, b):
        if name not in _NAMES:
            raise OperatorError(f"{name!r} is not one of the players: {', '.join(_NAMES)}")
    if games < 1:
        raise OperatorError(f"--games must be at least 1, not {games}")
    try:
        chosen = Rules.parse(rules)
        check_players(players, chosen)
    except ValueError as error:
        raise OperatorError(str(error)) from error
    return chosen


def _save(game: Game, seated: Mapping[int, Player], path: Path) -> None:
    record = Record(game, {f"seat-{seat}": player.name for seat, player in seated.items()})
    with _writing(path):
        path.write_text(str(record), encoding="utf-8")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OperatorError(f"cannot write records to {path}: {error.strerror}") from error


def _sides(rules: Rules, players: int) -> int:
    return len({rules.side(seat) for seat in range(1, players + 1)})


def _percent(share: float) -> str:
    return f"{100 * share:.1f} %"
