"""What a seat did in a finished game that counts towards achievements."""

from collections import Counter
from enum import StrEnum

from engine.cards import ACE, Card, Suit, full_deck
from engine.events import BoutClosed, Caught, Ending, Event, cards_of
from engine.game import Game
from engine.moves import Show, Transfer
from engine.rules import HAND_SIZE, MAX_PLAYERS
from engine.view import View

BIG_TAKE = 8
CHAIN = 3


class Feat(StrEnum):
    BEAT_OFF = "beat-off"
    BEAT_SIX = "beat-six"
    TRUMP_AN_ACE = "trump-an-ace"
    FOUR_OF_A_KIND = "four-of-a-kind"
    TRANSFER = "transfer"
    TRANSFER_CHAIN = "transfer-chain"
    CATCH = "catch"
    GET_AWAY = "get-away"
    NO_TRUMP_WIN = "no-trump-win"
    NO_TAKE_WIN = "no-take-win"
    COMEBACK = "comeback"
    FIRST_OF_SIX = "first-of-six"
    TRUMP_ACE_FINISH = "trump-ace-finish"
    POGONY = "pogony"
    PHOTO_FINISH = "photo-finish"


def pogony_by(view: View) -> list[int]:
    """The seats that finished on the deck's lowest rank, in a last attack that the fool took."""
    if not view.result or view.result.ending is not Ending.PLAYED_OUT:
        return []
    last, lowest = view.closed_bouts[-1], full_deck(view.rules.deck)[0].rank
    if not last.taken or last.defender not in view.result.losers:
        return []
    unbeaten = [pair for pair in last.table if not pair.cover]
    if any(pair.attack.rank != lowest for pair in unbeaten):
        return []
    return sorted({pair.seat for pair in unbeaten}.difference(view.result.losers))


def feats_of(game: Game, seat: int) -> Counter[Feat]:
    view = game.view()
    feats: Counter[Feat] = Counter()
    events: list[Event] = []
    for event in view.history:
        if isinstance(event, BoutClosed):
            feats.update(_in_bout(view, event, events, seat))
            events = []
        else:
            events.append(event)
    feats[Feat.CATCH] = sum(isinstance(e, Caught) and e.seat == seat for e in view.history)
    # The remaining feats would be too easy against an opponent who gives up.
    if view.result and view.result.ending is Ending.PLAYED_OUT and seat not in view.result.losers:
        feats.update(_at_the_end(view, seat))
    return +feats


def _in_bout(view: View, bout: BoutClosed, events: list[Event], seat: int) -> dict[Feat, int]:
    covered = [(p.attack, p.cover) for p in bout.table if p.cover and bout.defender == seat]
    attacks = [pair.attack for pair in bout.table if pair.seat == seat]
    standing = {pair.attack for pair in bout.table}
    transfers = {e.card: e.seat for e in events if isinstance(e, Transfer) and e.card in standing}
    transfers |= {e.card: e.seat for e in events if isinstance(e, Show)}
    held = bool(covered) and not bout.taken
    return {
        Feat.BEAT_OFF: held,
        Feat.BEAT_SIX: held and len(covered) >= HAND_SIZE,
        Feat.TRUMP_AN_ACE: any(
            attack.rank == ACE and cover.beats(attack, view.trumps) for attack, cover in covered
        ),
        Feat.FOUR_OF_A_KIND: len(Suit) in Counter(card.rank for card in attacks).values(),
        Feat.TRANSFER: list(transfers.values()).count(seat),
        Feat.TRANSFER_CHAIN: len(transfers) >= CHAIN and seat in transfers.values(),
        Feat.GET_AWAY: held and any(not c.beats(attack, view.trumps) for attack, c in covered),
    }


def _at_the_end(view: View, seat: int) -> dict[Feat, int]:
    assert view.result
    if not view.result.losers:
        return {Feat.PHOTO_FINISH: seat in _seats_in(view.closed_bouts[-1])}
    laid = [card for bout in view.closed_bouts for card in _laid_in(bout, seat)]
    takes = [bout for bout in view.closed_bouts if bout.taken and bout.defender == seat]
    six_alone = len(view.hand_sizes) == MAX_PLAYERS and not view.rules.teams
    return {
        Feat.NO_TRUMP_WIN: all(card.suit != view.trumps for card in laid),
        Feat.NO_TAKE_WIN: not takes,
        Feat.COMEBACK: any(len(cards_of(bout.table)) >= BIG_TAKE for bout in takes),
        Feat.FIRST_OF_SIX: six_alone and seat in view.places[0],
        Feat.TRUMP_ACE_FINISH: laid[-1] == Card(ACE, view.trumps),
        Feat.POGONY: seat in pogony_by(view),
    }


def _seats_in(bout: BoutClosed) -> set[int]:
    return {bout.defender, *(pair.seat for pair in bout.table)}


def _laid_in(bout: BoutClosed, seat: int) -> list[Card]:
    covers = [pair.cover for pair in bout.table if pair.cover and bout.defender == seat]
    return [pair.attack for pair in bout.table if pair.seat == seat] + covers


def pogony_cards(view: View) -> list[Card]:
    """The cards that the fool wears on the shoulders."""
    table = view.closed_bouts[-1].table if pogony_by(view) else ()
    return sorted(pair.attack for pair in table if not pair.cover)
