"""`durak replay`."""

import json
import os
import subprocess
import sys
import tracemalloc
from random import Random

import pytest

from bot.cli import main
from engine import Deal, Game, Record, Rules
from engine.proof import Proof
from tests.engine.playouts import playout
from tests.engine.samples import HEAD, SAMPLE

CHEATING = HEAD.replace("transfer=on", "cheating=on")
TEAMS = HEAD.replace("transfer=on", "teams=on").replace("players: 2", "players: 4")
BROKEN = SAMPLE.replace("9H JH", "9H QS")
COMMAND = "import sys; from bot.cli import main; sys.exit(main())"


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / f"{len(list(tmp_path.iterdir())) + 1}.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    return save


@pytest.fixture
def as_json(save, capsys):
    def as_json(*records):
        main(["replay", "--json", *map(save, records)])
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return as_json


@pytest.fixture
def as_text(save, capsys):
    def as_text(*records):
        main(["replay", *map(save, records)])
        return capsys.readouterr()

    return as_text


def test_json_gives_the_position_of_a_running_game(as_json):
    assert as_json(SAMPLE) == [
        {
            "ok": True,
            "over": False,
            "fool": None,
            "losers": [],
            "places": [],
            "talon": 12,
            "marked": [],
            "hands": {"1": ["9C", "9D", "AS"], "2": ["10H", "KH", "KS", "QH"]},
            "legal": ["2 attack QH", "2 pass"],
        }
    ]


def test_json_gives_the_result_of_a_finished_game(as_json):
    (line,) = as_json(HEAD.replace("players: 2", "players: 3") + "2 resign")
    assert (line["over"], line["fool"], line["places"], line["legal"]) == (True, 2, [[1, 3]], [])


def test_json_names_the_fool_or_the_whole_team_as_losers(as_json):
    played_out = playout(Rules(teams=True, draw=False), 4, Random(0))[-1]
    alone, resigned, team = as_json(f"{HEAD}2 resign", f"{TEAMS}3 resign", str(Record(played_out)))
    assert (alone["fool"], alone["losers"]) == (2, [2])
    assert (resigned["fool"], resigned["losers"], resigned["places"]) == (3, [1, 3], [[2, 4]])
    assert team["fool"] is None
    assert sorted([team["losers"], *team["places"]]) == [[1, 3], [2, 4]]


def test_the_text_tells_the_teams_and_which_one_lost(as_text):
    out = as_text(f"{TEAMS}3 resign").out
    assert "Teams: Seat 1, Seat 3 against Seat 2, Seat 4." in out
    assert "The losing team: Seat 1, Seat 3\n  The fool: Seat 3" in out


def test_a_show_is_listed_and_told(as_json, as_text):
    deck = "9S 9C 9D 9H QS KS AS 10H JH QH JS KH 10S AH 10D JD QD KD AD 10C JC QC KC AC"
    head = "durak 1\nrules: deck=24 transfer=on show=on\nplayers: 2\nlead: 1"
    led = f"{head}\ndeck: {deck}\n1 attack 9S\n"
    assert "2 show 9C" in as_json(led)[0]["legal"]
    assert "Seat 2 transfers by showing 9♣" in as_text(f"{led}2 show 9C").out


def test_json_has_a_hand_for_seats_that_are_out(as_json):
    game = playout(Rules(), 4, Random(0))[-1]
    (line,) = as_json(str(Record(game)))
    assert [seat for seat, hand in line["hands"].items() if not hand] == [
        str(seat) for seat in game.deal.seats if seat != game.result.fool
    ]


def test_json_gives_marks_and_only_the_challenges_that_would_be_accepted(as_json):
    (line,) = as_json(f"{CHEATING}1 attack 9S AS\n2 challenge 9S")
    challenges = [move for move in line["legal"] if "challenge" in move]
    assert (line["marked"], challenges) == ([2], ["2 challenge AS"])


def test_json_gives_the_line_and_reason_of_a_failure(as_json):
    reason = "1 beat 9H QS: the card does not beat its target"
    assert as_json(BROKEN) == [{"ok": False, "line": 7, "reason": reason}]


def test_json_gives_one_line_for_each_file_in_order(as_json):
    assert [line["ok"] for line in as_json(SAMPLE, BROKEN, HEAD)] == [True, False, True]


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(("records", "status"), [([SAMPLE, HEAD], 0), ([BROKEN, SAMPLE], 1)])
def test_the_exit_status_tells_whether_any_file_failed(save, options, records, status):
    assert main(["replay", *options, *map(save, records)]) == status


def test_a_file_must_be_named():
    with pytest.raises(SystemExit, match="2"):
        main(["replay"])


@pytest.mark.parametrize("name", ["absent.txt", ".", "lost$.txt"])
def test_a_path_that_cannot_be_read_is_a_failure(tmp_path, capsys, name):
    main(["replay", "--json", str(tmp_path / name)])
    assert "cannot be read" in json.loads(capsys.readouterr().out)["reason"]


def test_a_file_saved_on_windows_reads_the_same(as_json):
    assert as_json(SAMPLE.replace("\n", "\r\n").encode("utf-8-sig")) == as_json(SAMPLE)


@pytest.mark.parametrize(("encoding", "number"), [("utf-16", 1), ("cp1251", 5)])
def test_another_encoding_is_refused_at_its_first_bad_line(as_json, encoding, number):
    (line,) = as_json(f"{HEAD}seat-1: я".encode(encoding))
    assert (line["line"], "UTF-8" in line["reason"]) == (number, True)


def test_a_file_over_a_megabyte_is_refused(as_json):
    assert "1 MB" in as_json(f"{SAMPLE}#{'я' * 600_000}")[0]["reason"]


@pytest.mark.parametrize(
    ("record", "told"),
    [
        (SAMPLE, "Seat 1 attacks with 9♠"),
        (SAMPLE, "Seat 2 transfers with 9♥"),
        (SAMPLE, "Seat 1 beats 9♥ with J♥"),
        (SAMPLE, "Waiting for Seat 2"),
        (f"{SAMPLE}2 pass\n2 attack QH", "Seat 1 picks up the table\nBout 2\n"),
        (f"{HEAD}1 attack 9S\n2 beat 9S JS\n1 pass", "The table is discarded"),
        (f"{HEAD}1 attack 9S\n1 undo", "Seat 1 takes back 9♠"),
        (f"{CHEATING}1 attack 9S AS\n2 challenge AS", "Seat 2 catches Seat 1 with A♠"),
        (f"{CHEATING}1 attack 9S\n2 challenge 9S", "Seat 2 wrongly challenges 9♠"),
        (f"{SAMPLE}1 timeout", "A turn ran out.\n  Place 1: Seat 2\n  The fool: Seat 1"),
        (f"{HEAD}seat-2: a_b\n2 resign", "The fool: a_b (2)"),
    ],
    ids=lambda text: text.splitlines()[-1],
)
def test_text_tells_what_happened(as_text, record, told):
    assert told in as_text(record).out


@pytest.mark.parametrize("char", "\x1b\x07\x08\r\n\x7f\x85\x9b\u2028\u202e\u2067\u200f", ids=ascii)
def test_a_name_cannot_steer_the_terminal(as_text, char):
    out = as_text(f"{HEAD}seat-1: {json.dumps(f'a{char}b')}").out
    assert f"a{ascii(char)[1:-1]}b (1) is dealt" in out


def test_a_hash_cannot_steer_the_terminal(as_text):
    proof = Proof("a" * 64)
    headers = proof.headers(None) | {"hash": f"\r\x85{proof.promise}\x0b"}
    record = Record(Game(Deal(Rules(), 2, proof.deck(36))), headers)
    assert f"behind {proof.promise}.\n" in as_text(str(record)).out


@pytest.mark.parametrize("content", [SAMPLE, BROKEN], ids=["good", "broken"])
def test_the_name_of_a_file_cannot_steer_the_terminal(tmp_path, capsys, content):
    path = tmp_path / "a\u202eb"
    path.write_text(content)
    main(["replay", str(path)])
    assert "a\\u202eb" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "name",
    [
        "👨\u200d👩\u200d👧",
        "🏳\ufe0f\u200d🌈",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001fae9",
        "क्\u200cष",
        "a\xa0b",
        "я" * 129,
    ],
    ids=lambda name: ascii(name[:3]),
)
def test_emoji_and_letters_in_a_name_are_printed_as_they_are(as_text, name):
    assert f"  {name} (1) is dealt" in as_text(f"{HEAD}seat-1: {json.dumps(name)}").out


def test_a_long_name_is_cut_between_graphemes(as_text):
    assert f"  a{'🇪🇸' * 63}… (1) is dealt" in as_text(f"{HEAD}seat-1: a{'🇪🇸' * 99}").out


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize("char", ["x", "\u202e", "\u0301"], ids=ascii)
def test_memory_does_not_grow_with_a_name_times_the_moves(save, capsys, options, char):
    path = save(f"{HEAD}seat-1: {char * 50_000}\n" + "1 attack 9S\n1 undo\n" * 200)
    tracemalloc.start()
    try:
        assert main(["replay", *options, path]) == 0
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000
    assert len(capsys.readouterr().out) < 100_000


def test_text_reports_a_failure_on_standard_error_and_goes_on(as_text):
    out, err = as_text(BROKEN, SAMPLE)
    assert ("1.txt: line 7: " in err, "1.txt" in out, "2.txt" in out) == (True, False, True)


def test_an_output_encoding_without_suit_symbols_gets_escapes(save):
    done = subprocess.run(
        [sys.executable, "-c", COMMAND, "replay", save(SAMPLE)],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (done.returncode, b"9\\u2660" in done.stdout) == (0, True)


def test_a_reader_that_leaves_early_causes_no_traceback(save):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [sys.executable, "-c", COMMAND, "replay", save(SAMPLE)]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_replay_does_not_import_aiogram(save):
    script = "import sys; from bot.cli import main; print(main(), 'aiogram' in sys.modules)"
    command = [sys.executable, "-c", script, "replay", "--json", save(SAMPLE)]
    assert subprocess.check_output(command, text=True).splitlines()[-1] == "0 False"
