"""Credits, coins and points as text."""

from bot.locales import Locale
from engine.scoring.money import Money

CREDIT, COIN, POINT = "💰", "🪙", "📈"
# A line must not wrap between an amount and its currency sign.
_TIE = "\xa0"


def amount(_: Locale, n: int, sign: str) -> str:
    return f"{_.number(n)}{_TIE}{sign}"


def change(_: Locale, n: int, sign: str) -> str:
    """A gain or a loss as text, or nothing for zero."""
    return ("+" if n > 0 else "−") + amount(_, abs(n), sign) if n else ""


def gain(_: Locale, money: Money) -> str:
    return " ".join(filter(None, (change(_, money.credits, CREDIT), change(_, money.coins, COIN))))


def balance(_: Locale, money: Money) -> str:
    return f"{amount(_, money.credits, CREDIT)} · {amount(_, money.coins, COIN)}"


def priced(_: Locale, label: str, coins: int) -> str:
    return f"{label} · {amount(_, coins, COIN)}" if coins else label
