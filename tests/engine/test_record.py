"""Reading and writing records."""

import tracemalloc

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine import (
    Card,
    Move,
    Record,
    RecordError,
    Rules,
    Suit,
)
from tests.engine.positions import (
    cards,
    legal,
    position,
    roles,
)
from tests.engine.samples import DECK, HEAD, SAMPLE

GAME = Record.parse(SAMPLE).game
SEEDED = settings(derandomize=True, database=None, deadline=None)


def failure(text):
    with pytest.raises(RecordError) as caught:
        Record.parse(text)
    return caught.value


def test_a_record_may_stop_in_mid_game():
    assert legal(GAME) == {"2 attack QH", "2 pass"}


def test_a_record_is_written_as_it_was_read():
    assert str(Record(GAME)) == SAMPLE


def test_default_rules_are_not_written():
    game = position("6S | 7S")
    assert "rules" not in str(Record(game))


def test_absent_rules_are_the_defaults():
    deck = " ".join(rank + suit for rank in "6789TJQKA" for suit in "SHDC")
    assert Record.parse(f"durak 1\nplayers: 2\ndeck: {deck}").game.deal.rules == Rules()


def test_the_lead_header_names_the_leader():
    assert roles(Record.parse(f"{HEAD}lead: 2").game) == (2, 1)


def test_the_lead_header_is_written():
    assert "lead: 2\n" in str(Record.parse(f"{HEAD}lead: 2"))


def test_headers_come_in_any_order():
    text = f"durak 1\ndeck: {DECK}\nplayers: 2\nrules: transfer=on deck=24"
    assert Record.parse(text).game.deal == GAME.deal


@pytest.mark.parametrize("header", ["venue: a: b", "Played At: home", "x_y:", "стол: 3"])
def test_an_unknown_header_does_not_change_the_game(header):
    assert Record.parse(SAMPLE.replace("players", f"{header}\nplayers")).game == GAME


@pytest.mark.parametrize(
    "text",
    [
        "1 attack 6S 10H",
        "2 beat 6S QD",
        "2 transfer AC",
        "3 challenge 2H",
        "2 take",
        "1 pass",
        "1 undo",
        "6 resign",
        "4 timeout",
    ],
)
def test_every_kind_of_move_is_written_as_it_is_read(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize("text", ["10H", "10h", "TH", "th", "10♥", "T♥\ufe0f", "10♡"])
def test_a_card_may_be_spelled_in_many_ways(text):
    assert Card.parse(text) == Card(10, Suit.HEARTS)


def test_each_suit_symbol_is_its_letter():
    assert cards("6♠ 6♥ 6♦ 6♣") == cards("6S 6H 6D 6C")


@pytest.mark.parametrize("text", ["", "1H", "11H", "H10", "10", "6X", "6SS"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)


UNTIDY = {
    "upper case": SAMPLE.upper(),
    "lower case": SAMPLE.lower(),
    "byte-order mark": f"\ufeff{SAMPLE}",
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "CR": SAMPLE.replace("\n", "\r"),
    "no last line end": SAMPLE.rstrip(),
    "spaces": SAMPLE.replace(" ", " \t\xa0").replace("\n", " \n  "),
    "spaces around signs": SAMPLE.replace("=", " = ").replace(":", " : "),
    "empty lines": "\n" + SAMPLE.replace("\n", "\n\n"),
    "comments": "# first\n" + SAMPLE.replace("\n", "# note: this\n  # and this\n"),
}


@pytest.mark.parametrize("form", UNTIDY)
def test_an_untidy_record_reads_the_same(form):
    assert Record.parse(UNTIDY[form]).game == GAME


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("durak 1", "durak 2", 1, "version"),
        ("durak 1\n", "", 1, "starts with"),
        ("transfer=on", "transfer=yes", 2, "transfer"),
        ("players: 2", "players: 5", 3, "players"),
        ("players: 2", "players: two", 3, "number"),
        ("players: 2\n", "", 4, "players:"),
        ("players: 2", "players: 2\nplayers: 2", 4, "twice"),
        ("players: 2", "players: 2\nlead: 3", 4, "seat 3"),
        (" AC", "", 4, "missing: AC"),
        (" AC", " KC", 4, "extra: KC"),
        (" AC", " XX", 4, "not a card"),
        ("1 attack 9S", "1 attack", 5, "CARD"),
        ("1 attack 9S", "1 jump 9S", 5, "attack, beat"),
        ("1 attack 9S", "3 attack 9S", 5, "not in the game"),
        ("1 beat 9H JH", "1 beat JH", 7, "TARGET CARD"),
        ("1 beat 9H JH", "1 beat 9H QS", 7, "does not beat"),
        ("1 take", "1 take 9S", 10, "SEAT take"),
        ("1 take", "lead: 1", 10, "before the moves"),
        ("1 take", "1 resign\n2 pass", 11, "over"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_cause(old, new, line, cause):
    error = failure(SAMPLE.replace(old, new))
    assert (error.line, cause in error.reason) == (line, True)


def test_an_empty_record_fails_on_line_one():
    assert failure("").line == 1


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_comments_and_empty_lines_are_counted(end):
    assert failure(f"# note\n\n{HEAD}\n2 take".replace("\n", end)).line == 8


def test_the_first_of_two_bad_moves_is_reported():
    assert failure(f"{HEAD}2 take\nnonsense").line == 5


def test_a_record_of_one_megabyte_is_read():
    assert Record.parse(SAMPLE.ljust(1_000_000, "#")).game == GAME


def test_the_size_limit_counts_bytes():
    assert "1 MB" in failure(f"{SAMPLE}#{'я' * 500_000}").reason


@pytest.mark.soak
def test_a_megabyte_of_moves_is_played():
    assert len(Record.parse(HEAD + "1 attack 9S\n1 undo\n" * 52_000).game.moves) == 104_000


def test_a_plain_name_is_written_without_quotes():
    assert "\nseat-1: a_b <b> я\n" in str(Record(GAME, {"seat-1": "a_b <b> я"}))


@pytest.mark.parametrize("name", ["deck", "lead", "Seat", "a:b", "1", ""])
def test_a_further_header_cannot_take_a_reserved_or_unreadable_name(name):
    with pytest.raises(ValueError, match="further header"):
        Record(GAME, {name: "x"})


@SEEDED
@given(st.text() | st.text(' "\\#:\n\r\t\x85\u2028\ufeffu0a'))
@example("")
@example('"quoted" # and more')
@example("x\n1 resign")
def test_any_name_survives_the_round_trip(name):
    record = Record(GAME, {"seat-1": name})
    assert Record.parse(str(record).encode().decode()) == record


@SEEDED
@given(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.text(max_size=5))
def test_a_damaged_record_is_read_or_refused_at_one_of_its_lines(start, length, patch):
    text = SAMPLE[:start] + patch + SAMPLE[start + length :]
    try:
        record = Record.parse(text)
    except RecordError as error:
        line = error.line
    else:
        line = 1
        assert Record.parse(str(record)) == record
    assert 1 <= line <= len(text.splitlines())


@pytest.mark.parametrize("value", ['"{}"', '"{}'], ids=["closed", "unclosed"])
def test_a_long_quoted_value_takes_only_a_few_times_its_size_to_read(value):
    text = f"{HEAD}seat-1: {value.format('x' * 200_000)}"
    tracemalloc.start()
    try:
        name = Record.parse(text).headers["seat-1"]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert name.count("x") == 200_000
    assert peak < 10 * len(text)
