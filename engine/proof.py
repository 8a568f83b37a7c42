"""A deal that anyone can check. docs/deal.md gives the procedure for other languages."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import TypeVar

from engine.cards import Card, full_deck
from engine.deal import Deal

T = TypeVar("T")

_HASH = re.compile(r"[0-9a-f]{64}")


class BadProof(ValueError):
    """A record's `header` disagrees with the rest of the record."""

    def __init__(self, header: str, reason: str) -> None:
        super().__init__(reason)
        self.header = header


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Proof:
    """A secret, and the hashes of the players' cuts. Together they determine the shuffle."""

    secret: str
    cuts: tuple[str, ...] = ()

    @property
    def promise(self) -> str:
        """The secret's hash. It is shown before the deal, so the secret cannot be changed later."""
        return hash_of(self.secret)

    def deck(self, size: int) -> tuple[Card, ...]:
        return self._shuffled("deck", full_deck(size))

    def seating(self, lobby: Sequence[T]) -> tuple[T, ...]:
        """The lobby's players, shuffled into seat order."""
        return self._shuffled("seats", lobby)

    def headers(self, seated: int | None) -> dict[str, str]:
        """For a record. `seated` is the number of players, if the shuffle chose their seats."""
        seating = self.seating(range(1, (seated or 0) + 1))
        headers = {
            "hash": self.promise,
            "secret": self.secret,
            "cuts": " ".join(self.cuts),
            "seating": " ".join(map(str, seating)),
        }
        return {name: value for name, value in headers.items() if value}

    def _shuffled(self, purpose: str, items: Sequence[T]) -> tuple[T, ...]:
        numbers, left, drawn = self._bytes(purpose), list(items), []
        while left:
            # Rejection sampling: the highest bytes would favour the first items.
            fair = next(n for n in numbers if n < 256 - 256 % len(left))
            drawn.append(left.pop(fair % len(left)))
        return tuple(drawn)

    def _bytes(self, purpose: str) -> Iterator[int]:
        for block in count():
            yield from sha256(
                " ".join((self.secret, *self.cuts, purpose, str(block))).encode()
            ).digest()


def check(headers: Mapping[str, str], deal: Deal) -> None:
    """Raises BadProof if a record reveals a secret that does not give its hash and deal."""
    if "secret" not in headers:
        return
    words = {n: headers.get(n, "").lower().split() for n in ("hash", "secret", "cuts", "seating")}
    for name in ("secret", "hash", "cuts"):
        if not all(map(_HASH.fullmatch, words[name])) or (name != "cuts" and len(words[name]) != 1):
            raise BadProof(name, f"the header '{name}:' must hold 64 hexadecimal digits")
    proof = Proof(words["secret"][0], tuple(words["cuts"]))
    if proof.promise != words["hash"][0]:
        raise BadProof("secret", "the secret does not give the hash that was promised")
    for place, (dealt, due) in enumerate(
        zip(deal.deck, proof.deck(deal.rules.deck), strict=True), 1
    ):
        if dealt != due:
            raise BadProof("deck", f"card {place} is {dealt}, but the secret and cuts give {due}")
    if words["seating"] not in ([], proof.headers(deal.players)["seating"].split()):
        raise BadProof("seating", "the secret and cuts give another order of seats")
