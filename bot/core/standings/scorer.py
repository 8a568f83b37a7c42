"""Writes a finished game into its players' results, ratings and boards."""

from dataclasses import dataclass

from bot.core.money.wallets import Wallets
from bot.core.people.players import Players
from bot.core.standings.ratings import Ratings, ScoredEvent
from engine.scoring.achievements import Outcome, Variant, outcome_of
from engine.scoring.boards import Measure
from engine.scoring.championship import place_of
from engine.scoring.money import Money
from engine.scoring.rating import given_up, given_up_early, weight_of
from engine.table import Table
from storage import results, scores
from storage.database import Transaction
from storage.results import Result


@dataclass
class Scorer:
    _players: Players
    _ratings: Ratings
    _wallets: Wallets

    async def score(self, tx: Transaction, table: Table) -> None:
        if not table.game.result:
            return
        won = table.winnings
        for player_id in table.people:
            result = Result(
                table_id=table.id,
                player_id=player_id,
                at=table.touched_at,
                outcome=outcome_of(table.game, table.number_of(player_id)),
                given_up=given_up(table.game),
                early=given_up_early(table.game),
                credits=won[player_id],
                points=await self._rate(tx, table, player_id, won[player_id]),
                place=place_of(table.game.result, table.number_of(player_id)),
            )
            results.add(tx, result)
            await _post(tx, table, result, 1)

    async def void(self, tx: Transaction, table: Table) -> bool:
        """Reverse credits, rating and boards by new rows. False if nothing was left to reverse."""
        standing = [result for result in await results.of_table(tx, table.id) if not result.voided]
        if not standing:
            return False
        for result in standing:
            cause = f"void:{table.id}:{result.player_id}"
            person = await self._players.successor(result.player_id)
            if result.credits > 0:
                await self._wallets.take_back(tx, cause, person, Money(result.credits))
            else:
                await self._wallets.pay(tx, cause, person.id, Money(-result.credits))
            await _post(tx, table, result, -1)
        await self._ratings.revoke(tx, _event(table))
        results.void(tx, table.id)
        return True

    async def _rate(self, tx: Transaction, table: Table, player_id: int, won: int) -> int:
        if won <= 0:
            return 0
        winner, *losers = await self._players.many((player_id, *table.beaten_ids))
        earlier = [
            await results.wins_over(tx, winner.account_ids, one.account_ids, table.touched_at)
            for one in losers
        ]
        # Against a team, the loser who has been beaten most often sets the limit.
        if weight := min(weight_of(table.game, *counts) for counts in earlier):
            return await self._ratings.award(tx, _event(table), player_id, won, weight)
        return 0


def _event(table: Table) -> ScoredEvent:
    variant = Variant.of(table.setup.rules)
    return ScoredEvent(f"table:{table.id}", variant, table.group_id, table.touched_at)


async def _post(tx: Transaction, table: Table, result: Result, sign: int) -> None:
    """Add a win to the boards, or remove it. An early surrender does not count as a win there."""
    if result.outcome is not Outcome.WIN:
        return
    amounts = {Measure.WINS: int(not result.early), Measure.WINNINGS: result.credits}
    if table.has_computers:
        amounts = {Measure(level): 1} if (level := table.beaten_computer) else {}
    for measure, amount in amounts.items():
        scores.add(tx, _event(table).boards(measure), result.player_id, sign * amount)
