"""Estimates each player's skill from their places, with openskill's Plackett-Luce model."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.scoring.championship import Entrant, Finish

_MODEL = PlackettLuce()
# How many standard deviations are taken off the estimate. Doubt shrinks with every game, so the
# library's usual 3 would pay for attendance; 1 still discounts a short run of luck.
CAUTION = 1
FIRST_SKILL, SKILL_SCALE = 1000, 40


class Form(NamedTuple):
    """What a player's games so far add up to."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    fools: int = 0
    places: float = 0

    def entrant(self, player_id: int) -> Entrant:
        gained = _ordinal(self) - _ordinal(Form())
        skill = round(FIRST_SKILL + SKILL_SCALE * gained)
        return Entrant(player_id, None, skill, self.games, self.fools, self.places / self.games)


def after(before: Mapping[int, Form], games: Iterable[Sequence[Finish]]) -> dict[int, Form]:
    """Everyone's form once these games, in this order, have been played too."""
    forms = dict(before)
    for game in games:
        sides: dict[int, list[Finish]] = {}
        for finish in game:
            sides.setdefault(finish.side, []).append(finish)
            forms.setdefault(finish.player_id, Form())
        rated = _MODEL.rate(
            [[_MODEL.rating(*forms[f.player_id][:2]) for f in side] for side in sides.values()],
            ranks=[float(side[0].place) for side in sides.values()],
        )
        sharing = Counter(finish.place for finish in game)
        for side, ratings in zip(sides.values(), rated, strict=True):
            for finish, rating in zip(side, ratings, strict=True):
                old = forms[finish.player_id]
                # A shared place counts as the middle of the places that it spans.
                places = old.places + finish.place + (sharing[finish.place] - 1) / 2
                forms[finish.player_id] = Form(
                    rating.mu, rating.sigma, old.games + 1, old.fools + finish.fool, places
                )
    return forms


def _ordinal(form: Form) -> float:
    return _MODEL.rating(form.mu, form.sigma).ordinal(z=CAUTION)
