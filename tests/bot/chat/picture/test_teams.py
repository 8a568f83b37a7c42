"""Teams and shown trumps in the group's picture."""

from dataclasses import replace

import pytest
from PIL import ImageStat

from bot.chat.picture import THEMES, TablePicture
from bot.chat.picture.seats import Role, _clockwise
from engine import Card, Rules
from tests.bot.chat.picture.test_picture import (
    LONG_NAMES,
    crowded,
    looks_different,
    picture,
    pixels,
)
from tests.engine.positions import after, position

TEAMS = "teams=on"


def fools(picture):
    return [number for number, seat in enumerate(picture.seats, 1) if seat.role is Role.FOOL]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("hands", ["6S | 7S | 8S | 9S", "6S | 7S | 8S | 9S | 10S | JS"])
def test_without_colour_one_team_is_light_and_the_other_dark(theme, hands):
    game = position(hands, rules=TEAMS)
    grey = pixels(picture(game, theme=theme, names={1: "Ann", 2: "Boris"})).convert("L")
    bands = [(x - 100, y + 30, x + 100, y + 64) for x, y in _clockwise(game.deal.players)]
    levels = [ImageStat.Stat(grey.crop(band)).mean[0] for band in bands]
    assert min(levels[::2]) - max(levels[1::2]) > 100


def test_a_crowded_table_of_teams_stays_under_60_kb():
    view = replace(crowded(26), rules=Rules(deck=52, teams=True))
    assert len(TablePicture.of(view, "champion", LONG_NAMES).draw()) < 60_000


def test_going_out_earns_no_medal_until_the_team_has_won():
    game = position("6S | 7S 8S | | 9S", rules=TEAMS)
    assert [seat.place for seat in picture(game).seats] == [None] * 4
    won = picture(after(game, "1 attack 6S, 2 take"))
    assert [seat.place for seat in won.seats] == [1, None, 1, None]


def test_a_team_loses_together_but_one_who_gives_up_alone():
    endings = ["1 attack 7S, 2 take", "2 resign", "1 resign", "1 attack 7S, 2 beat 7S 8S"]
    pictures = [picture(position("7S | 8S | | ", moves, rules=TEAMS)) for moves in endings]
    assert list(map(fools, pictures)) == [[2, 4], [2], [1], []]
    assert all(map(looks_different, pictures, pictures[1:]))


def test_a_shown_trump_lies_open_until_it_is_laid_or_the_bout_closes():
    rules = "transfer=on show=on"
    game = position("6S 7H | 6C 8H 9H | 7S 9D", "1 attack 6S, 2 show 6C", rules=rules)
    assert [seat.shown for seat in picture(game).seats] == [None, Card.parse("6C"), None]
    unshown = tuple(seat._replace(shown=None) for seat in picture(game).seats)
    assert looks_different(picture(game), replace(picture(game), seats=unshown))
    for moves in ("2 attack 6C", "3 take, 2 pass, 1 pass"):
        assert not any(seat.shown for seat in picture(after(game, moves)).seats)
