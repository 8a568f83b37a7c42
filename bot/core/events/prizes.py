"""A tournament's pool: the fees that fill it, and where it goes in the end."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core.clocks import Clocks
from bot.core.events.notices import TournamentEnded
from bot.core.money.wallets import Wallets
from bot.core.notices import Outbox
from bot.core.people import Player
from bot.core.standings.ratings import Ratings, ScoredEvent
from engine.scoring.achievements import Variant
from engine.scoring.boards import Contest, Honour
from engine.scoring.collectibles import won_in
from engine.scoring.money import Money
from engine.scoring.pot import split
from engine.table import Event, Signup, Stage
from storage import events, ledger, profiles
from storage.database import Reader, Transaction

# A smaller tournament, or a smaller prize, would be too easy to arrange among friends.
RATED_FIELD, RATED_PRIZE = 4, 100
COINS = {1: 20, 2: 10, 3: 5}


@dataclass
class Prizes:
    _wallets: Wallets
    _ratings: Ratings
    _outbox: Outbox
    _clocks: Clocks

    async def charge(self, tx: Transaction, event: Event, signup_id: int, player: Player) -> None:
        pool = ledger.of_tournament(event.id)
        await self._wallets.charge(tx, f"fee:{signup_id}", player.id, Money(event.fee), pool)

    async def pay(self, tx: Transaction, event: Event, signup: Signup, credits: int) -> None:
        """Pay an entrant their prize or their refund. Each sign-up is paid at most once."""
        pool = ledger.of_tournament(event.id)
        await self._wallets.pay(tx, f"entry:{signup.id}", signup.player_id, Money(credits), pool)

    async def award(self, tx: Transaction, tournament: Event) -> None:
        """Pay the prizes of a finished bracket."""
        if not (prizes := tournament.prizes):
            await self.call_off(tx, tournament)
            return
        played = await events.really_played(tx, tournament.id)
        points = {}
        for seed, place in tournament.podium.items():
            player_id = tournament.player_at(seed)
            profiles.add_honour(tx, Honour(Contest.TOURNAMENT, tournament.id, player_id, place))
            if played >= RATED_FIELD:
                points[seed] = await self._reward(tx, tournament, player_id, place, prizes[seed])
        await self._end(tx, replace(tournament, stage=Stage.FINISHED), prizes, points)

    async def call_off(self, tx: Transaction, tournament: Event) -> None:
        await self._end(tx, replace(tournament, stage=Stage.CANCELLED), _refunds(tournament), {})

    async def _reward(
        self, tx: Transaction, tournament: Event, player_id: int, place: int, prize: int
    ) -> int:
        """Give a place's coins, collectibles and rating points, and return the points."""
        cause = _cause(tournament)
        await self._wallets.pay(tx, f"{cause}:{player_id}", player_id, Money(coins=COINS[place]))
        for name in won_in(Contest.TOURNAMENT) if place == 1 else ():
            profiles.add_collectible(tx, player_id, name)
        if prize < RATED_PRIZE:
            return 0
        variant = Variant.of(tournament.setup.rules)
        event = ScoredEvent(cause, variant, tournament.group_id, self._clocks.now())
        return await self._ratings.award(tx, event, player_id, prize)

    async def _end(
        self, tx: Transaction, tournament: Event, paid: dict[int, int], points: dict[int, int]
    ) -> None:
        events.save(tx, tournament)
        for seed, credits in paid.items():
            await self.pay(tx, tournament, tournament.signups[seed - 1], credits)
        for seed, player_id in enumerate(tournament.player_ids, 1):
            notice = TournamentEnded(
                event_id=tournament.id, credits=paid.get(seed, 0), points=points.get(seed, 0)
            )
            await self._outbox.tell(tx, player_id, notice)
        if tournament.group_id:
            notice = TournamentEnded(event_id=tournament.id)
            await self._outbox.post(tx, tournament.group_id, notice, tournament.topic)


async def was_rewarded(db: Reader, tournament: Event) -> bool:
    """Whether the podium got its coins. The ledger knows, even if a match was voided since."""
    if not (tournament.stage is Stage.FINISHED and tournament.has_bracket and tournament.podium):
        return False
    seed = next(iter(tournament.podium))
    return await ledger.has_moved(db, f"{_cause(tournament)}:{tournament.player_at(seed)}")


def _cause(tournament: Event) -> str:
    return f"tournament:{tournament.id}"


def _refunds(tournament: Event) -> dict[int, int]:
    """Credits by seed. The fees of the beaten go only to those still in who have played."""
    fees = dict.fromkeys(range(1, len(tournament.signups) + 1), tournament.fee)
    if tournament.stage is not Stage.RUNNING:
        return fees
    bracket, played = tournament.bracket, tournament.played
    still_in = played if bracket.over else bracket.still_in
    if not (sharers := sorted(still_in & played)):
        return fees
    own = dict.fromkeys(sorted(still_in - played), tournament.fee)
    return own | split(tournament.pool - sum(own.values()), dict.fromkeys(sharers, Fraction(1)))
