"""The order of play: who attacks, defends and draws. The referee and the computers both ask here.

The lead goes round *positions*, one for each seat and numbered like it. When its owner is out, a
position is played by the next seat clockwise that is in, or with teams by the next partner.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.rules import Rules


class Roles(NamedTuple):
    """Who does what while the lead is at one position."""

    lead: int  # the position that the main attacker plays
    attacker: int
    defender: int
    attackers: tuple[int, ...]  # clockwise from the main one
    draw_order: tuple[int, ...]
    defence: int  # the position that leads after a transfer, a show or a bout beaten off
    after_defence: int  # the position that leads after a take


def turn_order(rules: Rules, players: int, playing: tuple[int, ...]) -> Mapping[int, Roles]:
    """The roles for each position of the lead, while two sides or more are `playing`."""
    return _turn_order(players, playing, rules.teams, rules.throw_in == "neighbours")


@cache
def _turn_order(
    players: int, playing: tuple[int, ...], teams: bool, neighbours: bool
) -> Mapping[int, Roles]:
    def clockwise(start: int) -> list[int]:
        return [(start - 1 + step) % players + 1 for step in range(players)]

    def player(position: int) -> int:
        return next(seat for seat in clockwise(position)[:: 2 if teams else 1] if seat in playing)

    def roles(lead: int) -> Roles:
        attacker = player(lead)
        defence = lead % players + 1 if teams else player(attacker + 1)
        defender, after_defence = player(defence), defence % players + 1
        others = [seat for seat in clockwise(attacker) if seat in playing and seat != defender]
        if neighbours:
            may_add = {attacker, player(after_defence)}
        else:
            may_add = set(clockwise(attacker)[::2] if teams else others)
        attackers, draw_order = tuple(s for s in others if s in may_add), (*others, defender)
        lead = lead if teams else attacker
        return Roles(lead, attacker, defender, attackers, draw_order, defence, after_defence)

    return {lead: roles(lead) for lead in clockwise(1)}
