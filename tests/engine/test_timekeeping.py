"""Each rule of `keep_time`, on a table where seat 1 must lead. It is now 1000 s."""

from dataclasses import replace
from random import Random

import pytest

from engine import Deal, Game, Rules
from engine.proof import Proof
from engine.table import Duty, Presence, Seat, Table, TurnClock
from engine.table.timekeeping import Contact, Observation, Outage, keep_time
from engine.table.timing import Timing

TIMING = Timing(60, lambda: 1000, lambda moment: moment, lambda seconds: seconds, Random(1))
STANDING = TurnClock(Duty.LEAD, 60, 0, paused_at=999)
RUNNING = STANDING.started(980)
IN_CHAT, AT_THE_APP = Contact(1000), Contact(1000, page_heard_until=1000)
CUT_OFF = Contact(1000, cut_off=True)


def table_with(clock):
    proof = Proof("00" * 32, ())
    game = Game(Deal(Rules(), 2, proof.deck(36), 1))
    seats = Seat(1, clock=clock), Seat(2)
    return Table(token="", opened_at=0, touched_at=0, seats=seats, game=game, proof=proof)


def seat_after(clock, contact, **observed):
    return keep_time(table_with(clock), 1, contact, Observation(**observed), TIMING).seat_of(1)


@pytest.mark.parametrize(
    ("contact", "observed", "runs"),
    [
        (IN_CHAT, {}, False),
        (IN_CHAT, {"shown_in_chat": STANDING}, True),
        (IN_CHAT, {"shown_in_chat": STANDING._replace(move=7)}, False),
        (AT_THE_APP, {"shown_on_page": STANDING}, True),
        (IN_CHAT, {"shown_on_page": STANDING}, False),
        (IN_CHAT, {"refused_by_chat": STANDING}, True),
        (CUT_OFF, {"refused_by_chat": STANDING}, False),
    ],
)
def test_when_a_standing_clock_starts(contact, observed, runs):
    assert bool(seat_after(STANDING, contact, **observed).clock.since) == runs


@pytest.mark.parametrize(
    ("contact", "observed", "left", "runs"),
    [
        (IN_CHAT, {"hindered_since": 990}, 50, False),
        (AT_THE_APP, {"hindered_since": 990}, 50, False),
        (IN_CHAT, {"telegram_outage": Outage(985, 15)}, 55, False),
        (AT_THE_APP, {"telegram_outage": Outage(985, 15)}, 40, True),
        (IN_CHAT, {"connection_broke": True}, 50, True),
    ],
)
def test_what_a_failure_does_to_a_running_clock(contact, observed, left, runs):
    clock = seat_after(RUNNING, contact, **observed).clock
    assert (clock.left_at(1000), bool(clock.since)) == (left, runs)


@pytest.mark.parametrize(
    ("observed", "goes_on"),
    [({"refused_by_chat": STANDING}, True), ({"telegram_outage": Outage(0, 1000)}, False)],
)
def test_being_reached_ends_the_wait_unless_the_outage_was_long(observed, goes_on):
    table = keep_time(table_with(STANDING), 1, CUT_OFF, Observation(**observed), TIMING)
    assert 1 in table.away
    table = keep_time(table, 1, IN_CHAT, Observation(), TIMING)
    assert (table.seat_of(1).presence is Presence.PRESENT) == goes_on


def test_a_failure_that_began_before_the_clock_did_is_no_long_outage_for_it():
    clock = seat_after(RUNNING, IN_CHAT, hindered_since=500).clock
    assert not seat_after(clock, IN_CHAT, shown_in_chat=clock).is_away


def test_one_who_has_shown_up_in_a_waiting_game_is_not_asked_again():
    waiting = TIMING.waiting_for(table_with(STANDING), [2], Presence.AWAY)
    later = replace(TIMING, now=lambda: 1300)
    shown = Observation(shown_in_chat=waiting.seat_of(1).clock)
    assert keep_time(waiting, 1, IN_CHAT, shown, later).away == [2]
