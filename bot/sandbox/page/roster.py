"""What a room remembers between runs: its people, but none of their messages."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from bot.sandbox.page.forms import Newcomer

MOST_PEOPLE = 6
NAMES = ("Ann", "Boris", "Carmen", "Dima", "Elena", "Felix")


class Member(Newcomer):
    started: bool = False
    """Whether the bot may write to them."""


class Roster(BaseModel):
    """Ids are given out in order, so the same people in the same order get the same ids."""

    runs: Annotated[int, Field(ge=0, le=10**8)] = 0
    people: Annotated[list[Member], Field(min_length=2, max_length=MOST_PEOPLE)] = [
        Member(name=name, language="en") for name in NAMES[:2]
    ]

    @classmethod
    def read(cls, file: Path) -> "Roster":
        """A missing file is a first run. A damaged one raises `ValidationError`."""
        return cls.model_validate_json(file.read_bytes()) if file.exists() else cls()

    def write(self, file: Path) -> None:
        draft = file.with_suffix(".new")
        draft.write_text(self.model_dump_json(indent=2), encoding="utf-8")
        draft.replace(file)
