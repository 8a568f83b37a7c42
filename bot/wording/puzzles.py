"""What is said of puzzles."""

from datetime import UTC, date, datetime, time

from bot.core.puzzles.mornings import Morning
from bot.core.puzzles.names import Extra, Name
from bot.core.puzzles.solving import REWARD, PuzzlePage, Today
from bot.locales import N_, Locale
from bot.wording import times
from bot.wording.cards import pair_text
from bot.wording.money import gain
from bot.wording.moves import bout_sentence, move_sentence
from engine import BoutClosed, View
from engine.puzzles.making import MOST_STARS

PUZZLE = "🧩"
OPPONENT = N_("Opponent")
AIM = N_("Both hands are open. Win against perfect defence.")
_MOST_CROSSES = 5


def title(_: Locale, name: Name) -> str:
    if isinstance(name, date):
        midnight = datetime.combine(name, time(), UTC).timestamp()
        return _("Puzzle of {date}", date=times.date(_, midnight))
    if isinstance(name, Extra):
        return _("Puzzle №{n}", n=name.number)
    return _("The ending of game №{n}", n=name.table_id)


def hour(_: Locale, morning: Morning) -> str:
    return f"{times.date(_, morning.due_at, 'Hm', morning.zone)} ({morning.zone})"


def stars(count: int) -> str:
    return ("★" * count).ljust(MOST_STARS, "☆") if count else ""


def tries(_: Locale, count: int) -> str:
    return _.plural("{n} try", "{n} tries", count)


def streak(_: Locale, days: int) -> str | None:
    return "🔥\xa0" + _.plural("{n} day in a row", "{n} days in a row", days) if days else None


def standing(_: Locale, today: Today) -> str:
    status = "✅ " + _("Solved") if today.solved else stars(today.day.isoweekday())
    return " · ".join(filter(None, (status, streak(_, today.streak))))


def verdict(_: Locale, page: PuzzlePage) -> str | None:
    attempt = page.attempt
    if attempt.refuted:
        return "❌ " + _("That lets the win slip.")
    if not attempt.solved:
        return None
    parts = "✅ " + _("Solved"), tries(_, attempt.failures + 1), streak(_, attempt.streak)
    return " · ".join(filter(None, (*parts, gain(_, REWARD) if attempt.rewarded else None)))


def promise(_: Locale, page: PuzzlePage) -> str | None:
    """What today's puzzle gives, and when the next one comes."""
    if not page.is_todays:
        return None
    if page.attempt.solved:
        return _("The next one comes at midnight UTC.")
    return _("Solve it today for {reward}, however many tries it takes.", reward=gain(_, REWARD))


def boast(_: Locale, page: PuzzlePage) -> str | None:
    """A result to share. It names no card."""
    if not (page.attempt.solved and isinstance(page.name, date)):
        return None
    marks = "❌" * min(page.attempt.failures, _MOST_CROSSES) + "✅"
    result = " ".join(filter(None, (marks, streak(_, page.attempt.streak))))
    return f"{PUZZLE} {_('Durak')} · {title(_, page.name)}\n{stars(page.puzzle.stars)}\n{result}"


def task(_: Locale, view: View) -> str:
    if view.seat == view.defender:
        return _("Your move: beat or take.")
    if view.table:
        return _("Add a card, or tap Pass.") if view.taken else _("Add a card, or tap Done.")
    return _("Your move: lead a card.")


def since_last_choice(_: Locale, page: PuzzlePage) -> list[str]:
    """What has happened. A refutation is long, so it is told a bout to a line."""
    view, attempt = page.game.view(page.puzzle.seat), page.attempt
    names = dict.fromkeys(view.hand_sizes, _(OPPONENT))
    start, told = len(attempt.game(page.puzzle, attempt.last_own).history), []
    for index, event in enumerate(view.history[start:], start):
        if not isinstance(event, BoutClosed):
            told.append(None if attempt.refuted else move_sentence(_, view, names, index))
        elif attempt.refuted:
            cards = "  ".join(pair_text(_, pair) for pair in event.table)
            lead = "🛡" if event.defender == view.seat else "⚔️"
            told.append(f"{lead} {cards} · {bout_sentence(_, view, names, event)}")
        else:
            told.append(bout_sentence(_, view, names, event))
    return list(filter(None, told))
