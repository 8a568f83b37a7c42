"""Makes names, which can be anything that their owners typed, safe to show."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

import regex
from confusable_homoglyphs.confusables import confusables_data

from bot.core.people import Player, PublicPlayer
from bot.locales import N_, Locale
from bot.wording.characters import PERSONAS
from bot.wording.teams import PARTNER, SIDE_SIGNS
from engine.ai import Computer, Level
from engine.scoring.collectibles import COLLECTIBLES

Named = Player | PublicPlayer

LONGEST, LONGEST_IN_TELEGRAM = 20, 129
COMPUTER, PREMIUM = "🤖", "💎"
LEVELS = {Level.EASY: N_("Easy"), Level.NORMAL: N_("Normal"), Level.HARD: N_("Hard")}
# Clients would turn / and @ into a command or a mention, and the emoji would fake our badges.
_LOOKALIKES = str.maketrans(
    f"/@{COMPUTER}{PREMIUM}{SIDE_SIGNS[1]}{SIDE_SIGNS[2]}{PARTNER}", "∕＠👾🔹∆⊡👐"
)

# Properties come from `regex`, whose Unicode data is newer than Python's.
# No property covers these letters and symbols, which fonts draw as empty space.
_BLANKS = (
    r"\u115f\u1160\u3164\uffa0"  # Hangul fillers
    r"\u2800\u303f\ufffc"  # the blank Braille pattern, a half fill space, an object's placeholder
    r"\U00013441\U00013442\U00016fe4\U0001d159"  # hieroglyphic, Khitan and musical blanks
)
_SPACES = regex.compile(rf"[\s{_BLANKS}]+")
# Joiners, variation selectors and a flag's tags stay: they shape emoji and many scripts.
_HIDDEN = regex.compile(
    r"(?V1)(?P<flag>🏴[\U000e0030-\U000e007a]{3,7}\U000e007f)"
    r"|[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}]"
    r"--[\p{Join_Control}\p{Variation_Selector}]]"
)
# A mark or a joiner with nothing to attach to would attach to the text before the name.
_LOOSE_MARKS = regex.compile(r"(?<=^| )[\p{M}\p{Join_Control}]+")
# Four marks on a letter are enough for Burmese or Tibetan. Taller stacks cover other lines.
_STACK = regex.compile(r"([\p{M}\p{Join_Control}]{4})[\p{M}\p{Join_Control}]+")
_DRAWN = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_GRAPHEME = regex.compile(r"\X")
# Characters that may be invisible.
_UNSEEN = regex.compile(
    r"(?V1)[\p{Default_Ignorable_Code_Point}\p{Co}[\p{Cn}--\p{Extended_Pictographic}]]"
    r"|[\u2d7f\U0001107f]"  # the joiners of Tifinagh and Brahmi
)
_OVERPRINTED = regex.compile(r"(?<=\p{Soft_Dotted})\u0307+|(\p{Mn})(?=\1)")


@lru_cache(maxsize=16_384)
def tidy(text: str, longest: int = LONGEST) -> str:
    """One visible line, cut between graphemes to `longest` code points, or nothing."""
    name = _HIDDEN.sub(r"\g<flag>", _SPACES.sub(" ", text))
    name = _STACK.sub(r"\1", _LOOSE_MARKS.sub("", name))
    name = " ".join(name.split())
    whole = len(name) <= longest
    if not whole:
        name = "".join(_GRAPHEME.findall(name[:longest])[:-1]).rstrip()
    if not _DRAWN.search(name):
        return ""
    name = name if whole else f"{name}…"
    if _RIGHT_TO_LEFT.search(name):
        name = f"\u2068{name}\u2069"  # or right-to-left text would reorder the rest of the line
    return name.translate(_LOOKALIKES)


def computer_name(_: Locale, level: Level) -> str:
    return f"{COMPUTER} {_(LEVELS[level])}"


def strength(_: Locale, computer: Computer | None) -> str:
    """A seat's level, where its name does not tell how it plays."""
    return _(LEVELS[computer]) if isinstance(computer, Level) else ""


def name_of(_: Locale, player: Named) -> str:
    return _adorned(player, _bare_name(_, player))


def full_name(_: Locale, player: Named) -> str:
    return _adorned(player, _bare_name(_, player, LONGEST_IN_TELEGRAM))


def names_of(_: Locale, players: Iterable[Named]) -> dict[int, str]:
    """Names by player id. Those that look alike are numbered, the same way on every screen."""
    return dict(_names_of(_, tuple(sorted(players, key=lambda player: player.id))))


@lru_cache(maxsize=4096)  # every screen of a table asks again at every move
def _names_of(_: Locale, players: tuple[Named, ...]) -> dict[int, str]:
    names = {player.id: _bare_name(_, player) for player in players}
    looks = {player.id: _player_looks(player, names[player.id]) for player in players}
    counts = Counter(look for each in looks.values() for look in each)
    taken = set(counts)
    for player in players:
        if any(counts[look] > 1 for look in looks[player.id]):
            name, numbers = names[player.id], (f" #{n}" for n in count(1))
            number = next(n for n in numbers if taken.isdisjoint(_player_looks(player, name, n)))
            names[player.id] = name + number
            taken |= _player_looks(player, name, number)
    return {player.id: _adorned(player, names[player.id]) for player in players}


def _bare_name(_: Locale, player: Named, longest: int = LONGEST) -> str:
    if player.computer:
        return f"{COMPUTER} {_(PERSONAS[player.computer].name)}"
    if player.deleted:
        return _("Former player")
    if player.name_hidden:
        return _("Player {n}", n=player.id)
    return tidy(player.name, longest) or _("Player")


def _adorned(player: Named, name: str) -> str:
    left, right = COLLECTIBLES[player.frame].signs
    return f"{left}{name}{right}{PREMIUM if player.premium else ''}"


def _player_looks(player: Named, name: str, number: str = "") -> frozenset[str]:
    """Keys with and without the frame, since anyone can type a frame's emoji around a name."""
    framed = _looks(_adorned(player, name + number)) | _looks(_adorned(player, name) + number)
    return _looks(name + number) | framed


@lru_cache(maxsize=16_384)
def _looks(name: str) -> frozenset[str]:
    """Two names look alike if they share one of these keys.

    One key is not enough: `Ian` is like `ian` by its case, and like `lan` by its shape.
    """
    # Some letters are listed only whole, like Й beside Ѝ, and a skeleton takes them apart.
    whole = "".join(map(_prototype, unicodedata.normalize("NFC", _UNSEEN.sub("", name))))
    return frozenset(
        _skeleton(unicodedata.normalize("NFKD", text).casefold())
        for text in (name, _skeleton(name), _skeleton(whole))
    )


def _skeleton(text: str) -> str:
    """The skeleton of Unicode's UTS 39, without invisible characters."""
    seen = unicodedata.normalize("NFD", _UNSEEN.sub("", text))
    plain = unicodedata.normalize("NFD", "".join(map(_prototype, seen)))
    return " ".join(_OVERPRINTED.sub("", plain).split())


def _prototype(char: str) -> str:
    """The text that represents `char` and every character that can be confused with it."""
    # The library lists a prototype's lookalikes under it, and the prototype alone under each of
    # them. It wraps right-to-left characters in direction marks.
    key = char if char in confusables_data else f"\u200e{char}\u200e"
    listed = confusables_data.get(key, ())
    if len(listed) != 1:
        return char
    other: str = listed[0]["c"]
    is_pair = len(confusables_data[other]) == 1
    other = other.strip("\u200e")
    return min(char, other) if is_pair and len(other) == 1 else other
