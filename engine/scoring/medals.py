"""Which places are shown with a medal."""

from engine.view import View


def medals(view: View) -> dict[int, int]:
    """Medal places by seat. A draw gives none, nor does a tie after somebody gave up."""
    won = bool(view.result and view.result.losers)
    if view.rules.teams:
        return dict.fromkeys(view.places[0], 1) if won else {}
    if view.result and not won:
        return {}
    return {seats[0]: place for place, seats in enumerate(view.places, 1) if len(seats) == 1}
