import pytest

from engine import Move
from engine.ai import steps
from engine.coach.advice import Why
from engine.coach.hints import hint
from engine.coach.reasons import why
from tests.engine.ai.games import dealt, positions, turn
from tests.engine.positions import position


@pytest.mark.parametrize(
    ("hands", "moves", "move", "reason"),
    [
        ("6S 9H | 7S 8S", "", "1 attack 6S", Why.WEAKEST),
        ("6S 9H | 7S 8S", "", "1 attack 9H", Why.EXPERIENCE),
        ("6S 9H 9D | 7S 8S", "", "1 attack 9H", Why.PAIR),
        ("6S 6C 9H | 7S 8S", "", "1 attack 6S", Why.WEAKEST),
        ("6S 6H 9H | 7S", "", "1 attack 6S", Why.WEAKEST),
        ("6S | 7S 8S", "", "1 attack 6S", Why.LAST_CARD),
        ("6S AC | 7S 8S", "", "1 attack AC", Why.UNBEATABLE),
        ("6S 7H | 7S 8S", "1 attack 6S, 2 beat 6S 7S", "1 attack 7H", Why.SHEDS_A_CARD),
        ("6S 7C | 7S 8S", "1 attack 6S, 2 beat 6S 7S", "1 pass", Why.ONLY_TRUMPS_FIT),
        ("6S 9H | 7S 8S", "1 attack 6S, 2 beat 6S 7S", "1 pass", Why.NOTHING_FITS),
        ("6S 9H | 7S 8S", "1 attack 6S", "2 beat 6S 7S", Why.CHEAPEST_COVER),
        ("6S 9H | 7S 6C", "1 attack 6S", "2 beat 6S 6C", Why.NO_NEW_RANK),
        ("6S 9H | 7C 8C", "1 attack 6S", "2 beat 6S 7C", Why.ONLY_A_TRUMP),
        ("6S 9H | 7C 8C", "1 attack 6S", "2 take", Why.SAVES_TRUMPS),
        ("6S 9H | 7S 8C", "1 attack 6S", "2 take", Why.EXPERIENCE),
        ("6S 6H | 7C 8D", "1 attack 6S 6H", "2 take", Why.CANNOT_BEAT),
        ("6S 9H | 7H 8H", "1 attack 6S", "2 take", Why.CANNOT_BEAT),
        ("6S 9H 9D | 6H 8H", "1 attack 6S", "2 transfer 6H", Why.HANDS_ON),
        ("6S 9H 9D | 6C 8H", "1 attack 6S", "2 show 6C", Why.KEEPS_THE_TRUMP),
    ],
)
def test_the_reason_is_true_of_the_move(hands, moves, move, reason):
    game, move = position(hands, moves, rules="transfer=on show=on"), Move.parse(move)
    assert why(move, game.view(move.seat)) is reason


def test_a_hint_is_never_a_cheat_and_promises_nothing_at_a_cheaters_table():
    for game in positions(dealt("deck=24 cheating=on"))[:-1]:
        advice = hint(view := turn(game), steps(10))
        assert advice.move in view.legal_moves
        assert view.is_fair(advice.move)
        assert advice.why is not Why.SURE_WIN


def test_whoever_is_promised_a_win_and_follows_the_hints_wins():
    promised = 0
    for seed in range(12):
        game = next(g for g in positions(dealt("deck=24", seed=seed)) if _is_small(g))
        winners = set()
        while not game.result:
            advice = hint(turn(game), steps(10_000))
            winners |= {advice.move.seat} if advice.why is Why.SURE_WIN else set()
            game = game.play(advice.move)
        assert not winners or winners == {3 - game.result.fool}
        promised += len(winners)
    assert promised


def _is_small(game):
    return game.result or game.view().discarded >= 16
