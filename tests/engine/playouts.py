"""Seeded games of random moves."""

from itertools import combinations, product
from random import Random

import pytest

from engine import Attack, Challenge, Deal, Game, Rules, Take, Undo
from engine.rules import OPTIONS

ALL_RULES = [
    Rules.parse(" ".join(map("=".join, zip(OPTIONS, values, strict=True))))
    for values in product(*OPTIONS.values())
]
MOST_MOVES = 20_000


def sizes(rules):
    return rules.player_counts


def _covering(tables):
    """A few of the tables, among which any two choices of option or size still meet."""
    met, kept = set(), []
    for rules, players in Random(0).sample(tables, len(tables)):
        pairs = set(combinations([players, *((o, rules.choice(o)) for o in OPTIONS)], 2))
        if not pairs <= met:
            met |= pairs
            kept.append((rules, players))
    return kept


ALL_TABLES = [(rules, players) for rules in ALL_RULES for players in sizes(rules)]
SOME_TABLES = _covering(ALL_TABLES)
SOAKS = 16
RUNS = ["short", *(pytest.param(part, marks=pytest.mark.soak) for part in range(SOAKS))]


def tables_of(run):
    """The rules and sizes for one of `RUNS`. The soak's parts hold every table between them."""
    return SOME_TABLES if run == "short" else ALL_TABLES[run::SOAKS]


def playout(rules, players, rng):
    """Every position of one game, with undos and attacks of two cards among the moves."""
    games = [Game(Deal.shuffled(rules, players, rng))]
    while not games[-1].result and len(games) < MOST_MOVES:
        games.append(games[-1].play(_any_move(games[-1], rng)))
    return games


def _any_move(game, rng):
    if game.moves and rng.random() < 0.03 and not game.refusal(Undo(game.moves[-1].seat)):
        return Undo(game.moves[-1].seat)
    seat = rng.choice(game.awaited) if rng.random() < 0.8 else rng.choice(game.deal.seats)
    moves = game.legal_moves(seat) or game.legal_moves()
    move = rng.choice(moves)
    if isinstance(move, Take | Challenge):  # or hardly a bout would be beaten off
        move = rng.choice(moves)
    if isinstance(move, Attack):
        double = Attack(move.seat, (*move.cards, rng.choice(sorted(game.hand(move.seat)))))
        return move if game.refusal(double) else double
    return move
