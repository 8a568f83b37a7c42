"""Values that no shell has read: in `.env`, from Docker's `--env-file`, and in arguments."""

import re
from pathlib import Path

import pytest

from bot.cli import _parser, main
from bot.errors import OperatorError
from bot.settings import load_settings
from tests.bot.test_settings import EXAMPLE, dotenv  # noqa: F401

pytestmark = pytest.mark.usefixtures("dotenv")


@pytest.fixture(autouse=True)
def _variables(monkeypatch):
    for name, value in {"HOME": "/home/north", "DATA": "/srv/my data", "EMPTY": ""}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NOWHERE", raising=False)


@pytest.mark.parametrize("setting", ["database_path", "backup_folder"])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("~/x", "/home/north/x"),
        ('"~/x"', "/home/north/x"),
        ("$HOME/x", "/home/north/x"),
        ('"${DATA}/x" # nightly', "/srv/my data/x"),
        ("'/srv/a b'", "/srv/a b"),
        ("/srv/o'brien/~x ", "/srv/o'brien/~x"),
        ("/srv/5$$", "/srv/5$"),
    ],
)
def test_a_path_means_the_same_in_the_file_and_the_environment(
    tmp_path, monkeypatch, setting, written, meant
):
    (tmp_path / ".env").write_text(f"{setting.upper()}={written}")
    assert getattr(load_settings(), setting) == Path(meant)
    (tmp_path / ".env").unlink()
    monkeypatch.setenv(setting.upper(), written)
    assert getattr(load_settings(), setting) == Path(meant)


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("$NOWHERE/x", "$NOWHERE is not set"),
        ("$EMPTY/x", "$EMPTY is not set"),
        ("~nobody-here/x", "~nobody-here is no user's home"),
        ("$(pwd)/x", "a $ in a path"),
        ('"$HOME"/x', 'write the path without the "'),
        ("/srv/x # nightly", "write the path without the #"),
    ],
)
def test_any_other_is_refused_by_name(monkeypatch, capsys, written, fault):
    monkeypatch.setenv("BACKUP_FOLDER", written)
    with pytest.raises(OperatorError, match=re.escape(f"BACKUP_FOLDER: {fault}")):
        load_settings()
    with pytest.raises(SystemExit):
        main(["backup", written])
    assert f"argument FILE: {fault}" in capsys.readouterr().err


def test_a_database_that_was_made_with_quotes_in_its_name_is_not_left_behind(monkeypatch):
    Path('"durak.db"').touch()
    monkeypatch.setenv("DATABASE_PATH", '"durak.db"')
    assert load_settings().database_path == Path('"durak.db"')


@pytest.mark.parametrize("quote", "\"'")
def test_every_setting_may_keep_its_quotes(monkeypatch, quote):
    own = {"bot_token": "1:a", "admin_ids": "1, 2", "operator_contact": 'Ask "Ann" #help'}
    expected = load_settings(**own)
    values = dict(re.findall(r"^#?([A-Z_]+)=(.*)", EXAMPLE, re.M))
    for name, value in values.items():
        monkeypatch.setenv(name, f"{quote}{own.get(name.lower(), value)}{quote}")
    assert load_settings() == expected


@pytest.mark.parametrize(
    "command",
    [
        "backup ~/x",
        "restore ~/x",
        "replay ~/x",
        "review ~/x",
        "sandbox --data=~/x",
        "arena easy easy --games=1 --records=~/x",
    ],
)
def test_every_path_on_the_command_line_is_expanded(command):
    assert "Path('/home/north/x')" in repr(_parser().parse_args(command.split()))
