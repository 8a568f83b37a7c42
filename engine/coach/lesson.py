"""The first lesson: one short game, the same for everybody, with every move scripted."""

from engine.coach.advice import Advice, Topic, Why
from engine.game import Game
from engine.moves import Move
from engine.rules import Rules

RULES = Rules(deck=24)
# The lesson is dealt like any game. This secret was picked because its deal shows every rule
# early, and seats the pupil first.
SECRET = f"{10469:064x}"

_SCRIPT: list[tuple[str, Why | Topic | None]] = [
    ("1 attack 9H", Topic.AIM),
    ("2 beat 9H JH", None),
    ("1 pass", Why.NOTHING_FITS),
    ("2 attack JS", None),
    ("1 beat JS KS", Topic.BEATING),
    ("2 attack KC", None),
    ("1 beat KC 10D", Topic.TRUMPS),
    ("2 attack KH", None),
    ("1 take", Topic.TAKING),
    ("2 pass", None),
    ("2 attack 9S", None),
    ("1 beat 9S 10S", Topic.REFILL),
    ("2 pass", None),
    ("1 attack JC", Topic.BEATEN_OFF),
    ("2 beat JC QD", None),
    ("1 attack JS", Topic.THROWING_IN),
    ("2 beat JS KD", None),
    ("1 attack QC", Topic.ANY_RANK),
    ("2 beat QC AD", None),
    ("1 pass", Topic.DONE),
    ("2 attack 10C", None),
    ("1 beat 10C KC", Why.CHEAPEST_COVER),
    ("2 attack 10H", None),
    ("1 beat 10H KH", Why.CHEAPEST_COVER),
    ("2 pass", None),
    ("1 attack 9C", Topic.NO_TALON),
    ("2 beat 9C AC", None),
    ("1 attack AS", Why.SHEDS_A_CARD),
    ("2 beat AS 9D", None),
    ("1 pass", Why.NOTHING_FITS),
    ("2 attack QH", None),
    ("1 beat QH 10D", Why.ONLY_A_TRUMP),
    ("2 attack QS", None),
    ("1 beat QS KS", Topic.GOING_OUT),
]


def next_move(game: Game) -> Move:
    """The script's next move, the pupil's or the teacher's. The lesson must not be over."""
    return Move.parse(_SCRIPT[len(game.moves)][0])


def advice(game: Game) -> Advice | None:
    """What to tell the pupil. None while it is the teacher's move, and after the end."""
    why = None if game.result else _SCRIPT[len(game.moves)][1]
    return Advice(next_move(game), why) if why else None
