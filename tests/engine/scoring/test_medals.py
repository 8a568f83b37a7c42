from dataclasses import replace

import pytest

from engine import Ending, Result
from engine.scoring.medals import medals
from tests.engine.positions import position


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (Result(((3,), (1,), (2,)), 4, Ending.PLAYED_OUT), {3: 1, 1: 2, 2: 3}),
        (Result(((1, 2, 3),), 4, Ending.TIMED_OUT), {}),
        (Result(((3,), (1, 2)), 4, Ending.RESIGNED), {3: 1}),
        (Result(((3,), (1,), (2,), (4,)), None, Ending.PLAYED_OUT), {}),
    ],
)
def test_a_medal_is_for_a_place_of_ones_own_in_a_game_that_somebody_lost(result, expected):
    view = position("6S | 7S | 8S | 9S").view()
    assert medals(replace(view, result=result, places=result.places)) == expected
