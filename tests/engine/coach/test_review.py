from functools import cache
from itertools import islice
from random import Random

import pytest

from engine import Attack, Beat, Deal, Game, Resign, Rules, Take, Timeout, Undo
from engine.ai import Level, quick_move, random_move, steps
from engine.ai.choices import leads_of_several
from engine.ai.endgame import is_endgame
from engine.cards import ACE
from engine.coach.advice import Why
from engine.coach.certainty import solved
from engine.coach.review import MOST_MOMENTS, advice_at, giving_up, review, view_at
from tests.engine.ai.endgames import small_endgames
from tests.engine.ai.games import computer, dealt, positions, score, turn

WORK = 2000
AMPLE = 100_000


def reviewed(game, seat=1):
    return review(game, seat, steps(WORK)).moments


def planted(seed, blunder):
    """A game that is given up just after seat 1, who could beat a lead with a plain card and
    holds the ace of trumps, has blundered. None if the deal gives no chance to.
    """
    for game in positions(dealt("deck=24", seed=seed), quick_move)[:12]:
        view = game.view(1)
        beats = [move for move in view.legal_moves if isinstance(move, Beat)]
        aces = [move for move in beats if move.card == (ACE, view.trumps)]
        if aces and any(move.card.suit != view.trumps for move in beats):
            return game.play(aces[0] if blunder is Beat else Take(1)).play(Resign(1))
    return None


def is_found(game):
    return len(game.moves) - 2 in [moment.number for moment in reviewed(game)]


@cache
def wasted_ace():
    return next(game for seed in range(60) if (game := planted(seed, Beat)) and is_found(game))


def thrown_endgames():
    """Games in which the last move before a resignation turned a won endgame into a lost one."""
    for seed in range(40):
        for game in positions(dealt("deck=24", seed=seed), quick_move)[:-1]:
            if is_endgame(view := turn(game)) and view.discarded >= 16:
                each = (solved(view, [move], steps(AMPLE)) for move in view.legal_moves)
                results = dict(result.popitem() for result in each)
                if {0, 1} <= set(results.values()):
                    blunder = min(results, key=results.get)
                    yield game.play(blunder), blunder, results
                    break


@pytest.mark.parametrize(("blunder", "why"), [(Take, Why.CAN_BEAT), (Beat, Why.NO_TRUMP_NEEDED)])
def test_needless_takes_and_wasted_aces_are_found_and_explained(blunder, why):
    games = list(islice(filter(None, (planted(seed, blunder) for seed in range(60))), 5))
    found = [(g, m) for g in games for m in reviewed(g) if m.number == len(g.moves) - 2]
    assert len(found) >= 4
    assert not any(moment.certain for _, moment in found)
    assert why in {advice_at(game, each, view_at(game, each)).why for game, each in found}


def test_the_graph_follows_the_seats_moves_to_the_result_and_falls_at_a_blunder():
    game = positions(dealt(), quick_move)[-1]
    for seat in (1, 2):
        *during, end = review(game, seat, steps(WORK)).graph
        assert [n for n, _ in during] == [
            n for n, move in enumerate(game.moves[:-1], 1) if move.seat == seat
        ]
        assert 0.1 < during[0][1] < 0.9
        assert end == (len(game.moves), score(game, seat))
    moments, graph = review(wasted_ace(), 1, steps(WORK))
    blunder = next(each for each in moments if not each.gave_up)
    assert dict(graph)[blunder.number + 1] == pytest.approx(blunder.chance_played, abs=0.001)


def test_a_thrown_endgame_is_found_for_certain():
    for _, (game, blunder, results) in zip(range(3), thrown_endgames(), strict=False):
        moment = reviewed(game, blunder.seat)[-1]
        assert (moment.number, moment.certain) == (len(game.moves) - 1, True)
        assert (moment.chance_played, moment.chance_better) == (0, 1)
        assert results[moment.better] == 1
    assert blunder


@pytest.mark.parametrize("give_up", [Resign, Timeout])
def test_giving_up_on_ones_turn_is_a_moment(give_up):
    seat = turn(game := dealt("deck=24")).seat
    [moment] = reviewed(ended := game.play(give_up(seat)), seat)
    assert (moment.number, moment.gave_up, moment.chance_played) == (0, True, 0)
    assert 0.1 < moment.chance_better < 1
    assert moment.better in game.legal_moves(seat)
    assert (giving_up(ended, seat), giving_up(ended, 3 - seat)) == (give_up(seat), None)


def test_giving_up_a_won_endgame_is_found_for_certain():
    thrown, blunder, results = next(thrown_endgames())
    moment = reviewed(Game(thrown.deal, [*thrown.moves[:-1], Resign(blunder.seat)]), blunder.seat)[
        -1
    ]
    assert (moment.gave_up, moment.certain, results[moment.better]) == (True, True, 1)


def test_hards_own_games_are_left_nearly_alone_and_a_careless_players_are_not():
    def moments(player):
        games = [positions(dealt("deck=24", seed=n), player, quick_move)[-1] for n in range(4)]
        return [len(reviewed(game)) for game in games]

    careless = moments(lambda view: Random(len(view.history)).choice(view.legal_moves))
    assert sum(moments(computer(Level.HARD, work=400))) <= 2
    assert sum(careless) >= 6
    assert max(careless) <= MOST_MOMENTS


def test_hidden_cards_play_no_part():
    game = wasted_ace()
    deck = list(game.deal.deck)
    assert game.view().talon >= 3
    deck[-2], deck[-3] = deck[-3], deck[-2]
    other = Game(Deal(game.deal.rules, 2, tuple(deck)), game.moves)
    assert reviewed(other) == reviewed(game)


def test_a_move_that_was_taken_back_is_not_judged():
    game = wasted_ace()
    assert not is_found(Game(game.deal, [*game.moves[:-1], Undo(1)]))


@pytest.mark.parametrize(
    ("rules", "players"),
    [("teams=on transfer=on show=on deck=24", 4), ("cheating=on deck=24", 3)],
)
def test_each_better_move_is_one_that_the_player_could_have_made(rules, players):
    rng = Random(1)
    game = positions(dealt(rules, players), lambda view: random_move(view, rng))[-1]
    moments = [moment for seat in (1, 2) for moment in reviewed(game, seat)]
    assert moments
    for moment in moments:
        view = view_at(game, moment)
        assert moment.better in view.legal_moves
        assert view.is_fair(moment.better)
        assert not (moment.certain and view.rules.cheating)


def test_another_card_of_the_same_attack_is_never_called_better():
    game = next(g for seed in range(20) if _pair(g := dealt("deck=24", seed=seed)))
    pair = _pair(game)
    moments = reviewed(game.play(Attack(turn(game).seat, pair)), turn(game).seat)
    assert not any(set(moment.better.cards) & set(pair) for moment in moments)


def _pair(game):
    """The leader's trump and a plain card of its rank."""
    view = turn(game)
    pairs = ((a, b) for a in view.hand for b in view.hand if a != b and a.rank == b.rank)
    return next((pair for pair in pairs if pair[0].suit == view.trumps), None)


def test_a_draw_ends_both_graphs_at_a_half():
    games = (positions(dealt("deck=24", seed=seed))[-1] for seed in range(200))
    drawn = next(game for game in games if not game.result.losers)
    assert [review(drawn, seat, steps(0)).graph[-1][1] for seat in (1, 2)] == [0.5, 0.5]


def test_a_pair_that_loses_where_one_of_its_cards_wins_is_a_moment():
    def results(game, *moves):
        return [solved(turn(game), [move], steps(AMPLE))[move] for move in moves]

    game, pair = next(
        (game, pair)
        for seed in range(300)
        for game in small_endgames(Rules(deck=24), 2, seed)
        for pair in leads_of_several(turn(game))
        if results(game, pair, Attack(pair.seat, pair.cards[:1])) == [0, 1]
    )
    assert reviewed(game.play(pair), pair.seat)[-1].threw_a_win
