"""A typed start, read on Friday, 15 January 2027, at 15:00 in a zone three hours ahead of UTC."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from babel.dates import get_day_names, get_month_names
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.events.starts.typed import read_start
from bot.core.refusals import Reason, Refused
from bot.locales import LANGUAGES, locale_for, without_region
from tests.bot.core.bench import NOON
from tests.bot.core.shortcuts import refused

ZONE = timezone(timedelta(hours=3))
# Each phrase with its day and time on the writer's clock. Several mean that the bot must ask.
DOCUMENTED = {
    "20:00": "15.01 20:00",
    "tomorrow 8pm": "16.01 20:00",
    "tomorrow 19:30": "16.01 19:30",
    "fri 19:30": "15.01 19:30",
    "fri at 8pm": "15.01 20:00",
    "31.12 18:00": "31.12 18:00",
    "31 dec 18:00": "31.12 18:00",
    "2027-12-31 18:00": "31.12 18:00",
    "2027-02-03 18:00": "03.02 18:00",
    "31.12 18:00 UTC+3": "31.12 18:00",
    "20:00 UTC+5:45": "15.01 17:15",
    "20:00 Europe/Berlin": "15.01 22:00",
    "20:00 Berlin": "15.01 22:00",
    "45m": "15.01 15:45",
    "1h 30m": "15.01 16:30",
    "in 2 hours": "15.01 17:00",
    "fri 7:30": "15.01 19:30 | 22.01 07:30",
}
SPOKEN = {
    "en": {
        "14:00": "16.01 14:00",
        "09:30": "16.01 09:30",
        "9:30": "15.01 21:30 | 16.01 09:30",
        "12:30": "16.01 12:30",
        "12am": "16.01 00:00",
        "7:30 a.m.": "16.01 07:30",
        "Tomorrow, 8:15 PM": "16.01 20:15",
        "fri 14:00": "22.01 14:00",
        "fri 20.00": "15.01 20:00",
        "20:00 friday": "15.01 20:00",
        "this saturday at 8": "16.01 08:00 | 16.01 20:00",
        "on Sunday at 7 in the evening": "17.01 19:00",
        "next wed 20:00": "20.01 20:00 | 27.01 20:00",
        "tonight at 9": "15.01 21:00",
        "tonight 8pm": "15.01 20:00",
        "tomorrow noon": "16.01 12:00",
        "tomorrow 20h": "16.01 20:00",
        "day after tomorrow 6pm": "17.01 18:00",
        "in 3 days at 20:00": "18.01 20:00",
        "8pm 22 jan": "22.01 20:00",
        "Fri, January 22nd at 8pm": "22.01 20:00",
        "15 jan 20:00": "15.01 20:00",
        "today 14:00": "15.01 14:00",
        "1.02 19:00": "01.02 19:00",
        "22.01.2027 19.30": "22.01 19:30",
        "1/22 8pm": "22.01 20:00",
        "2/3 8pm": "03.02 20:00 | 02.03 20:00",
        "2027-01-31 18:00 gmt-3": "01.02 00:00",
        "13:00 utc": "15.01 16:00",
        "8pm new york": "16.01 04:00",
        "2h": "15.01 17:00",
        "+2h": "15.01 17:00",
        "in 2 h": "15.01 17:00",
        "1h30m": "15.01 16:30",
        "1h 30min": "15.01 16:30",
        "48h": "17.01 15:00",
        "in half an hour": "15.01 15:30",
        "in 20h": "16.01 11:00",
        "20h": "15.01 20:00 | 16.01 11:00",
    },
    "ru": {
        "завтра в 20:00": "16.01 20:00",
        "сб 19:00": "16.01 19:00",
        "в субботу в 8 вечера": "16.01 20:00",
        "во вторник в 20-00": "19.01 20:00",
        "в эту среду в 19.30": "20.01 19:30",
        "в следующую среду в 19:30": "20.01 19:30 | 27.01 19:30",
        "сегодня вечером в 9": "15.01 21:00",
        "послезавтра в 20 часов": "17.01 20:00",
        "в 20 часов": "15.01 20:00",
        "2 февраля 19:00": "02.02 19:00",
        "2/3 19:00": "02.03 19:00",
        "завтра в 8": "16.01 08:00 | 16.01 20:00",
        "20:00 мск": "15.01 20:00",
        "20:00 Алматы": "15.01 18:00",
        "через 2 часа": "15.01 17:00",
        "через 1 час 15 минут": "15.01 16:15",
        "через полчаса": "15.01 15:30",
    },
    "uk": {
        "завтра о 20:00": "16.01 20:00",
        "у п’ятницю о 8 вечора": "15.01 20:00",
        "в суботу об 11 ранку": "16.01 11:00",
        "у неділю о 19:00": "17.01 19:00",
        "22 січня о 20 годині": "22.01 20:00",
        "20:00 Київ": "15.01 21:00",
        "через 2 години": "15.01 17:00",
        "за 30 хвилин": "15.01 15:30",
    },
    "kk": {
        "ертең 20:00": "16.01 20:00",
        "ертең сағат 20:00-де": "16.01 20:00",
        "сенбі күні кешкі сағат 8-де": "16.01 20:00",
        "жексенбіде 19:30": "17.01 19:30",
        "22 қаңтарда сағат 19:00": "22.01 19:00",
        "бүрсігүні 20:00": "17.01 20:00",
        "2 сағаттан кейін": "15.01 17:00",
        "30 минуттан кейін": "15.01 15:30",
    },
    "uz": {
        "ertaga 20:00": "16.01 20:00",
        "ertaga soat 20:00 da": "16.01 20:00",
        "shanba kuni kechki soat 8 da": "16.01 20:00",
        "22-yanvar soat 19:00da": "22.01 19:00",
        "22-yanvarda 19:00": "22.01 19:00",
        "indinga 20:00": "17.01 20:00",
        "2 soatdan keyin": "15.01 17:00",
        "30 daqiqadan keyin": "15.01 15:30",
    },
    "de": {
        "morgen um 20:00": "16.01 20:00",
        "22. Januar 20:00": "22.01 20:00",
        "Samstag 20 Uhr": "16.01 20:00",
        "am Sonntag um 19.30 Uhr": "17.01 19:30",
        "7:30 am Samstag": "16.01 07:30 | 16.01 19:30",
        "heute Abend um 8": "15.01 20:00",
        "morgen früh um 9": "16.01 09:00",
        "übermorgen 20h": "17.01 20:00",
        "Fr., 22.1., 20 Uhr": "22.01 20:00",
        "20:00 Wien": "15.01 22:00",
        "in einer Stunde": "15.01 16:00",
    },
    "es": {
        "mañana 21:00": "16.01 21:00",
        "mar 21:00": "19.01 21:00",
        "2 de mar 21:00": "02.03 21:00",
        "el sábado a las 9 de la noche": "16.01 21:00",
        "mañana a las 9 de la mañana": "16.01 09:00",
        "esta noche a las 10": "15.01 22:00",
        "pasado mañana a las 20 hs": "17.01 20:00",
        "el 22 de enero a las 20:00": "22.01 20:00",
        "miercoles a las 8": "20.01 08:00 | 20.01 20:00",
        "en 1h 1m": "15.01 16:01",
        "dentro de 2 horas": "15.01 17:00",
    },
    "pt": {
        "20h": "15.01 20:00",
        "20h30": "15.01 20:30",
        "20h 30m": "15.01 20:30",
        "20h30min": "15.01 20:30",
        "20 horas": "15.01 20:00",
        "sexta 20h": "15.01 20:00",
        "na terça-feira às 19h30": "19.01 19:30",
        "amanhã às 8 da noite": "16.01 20:00",
        "depois de amanhã as 20:00": "17.01 20:00",
        "dia 22 de janeiro às 20h": "22.01 20:00",
        "03/02 20h": "03.02 20:00",
        "20h sao paulo": "16.01 02:00",
        "8h": "15.01 20:00 | 15.01 23:00 | 16.01 08:00",
        "em 20h": "16.01 11:00",
        "daqui a 2 horas": "15.01 17:00",
    },
}
NONSENSE = [
    *("fri", "20", "25:00", "20:61", "13pm", "30.02 20:00", "20:00 utc+20", "20:00 21:00"),
    *("x 20:00", "22.01", "fri 22.01", "fri 20", "may 20:00", "22 20:00", "in 3 days", "tonight"),
    *("mon 22 jan 20:00", "fri sat 20:00", "tomorrow 25h", "tomorrow 45m", "tonight at 1"),
    "tonight 8am",
    *("20:00 CET", "tomorrow EST 20:00", "20:00 Mars/Olympus", "1800014400", "next week 20:00"),
    *("heute morgen 9:00", "halb acht", "Freitag 20", "8h 30", "20:00 pm", "5 2h", "next 20:00"),
    *("tomorrow at 20 30", "завтра в 20 30", "morgen 20 Uhr 30", "22.1. today 20:00", "8pm 48h"),
    *("в час", "в восемь часов", "в 20 часов 30 минут", "às oito horas", "a las dos horas"),
    *("<b>", "🙂", ",", "9" * 90 + "h", "in 9999999 days at 20:00", "1 " * 2000 + "20:00"),
]


def read(text, language="en", now=NOON, zone=ZONE):
    moments = read_start(text, [*dict.fromkeys([language, "en"])], now, zone).moments
    return " | ".join(f"{datetime.fromtimestamp(at, ZONE):%d.%m %H:%M}" for at in moments)


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_is_read_as_it_is_spoken_and_as_the_docs_show(code):
    phrases = DOCUMENTED | SPOKEN[language := without_region(code)]
    assert {text: read(text, language) for text in phrases} == phrases


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_day_and_month_that_the_bot_writes_can_be_typed_back(code):
    _, phrases = locale_for(code), {}
    for width in ("wide", "abbreviated"):
        for weekday, name in get_day_names(width, locale=_.babel).items():
            phrases[f"{name} 20:00"] = f"{15 + (weekday - 4) % 7}.01 20:00"
        for month, name in get_month_names(width, locale=_.babel).items():
            phrases[f"20 {name} 20:00"] = f"20.{month:02} 20:00"
    phrases |= {f"{_('Today')} 20:00": "15.01 20:00", f"{_('Tomorrow')} 20:00": "16.01 20:00"}
    assert {text: read(text, without_region(code)) for text in phrases} == phrases


@pytest.mark.parametrize("language", SPOKEN)
@pytest.mark.parametrize("text", NONSENSE, ids=lambda text: text[:20])
def test_what_is_unclear_is_refused(text, language):
    with refused(Reason.BAD_START):
        read(text, language)


def test_a_start_after_the_clocks_change_is_by_the_new_time():
    march, berlin = datetime(2027, 3, 20, tzinfo=UTC).timestamp(), ZoneInfo("Europe/Berlin")
    assert read("27.03 20:00", now=march, zone=berlin) == "27.03 22:00"
    assert read("2.04 20:00", now=march, zone=berlin) == "02.04 21:00"


WORDS = sorted({word for phrases in SPOKEN.values() for text in phrases for word in text.split()})


@settings(deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text("0123456789:./-+ hm"), max_size=6), st.data())
def test_any_text_is_read_or_refused(words, data):
    with suppress(Refused):
        assert read(" ".join(words) + " 20:00", data.draw(st.sampled_from([*SPOKEN])))
    with suppress(Refused):
        assert read("in " + " ".join(words))
