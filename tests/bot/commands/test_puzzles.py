import json

import pytest

from bot.cli import main
from engine import Move, Record


def test_it_prints_a_record_and_a_legal_solution_for_each_day(capsys):
    assert main(["puzzles", "--from", "2027-01-04", "--days", "2", "--json"]) == 0
    printed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [each["date"] for each in printed] == ["2027-01-04", "2027-01-05"]
    for each in printed:
        game = Record.parse(each["record"]).game
        assert Move.parse(f"{each['seat']} {each['solution']}") in game.legal_moves()


def test_a_bad_date_or_count_is_one_clear_line(capsys):
    assert main(["puzzles", "--days", "0"]) == 1
    assert main(["puzzles", "--from", "9999-12-31", "--days", "2"]) == 1
    with pytest.raises(SystemExit):
        main(["puzzles", "--from", "04.01.2027"])
    errors = capsys.readouterr().err
    assert (errors.count("--days must be"), "is not a date like" in errors) == (2, True)
