"""Names are whatever their owners typed. Here they become safe to show."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from bot.locales import Locale
from storage.model.people import Player

LONGEST = 20
# Letters and symbols by category, yet drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINER = "\u200d"
# Clients would turn these into a command or a mention.
_LOOKALIKES = str.maketrans("/@", "∕＠")


def tidy(text: str, longest: int = LONGEST) -> str:
    """One visible line of a sane length, or nothing."""
    name = " ".join("".join(map(_visible, text)).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        return ""
    if len(name) > longest:
        name = name[: longest - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        name = f"\u2068{name}\u2069"  # or it would turn the rest of its line around
    return name.translate(_LOOKALIKES)


def name_of(_: Locale, player: Player) -> str:
    return tidy(player.name) or _("Player")


def names_of(_: Locale, players: Iterable[Player]) -> dict[int, str]:
    """Names by player id. Equal ones are numbered, the same way on every screen."""
    names = {player.id: name_of(_, player) for player in sorted(players, key=lambda p: p.id)}
    counts = Counter(name.casefold() for name in names.values())
    taken = set(counts)
    for player_id, name in names.items():
        if counts[name.casefold()] > 1:
            numbered = (f"{name} #{n}" for n in range(1, len(taken) + 2))
            names[player_id] = next(new for new in numbered if new.casefold() not in taken)
            taken.add(names[player_id].casefold())
    return names


def _visible(char: str) -> str:
    if char.isspace() or char in _BLANKS:
        return " "
    # Unassigned code points stay: they are emoji that are newer than this Python.
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs") and char != _JOINER
    return "" if hidden else char
