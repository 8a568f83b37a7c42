"""Why a move is not allowed."""

from enum import Enum

from engine.moves import Move


class Refusal(Enum):
    """The name is a code to translate; the value says it in English."""

    GAME_OVER = "the game is over"
    NOT_IN_GAME = "that seat is not in the game"
    NOT_IN_HAND = "the card is not in that hand"
    NOT_ATTACKER = "that seat is not an attacker"
    NOT_OPEN = "the main attacker goes first"
    NO_SUCH_RANK = "no card of that rank is on the table"
    LIMIT_REACHED = "the limit of attack cards is reached"
    NOT_DEFENDER = "that seat is not the defender"
    ALREADY_TAKEN = "the defender has taken"
    NOTHING_TO_BEAT = "no card is unbeaten"
    NO_SUCH_TARGET = "that card does not lie unbeaten on the table"
    TOO_WEAK = "the card does not beat its target"
    NO_TRANSFERS = "these rules have no transfer"
    TOO_LATE_TO_TRANSFER = "a card has already been beaten"
    WRONG_TRANSFER_RANK = "a transfer needs the rank of the first attack card"
    TOO_MANY_TO_TRANSFER = "the next defender's limit does not allow that many cards"
    NO_SHOWS = "these rules have no transfer by showing"
    WRONG_SHOW_CARD = "a show needs the trump of the first attack card's rank"
    ALREADY_SHOWN = "that card has been shown before"
    NOT_SETTLED = "the table is not settled"
    ALREADY_PASSED = "that seat has passed"
    NO_CARDS = "a seat without cards need not pass"
    NO_CHEATING = "these rules have no cheating"
    NOT_ON_TABLE = "that card is not on the table"
    OWN_CARD = "a seat cannot challenge its own card"
    ALREADY_MARKED = "a marked player cannot accuse falsely"
    NOTHING_TO_UNDO = "that seat has no move to take back"


class IllegalMove(ValueError):
    """Raised for a move that the rules refuse."""

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.move = move
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.move}: {self.refusal.value}"
