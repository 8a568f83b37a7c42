import re
from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from engine import Deal, Game, Record, RecordError, Rules
from engine.proof import Proof, hash_of

PROOF = Proof("ab" * 32, (hash_of("lucky"), hash_of("удача")))
DEALS = 7200


def record(proof=PROOF):
    return str(Record(Game(Deal(Rules(), 3, proof.deck(36))), proof.headers(seated=3)))


def failure(text):
    with pytest.raises(RecordError) as error:
        Record.parse(text)
    return text.splitlines()[error.value.line - 1].split(":")[0], error.value.reason


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum(count**2 for count in counts.values()) / expected - sum(counts.values())


def test_an_honest_record_passes_in_any_letter_case():
    assert Record.parse(record().upper()).game == Record.parse(record()).game


def test_a_record_with_two_cards_swapped_fails_at_the_first():
    one, other = map(str, PROOF.deck(36)[4:6])
    header, reason = failure(record().replace(f" {one} {other} ", f" {other} {one} "))
    assert (header, reason) == ("deck", f"card 5 is {other}, but the secret and cuts give {one}")


def test_a_wrong_secret_fails():
    assert "does not give the hash" in failure(record().replace("abab", "abac", 1))[1]


def test_a_cut_that_was_left_out_fails():
    assert failure(record().replace(PROOF.cuts[0], ""))[0] == "deck"


def test_another_order_of_seats_fails():
    assert failure(re.sub(r"seating: (.) (.)", r"seating: \2 \1", record()))[0] == "seating"


def test_a_secret_without_its_hash_fails():
    assert "'hash:' must hold" in failure(re.sub("hash: .*\n", "", record()))[1]


def test_every_card_is_as_likely_in_every_place_and_every_player_in_every_seat():
    rng = Random(1)
    proofs = [Proof(rng.randbytes(32).hex()) for _ in range(DEALS)]
    places = Counter(placed for proof in proofs for placed in enumerate(proof.deck(36)))
    seatings = Counter(proof.seating(range(4)) for proof in proofs)
    # Both bounds lie about three standard deviations above what chance gives on average.
    assert chi_squared(places, 36 * 36) < 1410
    assert chi_squared(seatings, 24) < 45


def test_the_page_on_checking_a_deal_gives_the_same_deal():
    page = (Path(__file__).parents[2] / "docs" / "deal.md").read_text(encoding="utf-8")
    Record.parse(example := re.search(r"```text\n(durak 1.*?)```", page, re.DOTALL)[1])
    assert f"cuts: {sha256(b'lucky').hexdigest()}" in example
