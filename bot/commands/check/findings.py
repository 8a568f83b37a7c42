"""One result of the check."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    """The bot works, but could do more."""
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    fact: str
    advice: str = ""

    def __str__(self) -> str:
        line = f"{self.verdict:<6}{self.subject}: {self.fact}"
        return f"{line}\n{'':<6}{self.advice}" if self.advice else line


def ok(subject: str, fact: str) -> Finding:
    return Finding(Verdict.OK, subject, fact)


def note(subject: str, fact: str, advice: str) -> Finding:
    return Finding(Verdict.NOTE, subject, fact, advice)


def fail(subject: str, fact: str, advice: str) -> Finding:
    return Finding(Verdict.FAIL, subject, fact, advice)
