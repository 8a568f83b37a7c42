"""The names of what the shop sells."""

from bot.locales import N_
from engine.scoring.boards import Contest
from engine.scoring.collectibles import Shelf

NAMES = {
    "classic": N_("Classic"),
    "midnight": N_("Midnight"),
    "cherry": N_("Cherry blossom"),
    "birch": N_("Birch"),
    "ocean": N_("Ocean"),
    "laurel": N_("Laurel"),
    "champion": N_("Champion"),
    "plain": N_("No frame"),
    "corners": N_("Corners"),
    "sparkles": N_("Sparkles"),
    "roses": N_("Roses"),
    "flames": N_("Flames"),
    "ribbons": N_("Ribbons"),
    "dragons": N_("Dragons"),
    "everyday": N_("Everyday"),
    "sly": N_("Sly"),
    "cats": N_("Cats"),
    "dacha": N_("Dacha"),
}
# Each shelf's title and description.
SHELVES = {
    Shelf.THEMES: (
        N_("Deck themes"),
        N_("Your table and your card backs, and the picture of the tables that you host."),
    ),
    Shelf.FRAMES: (N_("Name frames"), N_("Around your name at tables and on the boards.")),
    Shelf.REACTIONS: (N_("Reaction packs"), N_("The emoji that you can send at a table.")),
}
WON = {
    Contest.SEASON: N_("Only for the first three of a season."),
    Contest.TOURNAMENT: N_("Only for winning a tournament of four or more."),
    Contest.LADDER: N_("Only for reaching the top of the ladder."),
}
COINS_BUY = N_("They pay for looks, perks and Premium.")
