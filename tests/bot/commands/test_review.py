import re

from bot.cli import main
from bot.commands import review
from engine import Game, Record, Undo
from tests.engine.ai.games import dealt
from tests.engine.coach.test_review import thrown_endgames


def saved(folder, game, **headers):
    (path := folder / "game.txt").write_text(str(Record(game, headers)), encoding="utf-8-sig")
    return str(path)


def test_it_prints_each_seats_moments(tmp_path, capsys):
    game, *_ = next(thrown_endgames())
    assert main(["review", saved(tmp_path, game, **{"seat-1": "North"})]) == 0
    out = capsys.readouterr().out
    assert [line for line in out.splitlines() if "==" in line] == ["== North (1)", "== Seat 2"]
    assert ": a certain loss\n  Better: " in out
    assert "\n  Why:    Every card is known by now" in out
    assert re.search(r"Your chances through the game: \d+ % [▁-█]{5,} \d+ %", out)


def test_what_cannot_be_reviewed_is_one_clear_line(tmp_path, capsys):
    lead = dealt().legal_moves()[0]
    endless = Game(dealt().deal, [lead, Undo(lead.seat)] * review.MOST_MOVES)
    assert main(["review", saved(tmp_path, endless)]) == 1
    assert main(["review", saved(tmp_path, dealt()), "--seat", "3"]) == 1
    assert main(["review", str(tmp_path / "missing.txt")]) == 1
    too_long, no_seat, missing = capsys.readouterr().err.splitlines()
    assert "at most 2000 moves" in too_long
    assert "seats 1 to 2" in no_seat
    assert "cannot be read" in missing
