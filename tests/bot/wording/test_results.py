import re

import pytest

from bot.locales import locale_for
from bot.miniapp.words import WORDS

# How a verb in the third person singular looks, in the lines below.
THIRD_PERSON = {
    "ru": r"[её]т(ся)?\b",
    "uk": r"є(ться)?\b",
    "es": r"(rindió|quedó|se le)\b",
    "pt-br": r"(desistiu|sobrou)\b",
    "uz": r"(bo‘ldi|qo‘lida|vaqti)\b",
    "kk": r"(берілді|қолында|уақыты)\b",
}


@pytest.mark.parametrize("language", THIRD_PERSON)
@pytest.mark.parametrize("ending", ["played-out", "resigned", "timed-out"])
def test_how_a_game_was_lost_is_said_so_that_it_can_follow_a_name_or_you(language, ending):
    english = WORDS[f"ending_{ending}"]
    said = locale_for(language)(english)
    assert said != english
    assert not re.search(THIRD_PERSON[language], said.lower())
