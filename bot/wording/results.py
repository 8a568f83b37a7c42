"""What a finished game earned its players, and why not more."""

from bot.core.standings.archive import Summary
from bot.locales import N_, Locale

# A title, and what to do.
ACHIEVEMENT_WORDS = {
    "first-win": (N_("First win"), N_("Win a game")),
    "ten-wins": (N_("Old hand"), N_("Win 10 games")),
    "hundred-wins": (N_("Card sharp"), N_("Win 100 games")),
    "regular": (N_("Regular"), N_("Play 50 games")),
    "three-in-a-row": (N_("On a roll"), N_("Win 3 games in a row")),
    "ten-in-a-row": (N_("Nobody's fool"), N_("Win 10 games in a row")),
    "good-loser": (N_("Good loser"), N_("Be the fool 10 times")),
    "wall": (N_("Stone wall"), N_("Beat off 100 attacks")),
    "beat-six": (N_("All six"), N_("Beat off six cards in one bout")),
    "trump-an-ace": (N_("Ace hunter"), N_("Trump an ace in 10 bouts")),
    "four-of-a-kind": (N_("Four of a kind"), N_("Attack with all four cards of a rank")),
    "transfers": (N_("Not my problem"), N_("Transfer 25 attacks")),
    "transfer-chain": (N_("Hot potato"), N_("Take part in a chain of three transfers")),
    "catch": (N_("Eagle eye"), N_("Catch a cheat")),
    "get-away": (N_("Sleight of hand"), N_("Beat off an attack with a false card")),
    "no-trump-win": (N_("Bare hands"), N_("Win without playing a trump")),
    "no-take-win": (N_("Clean sheet"), N_("Win without ever taking")),
    "comeback": (N_("Comeback"), N_("Win after taking eight cards at once")),
    "first-of-six": (N_("First of six"), N_("Go out first at a table of six")),
    "trump-ace-finish": (N_("In style"), N_("Go out on the ace of trumps")),
    "pogony": (N_("Pogony"), N_("Finish on the lowest cards, which the fool must take")),
    "photo-finish": (N_("Photo finish"), N_("Play the last bout of a draw")),
    "beat-hard": (N_("Mind over machine"), N_("Beat the hard computer one to one")),
}


def stakes_note(_: Locale, summary: Summary) -> str | None:
    """Why a game gave less than its players may expect."""
    if summary.voided:
        return _("A moderator has voided this game. Its credits and rating are reversed.")
    table = summary.snapshot.table
    spared = len(table.beaten_ids) < len(table.loser_ids)
    notes = [
        _("The partners of one who gives up lose nothing.") if spared else None,
        _rating_note(_, summary) if table.setup.stake else None,
    ]
    return " ".join(filter(None, notes)) or None


def _rating_note(_: Locale, summary: Summary) -> str | None:
    results = summary.results.values()
    if not summary.snapshot.table.loser_ids:
        return _("All stakes are returned.")
    if any(result.early for result in results):
        return _("No rating: the game was given up before its third bout.")
    if unrated := [result for result in results if result.credits > 0 and not result.points]:
        return (
            _("Only three games a week that one person gives up to another are rated.")
            if unrated[0].given_up
            else _("No more wins over this player are rated today.")
        )
    return None
