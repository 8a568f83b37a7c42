"""The examples in the engine's docstrings and manual pages."""

import doctest
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

import engine
from bot.cli import main

DOCS = Path(__file__).parents[2] / "docs"
MODULES = [module.name for module in pkgutil.iter_modules(engine.__path__, "engine.")]


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_examples_in_docstrings_run():
    results = [doctest.testmod(import_module(name)) for name in MODULES]
    assert (any(r.attempted for r in results), sum(r.failed for r in results)) == (True, 0)


@pytest.mark.parametrize("page", ["engine.md", "records.md"])
def test_the_python_examples_of_a_page_run(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page, page, 0
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (attempted > 0, failed) == (True, 0)


def test_the_commands_on_the_records_page_print_what_it_shows(tmp_path, monkeypatch, capsys):
    (record,), (session,) = blocks("records.md", "text"), blocks("records.md", "console")
    monkeypatch.chdir(tmp_path)
    Path("game.txt").write_text(record, encoding="utf-8")
    for command in re.findall(r"^\$ durak (.*)", session, re.MULTILINE):
        print(f"$ durak {command}")
        main(command.split())
    assert capsys.readouterr().out == session


def test_the_engine_page_names_the_whole_public_api():
    page = (DOCS / "engine.md").read_text(encoding="utf-8")
    assert [name for name in engine.__all__ if not re.search(rf"`{name}\b", page)] == []
