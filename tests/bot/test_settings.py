import logging
import re
from pathlib import Path

import pytest

from bot.cli import main
from bot.errors import OperatorError
from bot.operations.logs import _Redacting
from bot.operations.misspellings import ignored_settings
from bot.settings import Settings, load_settings

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text()


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path / ".env"


def test_the_example_shows_every_setting_with_its_default(dotenv):
    assert set(re.findall(r"^#?([A-Z_]+)=", EXAMPLE, re.M)) == set(
        map(str.upper, Settings.model_fields)
    )
    defaults = load_settings()
    dotenv.write_text(re.sub(r"^#(?=[A-Z_]+=)", "", EXAMPLE, flags=re.M))
    assert load_settings() == defaults


def test_a_file_saved_by_notepad_is_read(dotenv):
    dotenv.write_bytes(b'\xef\xbb\xbfBOT_TOKEN = "1:a"\r\nturn_seconds=45 \r\n')
    settings = load_settings()
    assert (settings.require_token(), settings.turn_seconds) == ("1:a", 45)


def test_a_file_in_another_encoding_is_named_as_the_fault(dotenv):
    dotenv.write_text("BOT_TOKEN=1:a", encoding="utf-16")
    with pytest.raises(OperatorError, match="UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("BACKUP_DIR", "BACKUP_FOLDER"),
        ("BACKUP_PATH", "BACKUP_FOLDER"),
        ("ADMIN_ID", "ADMIN_IDS"),
        ("WEBHOOK_URI", "WEBHOOK_URL"),
        ("DB_PATH", "DATABASE_PATH"),
        ("TELEGRAM_BOT_TOKEN", "BOT_TOKEN"),
    ],
)
def test_a_near_miss_is_named_wherever_it_is_set(dotenv, monkeypatch, written, meant):
    advice = f"is not a setting; did you mean {meant}?"
    monkeypatch.setenv(written, "x")
    assert f"{written} in the environment {advice}" in ignored_settings()
    dotenv.write_text(f"{written.lower()}=x")
    assert f"{written} in .env {advice}" in ignored_settings()


def test_other_programs_variables_and_stray_secrets_get_no_warning(dotenv, monkeypatch):
    monkeypatch.setattr("os.environ", dict.fromkeys(("PATH", "APP_HOME", "DATABASE_URL"), "x"))
    dotenv.write_text(EXAMPLE + "turn_seconds=5\n123:SECRET\n")
    assert not list(ignored_settings())


def test_a_warning_stops_no_command(dotenv, folder, capsys):
    dotenv.write_text("ADMIN_ID=1\nCOLOUR=green")
    assert main(["audit"]) == 0
    warnings = capsys.readouterr().err
    assert "did you mean ADMIN_IDS?" in warnings
    assert "COLOUR in .env is not a setting\n" in warnings


def test_the_token_is_kept_out_of_a_logged_exception():
    error = OSError("cannot reach /bot1:SECRET/getMe")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)})
    assert "/bot1:[hidden]/getMe" in _Redacting("1:SECRET").format(record)
