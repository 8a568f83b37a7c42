"""How the two sides are told apart. Their signs differ in shape, so colour is not needed."""

from bot.locales import N_, Locale
from engine import Rules

SIDE_SIGNS = {1: "🔺", 2: "🟦"}
PARTNER = "🤝"
_SIDE_NAMES = {1: N_("Triangles"), 2: N_("Squares")}


def side_name(_: Locale, side: int) -> str:
    return f"{SIDE_SIGNS[side]} {_(_SIDE_NAMES[side])}"


def marked_names(rules: Rules, names: dict[int, str], reader: int | None) -> dict[int, str]:
    """Names by seat. With teams each has its side's sign, and the reader's partners a second."""

    def signs(seat: int) -> str:
        is_partner = reader not in (None, seat) and rules.side(seat) == rules.side(reader or seat)
        return SIDE_SIGNS[rules.side(seat)] + PARTNER * is_partner

    return {seat: signs(seat) + name for seat, name in names.items()} if rules.teams else names
