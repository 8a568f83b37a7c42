from engine import Attack, Beat, Deal, Game, Take
from engine.coach import lesson
from engine.coach.advice import Topic, Why
from engine.coach.hints import why
from engine.proof import Proof
from tests.engine.coach.truths import TRUTHS, Claim


def played():
    """The finished lesson, and each piece of advice, which must be true, with its view."""
    game, given = Game(Deal(lesson.RULES, 2, Proof(lesson.SECRET).deck(24))), []
    while not game.result:
        move = lesson.next_move(game)
        assert move.seat in game.awaited
        advice = lesson.advice(game)
        assert bool(advice) == (move.seat == 1)
        assert not advice or TRUTHS[advice.why](Claim(game, move)), advice
        given += [(advice, game.view(1))] if advice else []
        game = game.play(move)
    return game, given


def test_the_pupil_sits_first_and_wins():
    assert Proof(lesson.SECRET).seating(["pupil", "teacher"]) == ("pupil", "teacher")
    game, _ = played()
    assert game.result.fool == 2
    assert lesson.advice(game) is None


def test_every_topic_comes_once_with_a_move_of_its_kind():
    told = [(advice, view) for advice, view in played()[1] if isinstance(advice.why, Topic)]
    assert [advice.why for advice, _ in told] == list(Topic)
    moves = {advice.why: (advice.move, view) for advice, view in told}
    for topic, kind in {Topic.AIM: Attack, Topic.BEATING: Beat, Topic.TAKING: Take}.items():
        assert isinstance(moves[topic][0], kind)
    move, view = moves[Topic.TRUMPS]
    assert move.card.suit == view.trumps != move.target.suit
    assert moves[Topic.THROWING_IN][1].table
    assert not moves[Topic.NO_TALON][1].talon
    assert len(moves[Topic.GOING_OUT][1].hand) == 1


def test_its_other_reasons_are_those_that_a_hint_would_give():
    reasons = [(advice, view) for advice, view in played()[1] if isinstance(advice.why, Why)]
    assert reasons
    assert all(advice.why is why(advice.move, view) for advice, view in reasons)
