"""Warnings about misspelt names of settings, which would otherwise be ignored silently."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches

from dotenv import dotenv_values

from bot.settings import Settings

_NAME = re.compile(r"[\w.-]+")
_SYNONYMS = {
    "DB": "DATABASE",
    "DIR": "PATH",
    "DIRECTORY": "PATH",
    "FILE": "PATH",
    "FOLDER": "PATH",
    "DURAK": "",
    "TELEGRAM": "",
}
# How alike two names must be. The environment is full of other programs' variables.
_ALIKE_IN_FILE, _ALIKE_IN_ENVIRONMENT = 0.7, 0.85


def ignored_settings() -> Iterator[str]:
    """A warning for each unknown name. Values are never shown, since they may be secrets."""
    known = {name.upper() for name in Settings.model_fields}
    in_file = _names_in_file()
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    for name in sorted(in_file - known):
        meant = _closest(name, known, _ALIKE_IN_FILE)
        yield f"{name} in .env is not a setting" + (f"; did you mean {meant}?" if meant else "")
    for name in sorted(in_environment - in_file - known):
        meant = _closest(name, known, _ALIKE_IN_ENVIRONMENT)
        if meant and meant not in in_file | in_environment:
            yield f"{name} in the environment is not a setting; did you mean {meant}?"


def _names_in_file() -> set[str]:
    try:
        values = dotenv_values(".env", encoding=Settings.model_config["env_file_encoding"])
    except (OSError, UnicodeDecodeError):
        return set()  # loading the settings says what is wrong
    # A key that is no plain name may be a misplaced token, and must not be printed.
    return {name.upper() for name, value in values.items() if value and _NAME.fullmatch(name)}


def _closest(name: str, known: set[str], alike: float) -> str | None:
    by_meaning = {_meaning(setting): setting for setting in known}
    matches = get_close_matches(_meaning(name), by_meaning, n=1, cutoff=alike)
    return by_meaning[matches[0]] if matches else None


def _meaning(name: str) -> str:
    return "_".join(_SYNONYMS.get(word, word) for word in name.split("_")).strip("_")
