"""Names are whatever their owners typed. Here they become safe to show."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from bot.locales import N_, Locale
from engine.ai import Level
from storage.model.collectibles import COLLECTIBLES
from storage.model.people import Player

LONGEST = 20
# Letters and symbols by category, yet drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINER = "\u200d"
COMPUTER, PREMIUM = "🤖", "💎"
LEVELS = {Level.EASY: N_("Easy"), Level.NORMAL: N_("Normal"), Level.HARD: N_("Hard")}
# Clients would turn the first two into a command or a mention. The others are ours to give.
_LOOKALIKES = str.maketrans(f"/@{COMPUTER}{PREMIUM}", "∕＠👾🔹")


@lru_cache(maxsize=4096)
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


def computer_name(_: Locale, level: Level) -> str:
    return f"{COMPUTER} {_(LEVELS[level])}"


def name_of(_: Locale, player: Player) -> str:
    return _adorned(player, _bare_name(_, player))


def names_of(_: Locale, players: Iterable[Player]) -> dict[int, str]:
    """Names by player id. Equal ones are numbered, the same way on every screen."""
    players = sorted(players, key=lambda player: player.id)
    names = {player.id: _bare_name(_, player) for player in players}
    counts = Counter(name.casefold() for name in names.values())
    taken = set(counts)
    for player_id, name in names.items():
        if counts[name.casefold()] > 1:
            numbered = (f"{name} #{n}" for n in range(1, len(taken) + 2))
            names[player_id] = next(new for new in numbered if new.casefold() not in taken)
            taken.add(names[player_id].casefold())
    return {player.id: _adorned(player, names[player.id]) for player in players}


def _bare_name(_: Locale, player: Player) -> str:
    if player.computer:
        return computer_name(_, player.computer)
    if player.deleted:
        return _("Former player")
    if player.name_hidden:
        return _("Player {n}", n=player.id)
    return tidy(player.name) or _("Player")


def _adorned(player: Player, name: str) -> str:
    left, right = COLLECTIBLES[player.preferences.frame].signs
    return f"{left}{name}{right}{PREMIUM if player.premium_until else ''}"


def _visible(char: str) -> str:
    if char.isspace() or char in _BLANKS:
        return " "
    # Unassigned code points stay: they are emoji that are newer than this Python.
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs") and char != _JOINER
    return "" if hidden else char
