"""What holds in every game.

The short run plays tables among which any two options meet, and makes the costly checks on a few
positions of each game. The soak plays every combination at every size, and checks more positions.
"""

from dataclasses import fields, is_dataclass, replace
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

import pytest

from engine import (
    Attack,
    Beat,
    BoutClosed,
    Card,
    Challenge,
    Game,
    IllegalMove,
    Pass,
    Record,
    Show,
    Take,
    Transfer,
)
from tests.engine.playouts import RUNS, playout, tables_of


class Run(NamedTuple):
    games: list  # for each game, all its positions
    sample: list  # some unfinished positions of each game


@pytest.fixture(scope="module", params=RUNS)
def run(request):
    rng = Random(request.param)
    games = [playout(rules, players, rng) for rules, players in tables_of(request.param) * 2]
    count = 6 if request.param == "short" else 20
    return Run(
        games, [game for positions in games for game in rng.choices(positions[:-1], k=count)]
    )


def shown(game):
    """The trump card, and every card that was ever laid."""
    cards = {game.deal.trump_card}
    for move in game.moves:
        if isinstance(move, Attack):
            cards.update(move.cards)
        elif isinstance(move, Beat | Transfer | Show):
            cards.add(move.card)
    return cards


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, tuple | list | set | frozenset):
        return set().union(*map(cards_in, value))
    return set()


def conceivable_moves(game, rng):
    """Every move of one card or none, with the cards in the hand, on the table, and one more."""
    table = game.view().table_cards
    for seat in game.deal.seats:
        cards = {*game.hand(seat), *table, rng.choice(game.deal.deck)}
        yield from (Take(seat), Pass(seat))
        for card in cards:
            yield Attack(seat, (card,))
            yield from (kind(seat, card) for kind in (Transfer, Show, Challenge))
        targets = [*table, rng.choice(game.deal.deck)]
        yield from (Beat(seat, target, card) for target, card in product(targets, cards))


def attempt(game, move):
    try:
        return game.play(move)
    except IllegalMove:
        return None


def test_the_run_covers_every_table_size(run):
    assert {positions[0].deal.players for positions in run.games} == {2, 3, 4, 5, 6}


def test_every_game_ends_with_each_seat_placed_once_or_a_loser(run):
    for *_, game in run.games:
        assert game.result, str(Record(game))
        placed = [seat for group in game.result.places for seat in group]
        assert sorted((*placed, *game.result.losers)) == list(game.deal.seats)


def test_partners_never_attack_each_other(run):
    for positions in run.games:
        side = positions[0].deal.rules.side
        for view in (game.view() for game in positions[:-1:3]):
            assert side(view.defender) not in map(side, view.attackers)


def test_cards_are_conserved_after_every_move(run):
    for positions in run.games:
        deal, discarded = positions[0].deal, []
        deck = set(deal.deck)
        for before, game in pairwise(positions):
            for event in game.history[len(before.history) :]:
                if isinstance(event, BoutClosed) and not event.taken:
                    discarded += cards_in(event.table)
            view = game.view()
            cards = [*discarded, *view.table_cards, *deal.deck[len(deck) - view.talon :]]
            for seat in deal.seats:
                cards += game.hand(seat)
            assert (len(cards), set(cards), view.discarded) == (len(deck), deck, len(discarded))


def test_somebody_is_awaited_until_the_end(run):
    for positions in run.games:
        assert all(game.awaited for game in positions[:-1])
        assert (positions[-1].awaited, positions[-1].legal_moves()) == ((), [])


def test_every_awaited_seat_has_a_move_other_than_a_challenge(run):
    for positions in run.games:
        for game in positions[::7]:
            assert all(game.view(seat).legal_moves for seat in game.awaited)


def test_exactly_the_listed_moves_are_accepted(run):
    rng = Random(0)
    for game in run.sample:
        accepted = {move for move in conceivable_moves(game, rng) if attempt(game, move)}
        listed = game.legal_moves()
        assert (set(listed), len(listed)) == (accepted, len(accepted)), str(Record(game))


def test_an_attack_of_several_cards_equals_laying_them_one_by_one(run):
    def standing(game):
        views = [replace(game.view(seat), history=()) for seat in game.deal.seats]
        return views, game.awaited, game.legal_moves()

    rng = Random(0)
    for game in run.sample:
        for seat in game.view().attackers:
            likely = [move.cards[0] for move in game.legal_moves(seat) if isinstance(move, Attack)]
            pool = likely * 3 + sorted(game.hand(seat)) or game.deal.deck
            cards = tuple(rng.choices(pool, k=rng.choice((2, 2, 3))))
            stepped = game
            for card in cards:
                same_bout = stepped and stepped.view().bout == game.view().bout
                stepped = attempt(stepped, Attack(seat, (card,))) if same_bout else None
            at_once = attempt(game, Attack(seat, cards))
            assert (at_once and standing(at_once)) == (stepped and standing(stepped))


def test_a_record_reads_back_as_the_same_game(run):
    for *_, game in run.games:
        read = Record.parse(str(Record(game))).game
        assert (read, read.view()) == (game, game.view())


def test_a_view_holds_no_hidden_card(run):
    rng = Random(0)
    for game in run.sample:
        seat = rng.choice([None, *game.deal.seats])
        assert cards_in(game.view(seat)) <= shown(game).union(game.hand(seat) if seat else ())


def test_a_view_is_the_same_however_the_hidden_cards_lie(run):
    rng = Random(0)
    for game in run.sample[::2]:
        seat = rng.choice(game.deal.seats)
        hidden = sorted(set(game.deal.deck) - shown(game) - game.hand(seat))
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        deck = tuple(swap.get(card, card) for card in game.deal.deck)
        other = Game(replace(game.deal, deck=deck, lead=game.deal.leader), game.moves)
        assert other.view(seat) == game.view(seat)
