"""The keys in the page's source against the words that the server has for it."""

import re

from bot.core.social.circle import Activity
from bot.miniapp.pages import STATIC
from bot.miniapp.words import WORDS
from engine import Ending
from engine.ai import Level
from engine.scoring.achievements import Outcome
from engine.table.perks import Perk
from engine.table.talk import Phrase

SOURCE = "\n".join(path.read_text() for path in STATIC.rglob("*.js"))
FIRST_ARGUMENT = r"\b{}\(((?:[^(),]|\([^()]*(?:\([^()]*\))?[^()]*\))*)"
# A name in quotes, unless it is compared or passed to another function.
NAME = re.compile(r'(?<!== )(?<!\()"([\w-]+)"')
TEMPLATE = re.compile(r"`[^`]*`")
PREFERENCES = ["by_rank", "descending", "trumps_left", "two_taps", "auto_pass"]


def arguments_of(function):
    return " ".join(re.findall(FIRST_ARGUMENT.format(function), SOURCE))


def keys_given_to(function):
    return set(NAME.findall(TEMPLATE.sub("", arguments_of(function))))


# The keys that the page puts together, and what goes in each gap.
COMPOSED = {
    "you_{}": keys_given_to("tell"),
    "rank_{}": "JQKA",
    "of_{}": "SHCD",
    "suit_{}": "SHCD",
    "ending_{}": [*(ending.value for ending in Ending), "stopped", "abandoned"],
    "{}_lobby": ["group", "private", "public", "quick"],
    "perk_{}": [perk.value for perk in Perk],
    "phrase_{}": [phrase.value for phrase in Phrase],
    "tab_{}": ["play", "boards", "friends", "shop", "profile"],
    "group_{}": ["admins_open", "pictures", "daily"],
    "activity_{}": [activity.value for activity in Activity],
    "outcome_{}": [*(outcome.value for outcome in Outcome), "stopped", "void"],
    "prefer_{}": ["highlight", "face", "talk", "news"],
    "add_or_{}": ["pass", "done"],
    "tap_{}": ["pass", "done"],
    "{}_{}": [(name, state) for name in PREFERENCES for state in ("on", "off")],
}
# The keys that reach `say` in a variable.
PASSED_ON = {"credits", "coins", "rating", "attacker", "defender", "host"}
# boot.js reads this one itself.
PASSED_ON |= {"cannot_run"}
PASSED_ON |= {"waiting_for_lead", "waiting_for_defence", *(level.value for level in Level)}


def used_keys():
    composed = {
        template.format(*(filling if isinstance(filling, tuple) else [filling]))
        for template, fillings in COMPOSED.items()
        for filling in fillings
    }
    return keys_given_to("say") | keys_given_to("tell") | composed | PASSED_ON


def test_every_key_that_the_page_uses_has_words():
    templates = TEMPLATE.findall(arguments_of("say"))
    assert {re.sub(r"\$\{.*?\}", "{}", text.strip("`")) for text in templates} <= set(COMPOSED)
    assert not used_keys() - set(WORDS)


def test_the_page_is_sent_no_words_that_it_never_uses():
    assert not [key for key in set(WORDS) - used_keys() if f'"{key}"' not in SOURCE]
