"""What players are told about their standing."""

from bot.core.notices import Notice
from engine.scoring.money import Money


class SeasonPrize(Notice):
    kind = "season-prize"
    bulk = True
    season_id: int
    place: int
    prize: Money
