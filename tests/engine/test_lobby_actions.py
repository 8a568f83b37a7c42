"""What a lobby offers to whom. Both front ends draw their buttons from it."""

import pytest

from engine import Rules
from engine.table import Kind, Lobby, LobbySeat, Setup

PAIR = (LobbySeat(1), LobbySeat(2))
ONE_UNREADY = (*PAIR, LobbySeat(3, ready=False))
TEAMS = Setup(Rules(teams=True))


@pytest.mark.parametrize(
    ("state", "to_the_host", "to_the_last_guest"),
    [
        ({}, "start remove preset leave computer", "leave"),
        ({"setup": Setup(seats=2)}, "start remove preset leave", "leave"),
        ({"invited": (1, 2, 3)}, "start remove preset leave computer", "start leave"),
        ({"setup": TEAMS}, "remove side shuffle preset leave computer", "side leave"),
        ({"setup": TEAMS, "kind": Kind.QUICK}, "leave computer", "leave"),
        (
            {"seats": ONE_UNREADY, "starting": True},
            "deal remove preset leave computer",
            "ready leave",
        ),
    ],
    ids=["open", "full", "rematch", "teams", "quick", "starting"],
)
def test_a_lobby_offers(state, to_the_host, to_the_last_guest):
    lobby = Lobby(token="", secret="", opened_at=0, touched_at=0, **{"seats": PAIR} | state)
    assert lobby.actions_of(1) == to_the_host.split()
    assert lobby.actions_of(lobby.people[-1]) == to_the_last_guest.split()
