"""When each thing that the coach says is true, told from the whole game and by the referee."""

from itertools import combinations, permutations

from engine import Attack, Beat, Pass, Show, Take, Transfer
from engine.ai.cheating import honest_moves
from engine.cards import ACE, Suit
from engine.coach.advice import Topic, Why

JACK, QUEEN, KING = 11, 12, 13


class Claim:
    """A move that is advised in a game, perhaps in place of one that was played."""

    def __init__(self, game, move, played=None):
        self.game, self.move, self.played = game, move, played
        self.spent = (
            played.cards[0] if isinstance(played, Attack) else getattr(played, "card", None)
        )
        self.view = view = game.view(move.seat)
        self.hand = game.hand(move.seat)
        self.card = move.cards[0] if isinstance(move, Attack) else getattr(move, "card", None)
        self.ranks = {card.rank for card in view.table_cards}

    def is_a(self, kind):
        return isinstance(self.move, kind)

    def is_trump(self, card):
        return card.suit == self.view.trumps

    def strength(self, card):
        return card.rank + 100 * self.is_trump(card)

    def may_lay(self, *cards):
        return not self.game.refusal(Attack(self.move.seat, cards))

    @property
    def kept(self):
        return self.hand - {self.card}

    @property
    def fitting(self):
        return [card for card in self.hand if card.rank in self.ranks]

    @property
    def covers(self):
        return [card for card in self.hand if card.beats(self.move.target, self.view.trumps)]

    @property
    def defences(self):
        """Every way to beat all that is on the table."""
        targets, trumps = self.view.unbeaten, self.view.trumps
        useful = [card for card in self.hand if any(card.beats(t, trumps) for t in targets)]
        return (
            cards
            for cards in permutations(useful, len(targets))
            if all(card.beats(t, trumps) for card, t in zip(cards, targets, strict=True))
        )

    @property
    def defenders_covers(self):
        hand = self.game.hand(self.view.defender)
        return [card for card in hand if card.beats(self.card, self.view.trumps)]

    @property
    def attackers_ranks(self):
        return {card.rank for seat in self.view.attackers for card in self.game.hand(seat)}

    @property
    def cheaper(self):
        """The cards that could have been led, or covered with, at less cost."""
        cards = self.covers if self.is_a(Beat) else self.hand
        return [card for card in cards if self.strength(card) < self.strength(self.card)]

    def keeps_a_mate_of(self, card):
        return any(own.rank == card.rank and own != card for own in self.kept)

    @property
    def after(self):
        return self.game.play(self.move)

    @property
    def can_be_handed_on(self):
        return any(isinstance(move, Transfer | Show) for move in self.after.legal_moves())

    @property
    def last_bout(self):
        return self.view.closed_bouts[-1]

    @property
    def hands_on(self):
        return self.after.view().defender != self.move.seat


TRUTHS = {
    Why.SURE_WIN: lambda c: is_sure_of(1, c.move.seat, c.after),
    Why.UNBEATABLE: lambda c: c.is_a(Attack) and not c.defenders_covers,
    Why.PAIR: lambda c: any(
        card.rank == c.card.rank and not c.is_trump(card) and c.may_lay(c.card, card)
        for card in c.kept
    ),
    Why.WEAKEST: lambda c: (
        c.strength(c.card) == min(map(c.strength, c.hand)) < max(map(c.strength, c.hand))
    ),
    Why.LAST_CARD: lambda c: c.hand == {c.card},
    Why.SHEDS_A_CARD: lambda c: c.is_a(Attack) and c.card.rank in c.ranks,
    Why.CHEAPEST_COVER: lambda c: c.card == min(c.covers, key=c.strength),
    Why.NO_NEW_RANK: lambda c: (
        c.is_a(Beat) and c.card.rank in c.ranks and len(c.view.table) < c.view.limit
    ),
    Why.ONLY_A_TRUMP: lambda c: (
        all(map(c.is_trump, c.covers)) and c.card == min(c.covers, key=c.strength)
    ),
    Why.HANDS_ON: lambda c: (
        c.is_a(Transfer) and c.hands_on and c.card not in c.after.hand(c.move.seat)
    ),
    Why.KEEPS_THE_TRUMP: lambda c: (
        c.is_a(Show) and c.hands_on and c.is_trump(c.card) and c.card in c.after.hand(c.move.seat)
    ),
    Why.CANNOT_BEAT: lambda c: c.is_a(Take) and not any(c.defences),
    Why.SAVES_TRUMPS: lambda c: (
        c.is_a(Take) and any(c.defences) and all(any(map(c.is_trump, d)) for d in c.defences)
    ),
    Why.NOTHING_FITS: lambda c: c.is_a(Pass) and not c.fitting,
    Why.NO_ROOM: lambda c: c.is_a(Pass) and not any(map(c.may_lay, c.hand)),
    Why.KEEPS_CARDS: lambda c: c.is_a(Pass) and any(map(c.may_lay, c.fitting)),
    Why.ONLY_TRUMPS_FIT: lambda c: (
        c.is_a(Pass) and any(map(c.may_lay, c.fitting)) and all(map(c.is_trump, c.fitting))
    ),
    Why.DRAWS_A_TRUMP: lambda c: (
        not (c.is_trump(c.card) or c.can_be_handed_on) and all(map(c.is_trump, c.defenders_covers))
    ),
    Why.KEEPS_A_PAIR: lambda c: c.keeps_a_mate_of(min(c.cheaper, key=c.strength)),
    Why.SUIT_STAYS_COVERED: lambda c: any(k.suit == c.card.suit and k > c.card for k in c.kept),
    Why.READY_TO_FOLLOW: lambda c: (
        c.view.limit > 1
        and any(
            c.keeps_a_mate_of(cover) and cover not in (*c.hand, *c.view.discard_pile)
            for cover in (c.card._replace(rank=rank) for rank in range(c.card.rank + 1, ACE + 1))
        )
    ),
    Why.NO_TRANSFER: lambda c: len(c.move.cards) > 1 and not c.can_be_handed_on,
    Why.NO_TRUMP_NEEDED: lambda c: not c.is_trump(c.card) and any(map(c.is_trump, c.kept)),
    Why.LOWER_TRUMP: lambda c: c.is_trump(c.card) and c.is_trump(c.spent) and c.card < c.spent,
    Why.SAFE_RANK: lambda c: c.is_a(Beat) and c.card.rank not in c.attackers_ranks,
    Why.RANK_IS_WAITING: lambda c: min(c.cheaper, key=c.strength).rank in c.attackers_ranks,
    Why.CAN_BEAT: lambda c: isinstance(c.played, Take) and any(c.defences),
    Why.GAINS_A_TRUMP: lambda c: c.is_a(Take) and any(map(c.is_trump, c.view.table_cards)),
    Why.MAKES_A_PAIR: lambda c: c.is_a(Take) and c.fitting,
    Why.SAVES_HIGH_CARDS: lambda c: (
        c.is_a(Take)
        and not any(map(c.is_trump, c.hand))
        and all(max(defence).rank >= QUEEN for defence in c.defences)
    ),
    Why.EXPERIENCE: lambda c: len(honest_moves(c.view)) > 1,
    Topic.AIM: lambda c: not c.game.moves and TRUTHS[Why.WEAKEST](c),
    Topic.BEATING: lambda c: not c.last_bout.taken and c.card.suit == c.move.target.suit,
    Topic.TRUMPS: lambda c: c.move.target.suit == Suit.CLUBS and all(map(c.is_trump, c.covers)),
    Topic.TAKING: lambda c: not any(k.suit == Suit.HEARTS or c.is_trump(k) for k in c.hand),
    Topic.REFILL: lambda c: c.last_bout.taken and c.last_bout.drawn and c.is_a(Beat),
    Topic.BEATEN_OFF: lambda c: c.last_bout.defender == c.move.seat and not c.view.table,
    Topic.THROWING_IN: lambda c: c.card.rank == JACK and JACK in c.ranks,
    Topic.ANY_RANK: lambda c: c.card.rank == QUEEN == c.view.table[0].cover.rank,
    Topic.DONE: lambda c: {k.rank for k in c.hand if c.may_lay(k)} == {KING, ACE},
    Topic.NO_TALON: lambda c: not c.view.talon,
    Topic.GOING_OUT: lambda c: c.hand == {c.card},
}


def is_sure_of(goal, seat, game, known=None):
    """Whether one of the last two seats can force a win (1) or at least a draw (a half).

    It tries every move. The opponent is the quicker, and may add a card out of turn.
    """
    if result := game.result:
        return (float(seat not in result.losers) if result.losers else 0.5) >= goal
    known, state = {} if known is None else known, game._state
    bout = state.bout
    key = state.hands, state.talon, state.shown, bout.defender, bout.table, bout.taken
    if key not in known:
        known[key] = goal < 1  # going round for ever is a draw
        [other] = set(state.playing) - {seat}

        def outcomes(mover):
            return (is_sure_of(goal, seat, game.play(m), known) for m in _moves(game, mover))

        known[key] = (seat not in game.awaited or any(outcomes(seat))) and all(outcomes(other))
    return known[key]


def _moves(game, seat):
    """The legal moves, and the leads of several cards at once."""
    hand = [] if game.view().table else sorted(game.hand(seat))
    leads = (Attack(seat, cards) for n in (2, 3, 4) for cards in combinations(hand, n))
    return [*game.legal_moves(seat), *(lead for lead in leads if not game.refusal(lead))]
