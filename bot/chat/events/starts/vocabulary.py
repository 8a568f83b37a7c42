"""The words round a time of day, and the spoken forms that dateparser lacks. All are patterns."""

AT = "at|в|во|о|об|сағат|soat|um|gegen|a las?|[àa]s|à"
HOURS = "hs?|horas?|ч|час(?:а|ов)?|год(?:ин[аиі]?)?"
"""After a number, these may tell the time as well as a length of it."""
O_CLOCK = "o'clock|uhr|-?[дт][ае]|-?da"
NEXT = r"next|следующ\w+|наступн\w+|келесі|keyingi|nächste\w?|pr[óo]xim[oa]"

_MORNING = (
    "(?:in the )?morning|утра|утром|ранку|вранці|таңғы|таңертең|ertalab|morgens|früh"
    "|(?:de|por) la mañana|d[ae] manhã"
)
_AFTERNOON = "(?:in the )?afternoon|дн[её]м|вдень|nachmittags?|(?:de la|por la|da|de|à) tarde"
_EVENING = (
    "(?:in the )?evening|(?:at )?night|вечера|вечером|вечора|[ув]вечері|кешкі|кешке|kechki"
    "|kechqurun|abends?|(?:de|por) la noche|(?:da|de|à) noite"
)
PARTS_OF_DAY = {
    r"a\.m\.": range(12),
    r"p\.m\.": range(12, 24),
    _MORNING: range(4, 12),
    _AFTERNOON: range(12, 22),
    _EVENING: range(16, 24),
}
"""The hours that each allows."""

_TWO_DAYS = "in 2 days"
_HOUR_OF_TWELVE = r"(?<![:.])(1[0-2]|0?[1-9])"
RESPELLINGS = {
    "ru": {"эт(?:у|от|о)": ""},
    "uk": {
        r"[ву](?= \D)": "",
        "(серед|субот)у": r"\1а",
        "(п'ятниц|неділ)ю": r"\1я",
        "за": "через",
    },
    "kk": {"күні": "", r"([^\W\d]{3,})[дт][ае]": r"\1", "бүрсігүні": _TWO_DAYS},
    "uz": {"kuni": "", r"([^\W\d]{3,})da": r"\1", "indinga?": _TWO_DAYS},
    "de": {r"am(?= \w)|de[nm]|diesen": ""},
    "es": {
        "el|este": "",
        "esta (noche|tarde)": r"hoy de la \1",
        "pasado mañana": _TWO_DAYS,
        r"(?<!\d )(?<!de )mar\.?": "martes",  # after a day's number it is March
    },
    "pt": {
        "n[ao]|nest[ae]|dia": "",
        "daqui a": "em",
        "depois de amanhã": _TWO_DAYS,
        r"(1[3-9]|2[0-3])h (\d\d)(?: ?m(?:in)?)?$": r"\1h\2min",
    },
    "en": {
        rf"{_HOUR_OF_TWELVE}[:.](\d\d) ?([ap])\.?m\.?": r"\1:\2 \3.m.",
        rf"{_HOUR_OF_TWELVE} ?([ap])\.?m\.?": r"\1:00 \2.m.",
        r"(\w*\d) ?m": r"\1min",  # in Spanish the library reads months
        "tonight": "today evening",
        "noon": "12:00",
        "(?:the )?day after tomorrow": _TWO_DAYS,
        "half an hour": "30 min",
    },
}
"""Whole words, by language. English comes last, so that German's `am` is no morning."""
