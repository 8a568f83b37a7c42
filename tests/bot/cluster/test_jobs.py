"""What a worker agrees to unpickle."""

import os
import pickle
from datetime import date
from functools import partial
from random import Random

import pytest

from bot.chat.picture import TablePicture
from bot.chat.picture.kinds import draw
from bot.cluster.jobs import _JOBS, _Unpickler
from bot.core.tables.thinking import _within
from engine.ai import Character, decide
from engine.coach.hints import hint
from engine.coach.review import review
from engine.puzzles.defence import answer
from engine.puzzles.making import daily, extra
from engine.table.base import fields_except
from tests.engine.ai.games import dealt, positions, turn


def test_every_kind_of_job_and_its_result_can_cross():
    games, puzzle = positions(dealt("deck=24")), extra(1)
    view = turn(games[9])
    jobs = [
        partial(_within, 0.01, partial(decide, Character.DRAGON, view, Random(1))),
        partial(_within, 0.01, partial(hint, view)),
        partial(_within, 0.05, partial(review, games[-1], 1)),
        partial(_within, 1, partial(answer, puzzle.game, puzzle.solution)),
        partial(daily, date(2027, 1, 4)),
        partial(draw, TablePicture.of(games[9].view(), "classic", {1: "North", 2: "East"})),
    ]
    for job in jobs:
        result = _Unpickler(pickle.dumps(job), _JOBS).load()()
        assert _Unpickler(pickle.dumps(result)).load() == result


@pytest.mark.parametrize(
    "data",
    [
        pickle.dumps(partial(os.getcwd)),
        pickle.dumps(partial(eval, "1")),
        pickle.dumps(partial(fields_except, int)),
        pickle.dumps("".join),
        b"cengine.ai.network\nfiles\n.",
        b"\x80\x04crandom\n_os.getcwd\n.",
    ],
)
def test_nothing_else_can(data):
    with pytest.raises((pickle.UnpicklingError, AttributeError)):
        _Unpickler(data, _JOBS).load()
