"""The keys in the page's source against the words that the server has for it."""

import re
from itertools import product

from bot.miniapp.pages import STATIC
from bot.miniapp.words import WORDS
from engine import Ending
from engine.ai import Level

SOURCE = "\n".join(path.read_text() for path in STATIC.rglob("*.js"))
# Every name in quotes within the first argument of `say` or `tell`, unless it is compared.
FIRST_ARGUMENT = r"\b{}\(((?:[^(),]|\([^()]*(?:\([^()]*\))?[^()]*\))*)"
NAME = re.compile(r'(?<!=== )(?<!\()"([\w-]+)"')
PREFERENCES = ["by_rank", "descending", "trumps_left", "two_taps", "auto_pass"]


def keys_given_to(function):
    arguments = re.findall(FIRST_ARGUMENT.format(function), SOURCE)
    return {key for argument in arguments for key in NAME.findall(argument)}


def joined(*parts):
    return set(map("_".join, product(*parts)))


def test_the_page_asks_for_every_word_and_for_no_other():
    told = keys_given_to("tell")
    composed = [
        joined(["you"], told),
        joined(["rank"], "JQKA"),
        joined(["of", "suit"], "SHCD"),
        joined(["ending"], [ending.value for ending in Ending] + ["stopped", "abandoned"]),
        joined(["group", "private", "public", "quick"], ["lobby"]),
        joined(["add_or", "tap"], ["pass", "done"]),
        joined(["perk"], ["undo", "discards", "highlight"]),
        joined(PREFERENCES, ["on", "off"]),
    ]
    passed_on = {"credits", "coins", "rating", "attacker", "defender", "host"}
    passed_on |= {"waiting_for_lead", "waiting_for_defence", *(level.value for level in Level)}
    assert keys_given_to("say").union(told, passed_on, *composed) == set(WORDS)
