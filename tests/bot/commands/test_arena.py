"""`durak arena`."""

import pytest

from bot.cli import main
from bot.commands import arena
from bot.commands.arena import Tally
from engine import Caught, Ending, Record, Result, Rules
from engine.ai import steps


@pytest.fixture(autouse=True)
def _thinking_bounded_by_work(monkeypatch):
    monkeypatch.setattr(arena, "cpu_budget", lambda seconds: steps(4))


def saved(folder, *arguments):
    assert main(["arena", *arguments, "--records", str(folder)]) == 0
    return [Record.parse(path.read_text("utf-8")) for path in sorted(folder.iterdir())]


def test_each_deal_is_played_with_a_in_every_seat(tmp_path):
    records = saved(tmp_path / "new" / "folder", "hard", "greedy", "--games=4", "--players=3")
    assert [" ".join(record.headers.values()) for record in records] == [
        "hard greedy greedy",
        "greedy hard greedy",
        "greedy greedy hard",
        "hard greedy greedy",
    ]
    first, second, third, fourth = (record.game.deal for record in records)
    assert first == second == third != fourth


def test_with_teams_a_plays_one_whole_side_and_then_the_other(tmp_path, capsys):
    records = saved(tmp_path, "easy", "greedy", "--games=6", "--players=4", "--rules=teams=on")
    seatings = [" ".join(record.headers.values()) for record in records]
    assert seatings == ["easy greedy easy greedy", "greedy easy greedy easy"] * 3
    assert records[0].game.deal == records[1].game.deal != records[2].game.deal
    losers = [r.headers[f"seat-{seat}"] for r in records for seat in r.game.result.losers[:1]]
    assert f"Lost: {losers.count('easy')} of 6 games" in capsys.readouterr().out


def test_the_report_agrees_with_the_records(tmp_path, capsys):
    records = saved(tmp_path, "easy", "greedy", "--games=20", "--rules=transfer=on deck=24")
    fools = [record.headers.get(f"seat-{record.game.result.fool}") for record in records]
    score = 5 * fools.count("greedy") + 2.5 * fools.count(None)
    out, err = capsys.readouterr()
    assert {record.game.deal.rules for record in records} == {Rules(deck=24, transfer=True)}
    assert f"Score: {score:.1f} % (95 % interval " in out
    assert f"Fool: {fools.count('easy')} of 20 games" in out
    assert "0/20" in err  # the progress bar


def test_the_seed_decides_the_games(tmp_path):
    first, again, other = (
        saved(tmp_path / name, "easy", "random", "--games=2", f"--seed={seed}")
        for name, seed in (("first", 1), ("again", 1), ("other", 2))
    )
    assert first == again != other


def test_a_player_against_itself_scores_a_half(capsys):
    main(["arena", "greedy", "greedy", "--games=10"])
    assert "Score: 50.0 %" in capsys.readouterr().out


def test_cheats_are_caught_at_a_cheating_table(tmp_path):
    records = saved(tmp_path, "normal", "normal", "--games=4", "--rules=cheating=on")
    assert any(isinstance(event, Caught) for record in records for event in record.game.history)


def test_a_draw_counts_as_a_half():
    tally = Tally()
    for fool in (1, 2, 2, None):
        tally.add(Result((), fool, Ending.PLAYED_OUT), seat=1)
    assert tally.score == 0.625


def test_the_interval_of_independent_games_is_wilsons():
    assert Tally([1] * 840 + [0] * 160).interval(1) == pytest.approx((0.816, 0.861), abs=0.001)


def test_a_deal_whose_games_all_end_alike_counts_as_one_game():
    once, twice = Tally([1, 0, 1] * 20), Tally([1, 1, 0, 0, 1, 1] * 20)
    assert twice.interval(2) == pytest.approx(once.interval(1))


def test_a_few_wins_prove_little():
    assert Tally([1] * 4).interval(2) == pytest.approx((0.342, 1), abs=0.001)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("best easy --games=1", "'best' is not one of the players: random, greedy, easy, normal"),
        ("easy worst --games=1", "'worst' is not one of the players"),
        ("easy easy --games=0", "--games must be at least 1"),
        ("easy easy --games=1 --players=1", "serve 2 to 6 players, not 1"),
        ("easy easy --games=1 --players=5 --rules=deck=24", "serve 2 to 4 players, not 5"),
        ("easy easy --games=1 --players=5 --rules=teams=on", "need 4 or 6 players, not 5"),
        ("easy easy --games=1 --rules=transfer=yes", "transfer must be off or on"),
        ("easy easy --games=1 --records=file", "cannot write records to file"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert main(["arena", *arguments.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
