"""A game: its deal, its moves, and the position that they lead to."""

from collections.abc import Iterable

from engine import referee
from engine.cards import Card
from engine.deal import Deal
from engine.events import Event, Result
from engine.moves import Move
from engine.play import play
from engine.refusals import IllegalMove, Refusal
from engine.state import State
from engine.view import View, public_view, view_from


class Game:
    """An immutable game that knows every card. Show players a `view`, never the game.

    >>> from random import Random
    >>> from engine import Rules
    >>> game = Game(Deal.shuffled(Rules(), players=3, rng=Random(1)))
    >>> while not game.result:
    ...     game = game.play(game.legal_moves()[0])
    >>> game.legal_moves()
    []
    """

    __slots__ = ("_deal", "_history", "_moves", "_state", "_views")

    def __init__(self, deal: Deal, moves: Iterable[Move] = ()) -> None:
        """Deal the cards and make `moves`. Raises IllegalMove."""
        state = State.dealt(deal)
        made: list[Move] = []
        history: list[Event] = []
        # `moves` is read lazily, so after a refusal a caller knows which line of a record failed.
        for move in moves:
            state, events = _checked_play(state, move)
            made.append(move)
            history += events
        self._deal, self._state = deal, state
        self._views: dict[int | None, View] = {}
        self._moves, self._history = tuple(made), tuple(history)

    def play(self, move: Move) -> "Game":
        """The game after `move`. Raises IllegalMove."""
        state, events = _checked_play(self._state, move)
        game = object.__new__(Game)
        game._deal, game._state, game._views = self._deal, state, {}
        game._moves, game._history = (*self._moves, move), self._history + events
        return game

    def refusal(self, move: Move) -> Refusal | None:
        """Why `play` would refuse `move`, or None if it would not."""
        return referee.refusal(self._state, move)

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        """The moves of one seat or of all: single cards only, and no undo, resign or timeout."""
        seats = self._state.playing if seat is None else (self._known(seat),)
        return [move for seat in seats for move in referee.legal_moves(self._state, seat)]

    def view(self, seat: int | None = None) -> View:
        """What `seat` may see; without one, what a spectator may."""
        if seat not in self._views:
            self._views[seat] = (
                public_view(self._state, self._history)
                if seat is None
                else view_from(self._known(seat), self._state, self.view())
            )
        return self._views[seat]

    def hand(self, seat: int) -> frozenset[Card]:
        return self._state.hand(self._known(seat))

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._moves

    @property
    def history(self) -> tuple[Event, ...]:
        """All that everybody saw happen, in order."""
        return self._history

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that must lead, defend or pass for the game to go on."""
        return referee.awaited(self._state)

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it runs."""
        return self._state.result

    def _known(self, seat: int) -> int:
        if seat not in self._deal.seats:
            raise ValueError(f"there is no seat {seat}")
        return seat

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self._deal, self._moves) == (other._deal, other._moves)

    def __hash__(self) -> int:
        return hash((self._deal, self._moves))

    def __repr__(self) -> str:
        return f"<Game of {self._deal.players} after {len(self._moves)} moves>"


def _checked_play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    if reason := referee.refusal(state, move):
        raise IllegalMove(move, reason)
    return play(state, move)
