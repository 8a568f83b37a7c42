"""Puts this feature's services together."""

from bot.core.infrastructure import Infrastructure
from bot.core.money.wallets import Wallets
from bot.core.people.wiring import PeopleServices
from bot.core.shut_outs import ShutOuts
from bot.core.standings.ratings import Ratings
from bot.core.tables.wiring import TableServices
from bot.core.tournaments.prizes import Prizes
from bot.core.tournaments.rounds import Rounds
from bot.core.tournaments.tournaments import Tournaments
from storage import tournaments


class TournamentServices:
    def __init__(
        self,
        infra: Infrastructure,
        people: PeopleServices,
        wallets: Wallets,
        tables: TableServices,
        ratings: Ratings,
    ) -> None:
        db, clocks, turn_seconds = infra.db, infra.clocks, infra.settings.turn_seconds
        prizes = Prizes(wallets, ratings, infra.outbox, clocks)
        self.registry = Tournaments(
            db, people.players, people.groups, wallets, prizes, turn_seconds, clocks
        )
        shut_outs = ShutOuts(db, people, clocks, tournaments)
        self.rounds = Rounds(
            db, self.registry, prizes, tables, people, shut_outs, infra.outbox, clocks
        )
        tables.settlement.listen(self.rounds.hear_result)
