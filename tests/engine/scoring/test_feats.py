import pytest

from engine.scoring.achievements import ACHIEVEMENTS, BEST_STREAK, STREAK, reached, tallied
from engine.scoring.feats import Feat, feats_of, pogony_by
from tests.engine.positions import position

SIX = "6S 6H 6D 7S 7H 7D 6C | 8S 8H 7C 9S 9H 9D AS"
SIX_BEATEN = (
    "1 attack 6S 6H 6D, 2 beat 6S 8S, 2 beat 6H 8H, 2 beat 6D 7C, "
    "1 attack 7S 7H 7D, 2 beat 7S 9S, 2 beat 7H 9H, 2 beat 7D 9D"
)
BIG_TAKE = (
    "1 attack 6S 6H 6D, 2 beat 6S 7S, 2 beat 6H 7H, 2 beat 6D 7D, 1 attack 6C 7C, 2 take, "
    "1 attack 8S, 2 beat 8S 9S, 1 pass"
)
STORIES = {
    Feat.BEAT_OFF: (2, "6S 9H | 7S 8H", "1 attack 6S, 2 beat 6S 7S, 1 pass", ""),
    Feat.BEAT_SIX: (2, SIX, SIX_BEATEN, ""),
    Feat.TRUMP_AN_ACE: (2, "AS 9H | 6C 8H", "1 attack AS, 2 beat AS 6C, 1 pass", ""),
    Feat.FOUR_OF_A_KIND: (1, "7S 7H 7D 7C | 8S 8H 8D 9S", "1 attack 7S 7H 7D 7C, 2 take", ""),
    Feat.TRANSFER: (2, "7S 9S 9H | 7H", "1 attack 7S, 2 transfer 7H, 1 take", "transfer=on"),
    Feat.TRANSFER_CHAIN: (
        1,
        "7S 7D 9S 9H 9D 9C | 7H 7C 8S 8H 8D",
        "1 attack 7S, 2 transfer 7H, 1 transfer 7D, 2 transfer 7C, 1 take",
        "transfer=on",
    ),
    Feat.CATCH: (1, "7S 9S | 6H 8H", "1 attack 7S, 2 beat 7S 6H, 1 challenge 6H", "cheating=on"),
    Feat.GET_AWAY: (2, "7S 9S | 6H 8H", "1 attack 7S, 2 beat 7S 6H, 1 pass", "cheating=on"),
    Feat.NO_TRUMP_WIN: (1, "7S | 6H 8H", "1 attack 7S, 2 take", ""),
    Feat.NO_TAKE_WIN: (1, "7C | 6H 8H", "1 attack 7C, 2 take", ""),
    Feat.TRUMP_ACE_FINISH: (1, "AC | 6H 8H", "1 attack AC, 2 take", ""),
    Feat.POGONY: (1, "6S 6H | 7D 8D 9D", "1 attack 6S 6H, 2 take", ""),
    Feat.PHOTO_FINISH: (2, "6S | 7S", "1 attack 6S, 2 beat 6S 7S", ""),
    Feat.FIRST_OF_SIX: (
        1,
        "6S | 7S | 6H | 7H | 6D | 7D 8D",
        "1 attack 6S, 2 beat 6S 7S, 3 attack 6H, 4 beat 6H 7H, 5 attack 6D, 6 take",
        "",
    ),
}


@pytest.mark.parametrize("feat", STORIES)
def test_a_feat_counts_for_the_seat_that_did_it(feat):
    seat, hands, moves, rules = STORIES[feat]
    game = position(hands, moves, rules=rules)
    assert feats_of(game, seat)[feat] == 1
    assert feat not in feats_of(position(hands, rules=rules), seat)


def test_a_comeback_is_a_win_after_taking_eight_cards():
    hands = "6S 6H 6D 6C 7C 8S AS AH AD KS KH KD QS QH QD JS JH JD | 7S 7H 7D 9S 10S"
    taken = "2 attack 6S 6H 6D 6C, 1 take, 2 pass, 2 attack 7S 7H 7D 7C, 1 take, 2 pass"
    game = position(hands, f"{BIG_TAKE}, {taken}, 2 attack 10S, 1 take")
    assert Feat.COMEBACK in feats_of(game, 2)
    assert Feat.NO_TAKE_WIN not in feats_of(game, 2)


def test_a_surrender_gives_no_feat_of_winning():
    assert not feats_of(position("7S | 6H 8H", "2 resign"), 1)


@pytest.mark.parametrize(
    ("hands", "moves", "rules"),
    [
        ("7S | 6H 8H", "1 attack 7S, 2 take", ""),
        ("6S | 7S 8H", "1 attack 6S, 2 beat 6S 7S", ""),
        ("6S | 7H 8H", "1 attack 6S, 2 take", "deck=52"),
    ],
)
def test_pogony_are_the_decks_lowest_cards_and_the_fool_takes_them(hands, moves, rules):
    assert position(hands, moves, rules=rules).result.fool == 2
    assert not pogony_by(position(hands, moves, rules=rules).view())


def test_a_draw_keeps_a_streak_and_a_loss_ends_it():
    tallies, streaks = {}, []
    for moves in ("2 resign", "1 attack 6S, 2 beat 6S 7S", "2 resign", "2 resign", "1 resign"):
        tallies = tallied(tallies, position("6S | 7S", moves), 1)
        streaks.append(tallies[STREAK])
    assert (streaks, tallies[BEST_STREAK]) == ([1, 1, 2, 3, 0], 3)
    assert reached(tallies) == ["first-win", "three-in-a-row", "photo-finish"]


def test_there_are_over_twenty_achievements_and_every_feat_leads_to_one():
    assert len(ACHIEVEMENTS) > 20
    assert set(Feat) <= {achievement.tally for achievement in ACHIEVEMENTS.values()}
